//! Rulings and forgetting, for games and threads that the first release left behind.

use std::fs;
use std::path::Path;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{Connection, SqliteConnection};
use tempfile::TempDir;

use super::driver::{read_aloud, rule};
use crate::support::{Id, Seen, World};

/// The first release's test database, after this change to it. In it Alice has beaten Bartek in a
/// channel, and the first of the three games of the league "Cup" is over.
async fn upgraded_after(change: &'static str) -> World {
    let saved = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/3");
    let folder = TempDir::new().unwrap();
    for file in ["duelbot.db", "chat.json"] {
        fs::copy(saved.join(file), folder.path().join(file)).unwrap();
    }
    let options = SqliteConnectOptions::new().filename(folder.path().join("duelbot.db"));
    let mut database = SqliteConnection::connect_with(&options).await.unwrap();
    sqlx::raw_sql(change).execute(&mut database).await.unwrap();
    database.close().await.unwrap();
    World::kept_in(folder, 1000).await
}

fn first_games_thread(world: &World) -> Id {
    world.chat(|chat| {
        let mut channels = chat.channels.values();
        channels.find(|it| it.name.starts_with("#1 ")).unwrap().id
    })
}

#[tokio::test]
async fn a_result_from_before_the_upgrade_is_not_promised_a_correction() {
    let world = upgraded_after("SELECT 1").await;
    let darek = world.administrator();
    let offered = darek.complete("ladder void", "game", "Alice").await;
    let question = darek.void_game(&[("game", &offered[0].name)]).await;
    question.assert_says("cannot be corrected");

    let thread = first_games_thread(&world);
    let question = rule(&darek.at(thread), "league void", &[]).await;
    question.assert_says("A corrected one is posted in the game's thread");
    let is_corrected = |it: &Seen| it.channel == thread && it.says("has voided this game");
    assert!(
        world
            .message("the new result", is_corrected)
            .await
            .pings
            .is_empty()
    );
    world.settle().await;
    let results = world.messages(world.channel).into_iter();
    assert_eq!(results.filter(|it| it.offers("rematch:")).count(), 1);
}

#[tokio::test]
async fn a_ruling_from_before_the_upgrade_can_be_undone() {
    let world = upgraded_after(
        r#"UPDATE pairings SET outcome = 'void', basis = 'ruling' WHERE position = 0;
        INSERT INTO league_log (league, at, deed, actor)
        SELECT id, 5, '{"deed":"voided","pairing":0,"replay":false}', organiser FROM leagues;
        INSERT INTO voids (game, guild, voided_by, voided_at)
        SELECT game, guild, organiser, 5 FROM pairings, leagues WHERE position = 0"#,
    )
    .await;
    let darek = world.administrator();
    darek.type_("history", &[]).await.assert_says("overruled");
    rule(&darek, "league undo", &[("game", &1)])
        .await
        .assert_says("Profiles no longer leave it out");
    assert!(!darek.type_("history", &[]).await.says("overruled"));
}

#[tokio::test]
async fn someone_who_was_forgotten_before_the_upgrade_loses_their_name_on_sheets_and_threads() {
    let world = upgraded_after(
        "CREATE TEMP TABLE gone AS
         SELECT player FROM seats WHERE seat = 0 AND game = (SELECT game FROM pairings WHERE position = 0);
         DELETE FROM members WHERE player IN gone;
         UPDATE players SET id = -1 WHERE id IN gone",
    )
    .await;
    world.settle().await;
    assert_eq!(
        world.channel_name(first_games_thread(&world)),
        "#1 Duel · Cup"
    );
    let is_sheet =
        |it: &Seen| it.says("Games decided") && read_aloud(it.clone()).says("Former player");
    world.message("the sheet", is_sheet).await;
}

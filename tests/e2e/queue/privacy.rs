//! What the queue shows of a player beyond their server, and when.

use duelbot::rules::Game;

use super::seekers::{CASUAL, WAITING, strangers};
use crate::support::{Seen, World};

#[tokio::test]
async fn nobody_is_stored_or_listed_before_they_agree_and_they_are_asked_once() {
    let world = World::new().await;
    let ([alice, bartek], _) = strangers(&world);
    let notice = bartek.type_("duel find", CASUAL).await;
    notice.assert_private("**Bartek**").assert_says("waiting");
    world
        .until_none("SELECT count(*) FROM players WHERE id > 0 AND ?1")
        .await;
    let panel = alice.find(&[]).await;
    panel.assert_says("Nobody else");

    let waiting = bartek.tap(&notice, "Agree").await;
    waiting.assert_says("Casual game");
    let panel = alice.tap(&panel, "Refresh").await;
    panel.assert_says("**Bartek** (1500): casual, 48 hours");
    bartek.tap(&waiting, "Leave the queue").await;
    let again = bartek.type_("duel find", CASUAL).await;
    again.assert_private(WAITING);
}

#[tokio::test]
async fn strangers_play_a_whole_game_and_see_nothing_of_the_other_server() {
    let world = World::new().await;
    let ([alice, bartek], second) = strangers(&world);
    world.set_nickname(second, bartek.id, "Nickname");
    bartek.speak("pl");
    bartek.find(&[]).await.assert_private("Jesteś w kolejce");
    let mut seen = vec![alice.find(CASUAL).await];

    let joining = alice.find(&[("mode", &"Rated")]);
    let mut duel = world.duel_across_servers_after(joining).await;
    seen.push(alice.type_("games", &[]).await);
    let is_over = |game: &Game| game.table().outcome().is_some();
    duel.skip_until(is_over).await;
    duel.assert_stored().await;

    let mut boards = duel.players.clone();
    boards.sort_by_key(|player| player.id != alice.id);
    let [hers, his] = boards;
    let result = world.own_board(&duel, &hers).await;
    let his_result = world.own_board(&duel, &his).await;
    assert!(result.offers("Block opponent") && his_result.offers("Zablokuj"));
    his.tap(&his_result, "rematch:").await;
    seen.push(alice.tap(&result, "Block opponent").await);
    for command in ["leaderboard", "history", "profile"] {
        seen.push(alice.in_direct_messages().type_(command, &[]).await);
    }
    world.settle().await;
    seen.extend([world.posts(alice.channel), world.posts(hers.channel)].concat());

    let ids = [second, bartek.id, bartek.channel, his.channel].map(|id| id.to_string());
    let names = ["Secret society", "hideout", "Nickname"].map(str::to_owned);
    for secret in ids.iter().chain(&names) {
        // The debug form has the buttons, menus and alt texts too.
        let holds_it = |message: &&Seen| format!("{message:?}").contains(secret);
        assert_eq!(seen.iter().find(holds_it), None, "{secret}");
    }
}

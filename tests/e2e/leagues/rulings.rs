//! A ruling says beforehand what it will do, corrects the game's result, and can be undone.

use super::driver::{Game, League, resign, rule};
use crate::support::{Options, Person, Seen, World};

/// A finished league of one rated game.
struct Final<'w> {
    league: League<'w>,
    game: Game,
    winner: Person,
    loser: Person,
    result: Seen,
    /// The organiser, in the game's thread.
    organiser: Person,
}

async fn played_final<'w>(world: &'w World, format: &str) -> Final<'w> {
    let league = world.league(format, 2, &[]).await;
    league.start().await;
    let game = league.game(1).await;
    let [winner, loser] = [0, 1].map(|index| league.players[index].clone());
    let result = game.lose_rated(world, &loser).await;
    league.announces("🥇").await;
    Final {
        organiser: league.organiser.at(game.thread),
        league,
        game,
        winner,
        loser,
        result,
    }
}

#[tokio::test]
async fn an_award_says_what_it_undoes_corrects_the_result_and_can_be_taken_back() {
    let world = World::new().await;
    let Final {
        league,
        winner,
        loser,
        result,
        organiser,
        ..
    } = played_final(&world, "Knockout").await;
    let ratings = winner.read_board("Rating").await;
    let profile = winner.type_("profile", &[]).await.text();
    result.assert_says("1662?");

    let question = organiser.type_("league award", &[("winner", &loser)]).await;
    question
        .assert_private("replaces its present result: Ada wins")
        .assert_says("Ada −162")
        .assert_says("Bogna +162")
        .assert_says("The message with its result is corrected")
        .assert_says("The title passes from **Ada** to **Bogna**");
    assert_eq!(winner.read_board("Rating").await, ratings);

    world.restart_bot().await;
    organiser
        .tap(&question, "Award the game")
        .await
        .assert_says("Done");
    let corrected = world.edited_to(&result, "awarded this game to Bogna").await;
    corrected
        .assert_says("counts as a win for Bogna")
        .assert_says("Not rated: Darek");
    assert!(
        !corrected.says("Ada wins") && !corrected.says("1662?"),
        "{corrected:?}"
    );
    league.shows("Bogna wins the league").await;
    assert!(winner.read_board("Rating").await.is_empty());
    winner
        .type_("history", &[])
        .await
        .assert_says("awarded this game to Bogna");
    organiser
        .tap(&question, "Award the game")
        .await
        .assert_private("result already");

    rule(&organiser, "league undo", &[])
        .await
        .assert_says("The result becomes: Ada wins")
        .assert_says("Ada +162")
        .assert_says("The title passes from **Bogna** to **Ada**");
    assert_eq!(
        world.edited_to(&result, "Ada wins").await.text(),
        result.text()
    );
    league.shows("Ada wins the league").await;
    league.announces("takes back the ruling on #1").await;
    assert_eq!(winner.read_board("Rating").await, ratings);
    assert_eq!(winner.type_("profile", &[]).await.text(), profile);
    organiser
        .type_("league undo", &[])
        .await
        .assert_private("nothing to undo");
}

#[tokio::test]
async fn undoing_a_replay_closes_it_and_brings_back_the_first_result() {
    let world = World::new().await;
    let Final {
        league,
        winner,
        result,
        organiser,
        ..
    } = played_final(&world, "Round robin").await;
    let ratings = winner.read_board("Rating").await;
    rule(&organiser, "league void", &[("replay", &true)])
        .await
        .assert_says("The two play a new game")
        .assert_says("The league reopens");
    world
        .edited_to(&result, "organiser has voided this game")
        .await;
    let replay = league.game(2).await;

    let offered = organiser.complete("league undo", "game", "").await;
    assert!(offered.len() == 1 && offered[0].name.starts_with("#1 "));
    rule(&organiser, "league undo", &[])
        .await
        .assert_says("It is called off");
    replay.says(&world, "It does not count").await;
    league.shows("Ada wins the league").await;
    assert_eq!(winner.read_board("Rating").await, ratings);
}

#[tokio::test]
async fn a_knockout_game_that_was_awarded_by_mistake_is_played_again_and_the_final_waits() {
    let world = World::new().await;
    let league = world.league("Knockout", 3, &[]).await;
    league.start().await;
    let semi_final = league.game(1).await;
    let (organiser, [lucky, wronged]) =
        (league.organiser.at(semi_final.thread), &semi_final.players);
    rule(&organiser, "league award", &[("winner", lucky)])
        .await
        .assert_says("can never be continued");
    let wrong_final = league.game(2).await;

    rule(&organiser, "league undo", &[])
        .await
        .assert_says("the two play a new game")
        .assert_says("Game #2 ");
    wrong_final.says(&world, "It does not count").await;
    let again = league.game(3).await;
    organiser
        .type_("league undo", &[])
        .await
        .assert_private("A new game has taken its place");
    resign(&lucky.at(again.thread)).await;
    let real_final = league.game(4).await;
    assert!(real_final.has(wronged) && !real_final.has(lucky));
}

#[tokio::test]
async fn a_game_that_ends_while_the_question_stands_is_asked_about_again() {
    let world = World::new().await;
    let league = world.league("Round robin", 2, &[]).await;
    league.start().await;
    let game = league.game(1).await;
    let organiser = league.organiser.at(game.thread);
    let question = organiser.type_("league void", &[]).await;
    question.assert_says("still being played");
    game.lose_rated(&world, &league.players[1]).await;

    organiser
        .tap(&question, "Void the game")
        .await
        .assert_says("Nothing has been done yet")
        .assert_says("Ada −162");
    assert_eq!(organiser.read_board("Rating").await.len(), 2);
}

#[tokio::test]
async fn an_organiser_and_an_administrator_each_undo_only_their_own() {
    let world = World::new().await;
    let Final {
        loser,
        result,
        organiser,
        ..
    } = played_final(&world, "Knockout").await;
    let id = result.live_ids()[0].rsplit(':').next().unwrap();
    let game: Options = &[("game", &id)];
    organiser
        .void_game(game)
        .await
        .assert_says("result in the league stays");
    world
        .edited_to(&result, "has been voided")
        .await
        .assert_says("counts as a win for Ada");

    rule(&organiser, "league award", &[("winner", &loser)])
        .await
        .assert_says("no rating changes");
    organiser
        .type_("ladder undo", game)
        .await
        .assert_private("takes that ruling back");
    rule(&organiser, "league undo", &[])
        .await
        .assert_says("stays unrated");
    assert!(loser.read_board("Rating").await.is_empty());
    organiser.type_("ladder undo", game).await;
    assert_eq!(loser.read_board("Rating").await.len(), 2);
}

#[tokio::test]
async fn a_result_in_an_archived_thread_is_corrected_in_polish_too() {
    let world = World::new().await;
    let Final {
        game,
        loser,
        result,
        organiser,
        ..
    } = played_final(&world, "Swiss").await;
    world.settle().await;
    world.set_archived(game.thread, true);
    organiser.speak("pl");
    rule(
        &organiser.at(world.channel),
        "league award",
        &[("winner", &loser), ("game", &1)],
    )
    .await
    .assert_says("Dotąd: **Ada**, po zmianie: **Bogna**");
    world.edited_to(&result, "awarded this game to Bogna").await;
    world.settle().await;
    assert!(world.is_archived(game.thread));
    assert!(
        !world
            .messages(game.thread)
            .iter()
            .any(|it| it.says("Ada wins"))
    );
}

#[tokio::test]
async fn an_old_result_in_a_locked_thread_is_corrected_once_that_is_unlocked() {
    let world = World::new().await;
    let Final {
        league,
        game,
        result,
        ..
    } = played_final(&world, "Swiss").await;
    world.wait_hours(15 * 24).await;
    world.set_locked(game.thread, true);
    rule(&league.organiser, "league void", &[("game", &1)]).await;
    world.until_parked().await;
    world.wait_hours(1).await;
    let direct = world.direct_channel(league.players[0].id);
    assert!(
        world.posts(direct).is_empty(),
        "a correction is no missing board"
    );
    world.set_locked(game.thread, false);
    world
        .edited_to(&result, "organiser has voided this game")
        .await;
}

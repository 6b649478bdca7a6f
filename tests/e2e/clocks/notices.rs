//! A player is told of every change to their clock, in the ping's first line and in their language.

use super::{first_line, hours_left, offer_pause, overdue_board};
use crate::support::World;

fn reminders(world: &World) -> usize {
    let posts = world.posts(world.channel).into_iter();
    posts.filter(|it| it.says("waiting for your move")).count()
}

#[tokio::test]
async fn a_pause_that_runs_out_brings_a_ping_a_true_board_and_a_reminder() {
    let world = World::new().await;
    let duel = world.duel().await;
    world.wait_hours(44).await;
    let offer = offer_pause(&world, &duel.mover(), "14 days").await;
    duel.waiter().tap(&offer, "Agree").await;

    world.wait_hours(14 * 24).await;
    let (board, reminded) = (duel.board().await, reminders(&world));
    assert!(board.pings_only(&duel.mover()) && !board.says("paused"));
    assert!(first_line(&board).contains("the pause is over"));
    assert_eq!(hours_left(&world, &board), 4);
    world.wait_hours(3).await;
    assert_eq!(reminders(&world), reminded + 1);
}

#[tokio::test]
async fn a_player_who_is_given_more_time_is_told_and_reminded() {
    let world = World::new().await;
    let duel = world.duel().await;
    world.wait_hours(43).await;
    let board = overdue_board(&world, &duel).await;
    duel.waiter().tap(&board, "Give more time").await;
    world.settle().await;
    assert!(first_line(&duel.board().await).contains("has given you more time"));

    let reminded = reminders(&world);
    world.wait_hours(25).await;
    world.wait_hours(18).await;
    assert_eq!(reminders(&world), reminded + 2);
}

#[tokio::test]
async fn a_proposal_and_its_answer_each_open_their_ping() {
    let world = World::new().await;
    let duel = world.duel().await;
    let (mover, waiter) = (duel.mover(), duel.waiter());
    for (asker, asked, length, answer, told) in [
        (
            &mover,
            &waiter,
            "3 days",
            "No, thanks",
            "has declined your proposal",
        ),
        (
            &waiter,
            &mover,
            "3 days",
            "Agree",
            "has agreed to the pause",
        ),
        (
            &waiter,
            &mover,
            "End the pause",
            "No, thanks",
            "has declined to end",
        ),
        (
            &mover,
            &waiter,
            "End the pause",
            "Agree",
            "has agreed to end",
        ),
    ] {
        asker.type_("duel pause", &[("length", &length)]).await;
        let offer = duel.board().await;
        assert!(offer.pings_only(asked) && first_line(&offer).contains("proposes to"));
        asked.tap(&offer, answer).await;
        let board = duel.board().await;
        assert!(
            board.pings_only(asker) && first_line(&board).contains(told),
            "{board:?}"
        );
    }
}

#[tokio::test]
async fn a_question_is_in_the_language_of_whoever_must_answer_it() {
    let world = World::new().await;
    let duel = world.duel().await;
    duel.waiter().speak("pl");
    duel.waiter().type_("games", &[]).await;

    let offer = offer_pause(&world, &duel.mover(), "1 day").await;
    offer
        .assert_says("proponuje zatrzymać zegar")
        .assert_says("your turn");
    assert!(offer.offers("Zgoda") && offer.offers("Hand"));

    let board = overdue_board(&world, &duel).await;
    board.assert_says("nie wykona ruchu, możesz dać więcej czasu");
    assert!(board.offers("Ogłoś wygraną") && board.offers("Daj więcej czasu"));
}

#[tokio::test]
async fn a_pause_is_proposed_and_answered_from_games_and_promises_no_deadline_without_a_clock() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    let duel = world
        .duel_between(&alice, &bartek, &[("pace", &"No clock")])
        .await;
    let [asker, asked] = [duel.waiter(), duel.mover()].map(|it| it.in_direct_messages());

    let list = asker.type_("games", &[]).await;
    let game = asker.choose(&list, "games:pick", &[&duel.id]).await;
    let lengths = asker.tap(&game, "Propose a pause").await;
    asker.tap(&lengths, "7 days").await.assert_says("Proposed");

    let list = asked.type_("games", &[]).await;
    list.assert_says("awaits your answer");
    let game = asked.choose(&list, "games:pick", &[&duel.id]).await;
    let answer = asked.tap(game.assert_says("for 7 days"), "Agree").await;
    assert!(answer.says("paused until") && !answer.says("deadline"));
    assert_eq!(hours_left(&world, &duel.board().await), 7 * 24);
}

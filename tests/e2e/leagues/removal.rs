//! The organiser takes a player out, and takes that back.

use super::driver::League;
use crate::support::{Person, Seen, World};

async fn remove(league: &League<'_>, player: &Person) {
    let question = league
        .organiser
        .type_("league remove", &[("player", player)])
        .await;
    league.organiser.tap(&question, "Take them out").await;
}

async fn ask_to_undo(league: &League<'_>, player: &Person) -> Seen {
    league
        .organiser
        .type_("league undo", &[("player", player)])
        .await
}

#[tokio::test]
async fn a_removal_is_asked_about_first_and_can_be_taken_back() {
    let world = World::new().await;
    let league = world.league("Round robin", 4, &[("at_once", &1)]).await;
    league.start().await;
    league.game(2).await;
    let ada = &league.players[0];
    let question = league
        .organiser
        .type_("league remove", &[("player", ada)])
        .await;
    question.assert_private("Their open games close unrated");
    ask_to_undo(&league, ada)
        .await
        .assert_private("nothing to take back");

    let closed = league
        .games()
        .into_iter()
        .find(|game| game.has(ada))
        .unwrap();
    remove(&league, ada).await;
    league.shows("Games decided: 3 of 6").await;
    let question = ask_to_undo(&league, ada).await;
    question.assert_says("that they get back: 3");
    league.organiser.tap(&question, "Let them back in").await;
    assert!(
        league
            .announces("back into the league")
            .await
            .pings_only(ada)
    );
    closed.says(&world, "It does not count in the league").await;

    league.play_out(&[closed.number]).await;
    league.shows("1. Ada · 3 points").await;
}

#[tokio::test]
async fn a_removal_that_ended_a_cup_can_be_taken_back_but_leaving_by_choice_cannot() {
    let world = World::new().await;
    let league = world.league("Knockout", 2, &[]).await;
    league.start().await;
    league.game(1).await;
    let ada = &league.players[0];
    remove(&league, ada).await;
    league.shows("Bogna wins the league").await;

    let question = ask_to_undo(&league, ada).await;
    league
        .organiser
        .tap(question.assert_says("is reopened"), "Let them back in")
        .await;
    league.game(2).await;
    let question = ada.type_("league leave", &[]).await;
    ada.tap(&question, "Withdraw").await;
    ask_to_undo(&league, ada)
        .await
        .assert_private("left by choice");
}

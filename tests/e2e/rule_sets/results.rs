//! What a finished game with expansions adds to the history, the profile and the records.

use duelbot::rules::{Game, Victory};

use crate::support::{Duel, Person, World, game_before};

/// Plays the last move of a game with Agora that the mover wins in that way.
async fn won_by(world: &World, victory: Victory) -> (Duel<'_>, Person) {
    let is_won = |game: &Game| {
        let last = game.steps().last().map(|step| step.seat);
        let outcome = game.table().outcome();
        outcome.is_some_and(|it| it.by == victory && it.winner == last)
    };
    let (game, last) = game_before("agora".parse().unwrap(), is_won);
    let mut duel = world.duel_from(&game).await;
    let winner = duel.mover();
    duel.play(last).await;
    duel.result().await;
    (duel, winner)
}

#[tokio::test]
async fn a_political_victory_has_its_own_record_and_its_line_in_the_profile() {
    let world = World::new().await;
    let (duel, winner) = won_by(&world, Victory::Political).await;
    let moves = duel.game.steps().len();
    assert_eq!(
        winner.read_board("Fastest political win").await,
        [format!("1. {} · {moves} moves", winner.name())]
    );
    let profile = winner.type_("profile", &[]).await;
    profile.assert_says("Political: **1–0–0**");
    profile.assert_says("With Agora: **1–0–0**");
    let history = winner.type_("history", &[]).await;
    history.assert_says("wins by political supremacy");
    history.assert_says(" · Agora");
}

#[tokio::test]
async fn a_score_is_a_record_only_under_its_own_rule_set() {
    let world = World::new().await;
    let (duel, winner) = won_by(&world, Victory::Points).await;
    let table = duel.game.table();
    let points = table
        .score(table.outcome().unwrap().winner.unwrap())
        .total();

    let options = [("board", &"Highest score" as _)];
    let base = winner.type_("leaderboard", &options).await;
    base.assert_says("Base game");
    assert!(base.ranks().is_empty(), "{base:?}");
    let agora = winner.choose(&base, "rule-sets:", &[&"With Agora"]).await;
    let best = format!("1. {} · {points} points", winner.name());
    assert_eq!(agora.ranks()[0], best);
    assert_eq!(winner.read_board("Rating").await.len(), 2);

    let profile = winner.type_("profile", &[]).await;
    profile.assert_says("Senate: ");
}

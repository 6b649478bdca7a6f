//! The expansions' turns and chains of choices.

use duelbot::rules::{Action, Game, Phase};

use super::every_expansion;
use crate::support::{World, game_at, legal_actions, phase_name};

fn action(game: &Game, word: &str) -> Option<Action> {
    let mut actions = legal_actions(game).into_iter();
    actions.find(|action| action.to_string().starts_with(word))
}

#[tokio::test]
async fn each_new_kind_of_turn_takes_two_taps_from_the_board() {
    let world = World::new().await;
    let mut duel = world.duel_with(every_expansion()).await;
    for word in ["activate", "prepare", "trigger"] {
        let offers_it = |game: &Game| game.table().phase() == Phase::Turn && action(game, word).is_some();
        world.plant(&mut duel, &game_at(every_expansion(), offers_it)).await;
        let action = action(&duel.game, word).unwrap();
        let panel = duel.open(action).await;
        duel.commit(&panel, action).await;
        duel.assert_stored().await;
    }
}

#[tokio::test]
async fn a_chain_of_choices_goes_on_in_one_panel_and_can_be_resumed_after_a_restart() {
    let game = game_at(every_expansion(), |game| phase_name(game) == "PlaceCubeOrConspire");
    let world = World::new().await;
    let mut duel = world.duel_from(&game).await;
    let conspire = action(&duel.game, "conspire").unwrap();
    let first = duel.open(conspire).await;
    let second = duel.commit(&first, conspire).await;
    assert_eq!(second.id, first.id);
    second.assert_private("Keep one of these two conspiracies");

    world.restart_bot().await;
    let resumed = duel.mover().tap(&duel.board().await, "Keep a conspiracy").await;
    assert_eq!(resumed.rows, second.rows);
    let third = duel.commit(&resumed, duel.actions()[0]).await;
    third.assert_private("Your secret conspiracies");
    duel.commit(&third, duel.actions()[0]).await;
    duel.assert_stored().await;
}

#[tokio::test]
async fn a_choice_in_two_parts_can_be_taken_back_after_the_first() {
    let game = game_at(every_expansion(), |game| phase_name(game) == "MoveDecree");
    let world = World::new().await;
    let mut duel = world.duel_from(&game).await;
    let (mover, action) = (duel.mover(), "decree 2 5".parse::<Action>().unwrap());
    let first = duel.open(action).await;
    assert!(!first.offers("play:"), "{first:?}");

    let mistaken = mover.choose(&first, "Choose a decree", &[&"Chamber 1"]).await;
    mistaken.assert_private("the decree of chamber 1");
    let again = mover.tap(&mistaken, "Back").await;
    let second = mover.choose(&again, "Choose a decree", &[&"Chamber 2"]).await;
    duel.commit(&second, action).await;
    duel.assert_stored().await;
}

#[tokio::test]
async fn a_move_that_hands_over_the_win_is_made_only_after_a_second_tap() {
    let losing = |game: &Game| {
        legal_actions(game).into_iter().find(|&action| {
            let mut after = game.clone();
            after.act(action).unwrap();
            let winner = after.table().outcome().and_then(|outcome| outcome.winner);
            winner == Some(game.table().seat().other())
                && !after.table().structure().occupied().is_empty()
        })
    };
    let is_tense = |game: &Game| {
        game.table().track().pawn().abs() == 8 && phase_name(game) == "SenateAction"
    };
    let game = game_at("agora".parse().unwrap(), |it| is_tense(it) && losing(it).is_some());
    let world = World::new().await;
    let mut duel = world.duel_from(&game).await;
    let (mover, action) = (duel.mover(), losing(&game).unwrap());
    let panel = duel.open(action).await;
    let question = mover.choose(&panel, "Moves that can lose", &[&action]).await;
    question.assert_private("wins at once by military supremacy");
    duel.assert_stored().await;

    duel.commit(&question, action).await;
    duel.result().await;
}

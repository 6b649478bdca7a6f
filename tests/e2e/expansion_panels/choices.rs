//! The expansions' turns and chains of choices.

use duelbot::rules::{Action, Game, Phase};

use crate::support::{Seen, World, awaits, every_expansion, game_at, game_before, legal_actions};

fn action(game: &Game, word: &str) -> Option<Action> {
    let mut actions = legal_actions(game).into_iter();
    actions.find(|action| action.to_string().starts_with(word))
}

#[tokio::test]
async fn each_new_kind_of_turn_takes_two_taps_from_the_board() {
    let world = World::new().await;
    let mut duel = world.duel_with(every_expansion()).await;
    for word in ["activate", "prepare", "trigger"] {
        let offers_it =
            |game: &Game| game.table().phase() == Phase::Turn && action(game, word).is_some();
        world
            .plant(&mut duel, &game_at(every_expansion(), offers_it))
            .await;
        let action = action(&duel.game, word).unwrap();
        let panel = duel.open(action).await;
        duel.commit(&panel, action).await;
        duel.assert_stored().await;
    }
}

#[tokio::test]
async fn a_chain_of_choices_goes_on_in_one_panel_and_can_be_resumed_after_a_restart() {
    let game = game_at(every_expansion(), awaits("place-cube-or-conspire"));
    let world = World::new().await;
    let mut duel = world.duel_from(&game).await;
    let conspire = action(&duel.game, "conspire").unwrap();
    let first = duel.open(conspire).await;
    let second = duel.commit(&first, conspire).await;
    assert_eq!(second.id, first.id);
    second.assert_private("Keep one of these two conspiracies");

    world.restart_bot().await;
    let resumed = duel
        .mover()
        .tap(&duel.board().await, "Keep a conspiracy")
        .await;
    assert_eq!(resumed.rows, second.rows);
    let third = duel.commit(&resumed, duel.actions()[0]).await;
    third.assert_private("Your secret conspiracies");
    duel.commit(&third, duel.actions()[0]).await;
    duel.assert_stored().await;
}

#[tokio::test]
async fn a_choice_in_two_parts_can_be_taken_back_after_the_first() {
    let game = game_at(every_expansion(), awaits("move-decree"));
    let world = World::new().await;
    let mut duel = world.duel_from(&game).await;
    let (mover, action) = (duel.mover(), "decree 2 5".parse::<Action>().unwrap());
    let first = duel.open(action).await;
    assert!(!first.offers("play:"), "{first:?}");

    let mistaken = mover
        .choose(&first, "Choose a decree", &[&"Chamber 1"])
        .await;
    mistaken.assert_private("the decree of chamber 1");
    let again = mover.tap(&mistaken, "Back").await;
    let second = mover
        .choose(&again, "Choose a decree", &[&"Chamber 2"])
        .await;
    duel.commit(&second, action).await;
    duel.assert_stored().await;
}

#[tokio::test]
async fn a_move_that_hands_over_the_win_is_made_only_after_a_second_tap() {
    let is_thrown_away = |game: &Game| {
        let winner = game.table().outcome().and_then(|outcome| outcome.winner);
        let last = game.steps().last().unwrap();
        winner == Some(last.seat.other())
            && last.mv.to_string().starts_with("move")
            && !game.table().structure().occupied().is_empty()
    };
    let (game, action) = game_before("agora".parse().unwrap(), is_thrown_away);
    let world = World::new().await;
    let mut duel = world.duel_from(&game).await;
    let mover = duel.mover();
    let panel = duel.open(action).await;
    let question = mover
        .choose(&panel, "Moves that can lose", &[&action])
        .await;
    question.assert_private("wins at once by");
    duel.assert_stored().await;

    duel.commit(&question, action).await;
    duel.result().await;
}

#[tokio::test]
async fn a_player_who_must_choose_in_the_others_turn_is_pinged_and_their_clock_runs() {
    let is_given_a_pair = |game: &Game| {
        let last = game.steps().last().unwrap();
        game.table().phase() == Phase::Token && game.table().seat() != last.seat
    };
    let (game, sharing) = game_before("promos".parse().unwrap(), is_given_a_pair);
    let world = World::new().await;
    let mut duel = world.duel_from(&game).await;
    let builder = duel.mover();
    duel.play(sharing).await;
    assert_ne!(duel.mover().id, builder.id);
    let board = duel.board().await;
    assert!(board.pings_only(&duel.mover()), "{board:?}");

    world.wait_hours(49).await;
    let overdue = duel.board().await;
    overdue.assert_says(&format!(
        "{}, your time has run out",
        duel.mover().mention()
    ));
    duel.play(duel.actions()[0]).await;
    duel.assert_stored().await;
}

#[tokio::test]
async fn the_panel_and_the_board_show_the_senate_after_each_cube() {
    let is_between_cubes = |game: &Game| {
        awaits("senate-action")(game)
            && matches!(game.steps(), [.., last] if last.mv.to_string().starts_with("place"))
    };
    let (game, first_cube) = game_before("agora".parse().unwrap(), is_between_cubes);
    let world = World::new().await;
    let mut duel = world.duel_from(&game).await;
    let senate = |message: &Seen| {
        let mut files = message.attachments.iter();
        world.download(files.find(|file| file.filename == "senate.png").unwrap())
    };
    let before = duel.open(first_cube).await;
    let picture_before = senate(&before);
    let after = duel.commit(&before, first_cube).await;
    assert_eq!(after.id, before.id);
    assert!(senate(&after) != picture_before);
    assert!(senate(&after) == senate(&duel.board().await));

    let mover = duel.mover();
    mover.type_("preferences", &[("text_board", &true)]).await;
    let as_text = mover.type_("duel hand", &[]).await;
    assert!(!as_text.has_picture() && as_text.says("Chamber 6"));
}

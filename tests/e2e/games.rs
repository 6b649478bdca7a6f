//! Whole games, from the first board to the result, the rematch and the leaderboard.

use duelbot::internal::{Locale, Named};
use duelbot::rules::{Event, Game, Move, Phase, Seat, Victory};

use crate::support::{Duel, Seen, World};

fn ends_by(victory: Victory) -> impl Fn(&Game) -> bool {
    move |game| game.table().outcome().is_some_and(|it| it.by == victory)
}

fn winner(duel: &Duel) -> String {
    let outcome = duel.game.table().outcome().unwrap();
    duel.player(outcome.winner.unwrap()).name()
}

fn boards(messages: Vec<Seen>) -> Vec<Seen> {
    messages
        .into_iter()
        .filter(|it| it.offers("hand:"))
        .collect()
}

/// Plays every move in two taps, checks each ping on the way, and returns the result.
async fn whole_game(world: &World, victory: Victory) -> (Duel<'_>, Seen) {
    let mut duel = world.duel_that_allows(ends_by(victory)).await;
    let first_board = duel.board().await.id;
    duel.play_until(ends_by(victory)).await;
    let result = duel.result().await;
    duel.assert_stored().await;

    let mut pinged = boards(world.posts(duel.channel));
    pinged.retain(|board| board.id >= first_board);
    // A player whose only move in a turn is the draft's last wonder is not asked.
    let asked = duel
        .game
        .states_before()
        .filter(|state| state.table().phase() != Phase::Draft || state.legal_moves().len() > 1);
    let mut turns = Vec::from_iter(asked.map(|state| state.table().seat()));
    turns.dedup();
    assert_eq!(pinged.len(), turns.len());
    for (board, seat) in pinged.iter().zip(turns) {
        assert!(board.pings_only(&duel.player(seat)), "{board:?}");
        assert!(board.has_picture());
    }
    world
        .until("the last board to go", || {
            boards(world.messages(duel.channel)).is_empty()
        })
        .await;
    (duel, result)
}

#[tokio::test]
async fn a_game_won_on_points_ends_with_the_score_sheet_and_on_the_leaderboard() {
    let world = World::new().await;
    let (duel, result) = whole_game(&world, Victory::Points).await;
    result.assert_says(&format!("{} wins on points", winner(&duel)));
    result.assert_says("Rating");
    for seat in Seat::BOTH {
        let score = duel.game.table().score(seat);
        if score.blue > 0 {
            result.assert_says(&format!("Blue cards: {} points", score.blue));
        }
        result.assert_says(&format!("Total: {} points", score.total()));
    }

    let leaderboard = world.spectator().type_("leaderboard", &[]).await.text();
    let row = |record: &str| {
        leaderboard
            .lines()
            .position(|line| line.contains(record))
            .unwrap()
    };
    assert_eq!(row("1–0–0"), row(&winner(&duel)));
    assert!(row("1–0–0") < row("0–1–0"), "{leaderboard}");
}

#[tokio::test]
async fn a_game_won_by_military_supremacy() {
    let world = World::new().await;
    let (duel, result) = whole_game(&world, Victory::Military).await;
    result.assert_says(&format!("{} wins by military supremacy", winner(&duel)));
}

#[tokio::test]
async fn a_game_won_by_scientific_supremacy() {
    let world = World::new().await;
    let (duel, result) = whole_game(&world, Victory::Science).await;
    result.assert_says(&format!("{} wins by scientific supremacy", winner(&duel)));
}

#[tokio::test]
async fn level_points_are_decided_by_blue_cards() {
    let world = World::new().await;
    let duel = world.duel_at(ends_by(Victory::Tiebreak)).await;
    let verdict = format!("Level on points: {} wins", winner(&duel));
    duel.result().await.assert_says(&verdict);
}

#[tokio::test]
async fn level_points_and_blue_cards_share_the_victory() {
    let world = World::new().await;
    let duel = world.duel_at(ends_by(Victory::Shared)).await;
    duel.result().await.assert_says("the victory is shared");
}

#[tokio::test]
async fn the_last_wonder_of_a_round_is_given_and_recorded_as_a_move() {
    let world = World::new().await;
    let mut duel = world.duel().await;
    for _ in 0..3 {
        duel.play(duel.any_move()).await;
    }
    duel.assert_stored().await;
    let Move::Pick(given) = duel.game.steps()[3].mv else {
        panic!("the fourth move is a pick");
    };
    duel.board()
        .await
        .assert_says(&given.name(Locale::closest("en")));
}

#[tokio::test]
async fn a_turn_ends_with_a_panel_of_one_line_and_a_new_board_in_place_of_the_old() {
    let world = World::new().await;
    let mut duel = world.duel().await;
    let old = duel.board().await;
    let panel = duel.open(duel.any_move()).await;
    assert!(panel.is_private());

    let done = duel.commit(&panel, duel.any_move()).await;
    assert_eq!(done.id, panel.id);
    assert_eq!(done.text().lines().count(), 1);
    assert!(done.rows.is_empty());
    assert!(duel.board().await.pings_only(&duel.mover()));
    world
        .until("the old board to go", || world.reread(&old).is_none())
        .await;
}

#[tokio::test]
async fn an_extra_turn_goes_on_in_the_same_panel_and_edits_the_board() {
    let repeats = |game: &Game, mv: Move| {
        let mut after = game.clone();
        after.play(mv).unwrap();
        let events = &after.steps().last().unwrap().events;
        after.table().phase() == Phase::Turn
            && events
                .iter()
                .any(|it| matches!(it, Event::ExtraTurn { .. }))
    };
    let repeating = |game: &Game| {
        let moves = game.state().legal_moves();
        let mut wonders = moves.iter().filter(|mv| matches!(mv, Move::Wonder(..)));
        wonders.find(|&&mv| repeats(game, mv)).copied()
    };
    let world = World::new().await;
    let mut duel = world.duel_at(|game| repeating(game).is_some()).await;
    let (board, wonder) = (duel.board().await, repeating(&duel.game).unwrap());

    let panel = duel.play(wonder).await;
    assert!(panel.offers(&duel.opener(duel.any_move())));
    let edited = duel.board().await;
    assert_eq!(edited.id, board.id);
    edited.assert_says("gets an extra turn");
}

#[tokio::test]
async fn buttons_work_after_a_restart_and_a_week() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    let mut duel = world
        .duel_between(&alice, &bartek, &[("pace", &"No clock")])
        .await;
    let panel = duel.open(duel.any_move()).await;

    world.stop_bot().await;
    world.pass_hours(7 * 24);
    world.start_bot().await;
    duel.commit(&panel, duel.any_move()).await;
    duel.play(duel.any_move()).await;
    duel.assert_stored().await;
}

#[tokio::test]
async fn the_board_comes_back_to_the_bottom_without_a_ping() {
    let world = World::new().await;
    let duel = world.duel().await;
    let old = duel.board().await;
    let chatter = world
        .say(world.spectator().id, duel.channel, "Who leads?")
        .unwrap();

    duel.waiter().type_("duel board", &[]).await;
    let is_below = |it: &Seen| it.id > chatter && it.offers("hand:");
    assert!(world.message("the board", is_below).await.pings.is_empty());
    world
        .until("the old board to go", || world.reread(&old).is_none())
        .await;
}

#[tokio::test]
async fn resigning_asks_once_and_can_be_called_off() {
    let world = World::new().await;
    let mut duel = world.duel().await;
    duel.finish_draft().await;
    let (quitter, other) = (duel.waiter(), duel.mover());

    let question = quitter.type_("duel resign", &[]).await;
    question.assert_private("Resign this game?");
    quitter
        .tap(&question, "Keep playing")
        .await
        .assert_private("Your hand");
    duel.play(duel.any_move()).await;

    duel.resign(&quitter)
        .await
        .assert_private("You have resigned");
    let verdict = format!("{} wins, as {} resigns", other.name(), quitter.name());
    duel.result()
        .await
        .assert_says(&verdict)
        .assert_says("Rating");
    let ending = world.records().await.remove(0).ending.unwrap();
    assert_eq!(ending.by, "resignation");
}

#[tokio::test]
async fn a_game_given_up_before_the_first_pick_is_not_rated() {
    let world = World::new().await;
    let duel = world.duel().await;
    duel.resign(&duel.mover()).await;
    duel.result().await.assert_says("Not rated");
    let leaderboard = duel.mover().type_("leaderboard", &[]).await;
    leaderboard.assert_says("No rated game");
}

#[tokio::test]
async fn a_rematch_needs_the_other_player_and_swaps_the_seats() {
    let world = World::new().await;
    let duel = world.duel().await;
    let [first, second] = &duel.players;
    duel.resign(first).await;
    let result = duel.result().await;

    let stranger = world.spectator().tap(&result, "Rematch").await;
    stranger.assert_private("Only the two players");
    first
        .tap(&result, "Rematch")
        .await
        .assert_private("offered a rematch");
    let offer = world.message("the offer", |it| it.offers("Accept")).await;
    assert!(offer.pings_only(second));
    first
        .tap(&offer, "Accept")
        .await
        .assert_private("your own invitation");

    let rematch = world
        .duel_after(second.tap(&offer, "Accept"), [first, second])
        .await;
    assert_eq!(rematch.player(Seat::First).id, second.id);
    second
        .tap(&result, "Rematch")
        .await
        .assert_private("begun already");
}

#[tokio::test]
async fn export_prints_the_finished_games_and_warns_when_asked_for_all() {
    let world = World::new().await;
    let (finished, _open) = (world.duel().await, world.duel().await);
    finished.resign(&finished.mover()).await;

    let plain = world.duelbot(&["export"]).await;
    let printed = String::from_utf8(plain.stdout).unwrap();
    let record: duelbot::record::Record = printed.parse().expect("exactly one record");
    assert_eq!(
        (record.game, record.ending.unwrap().by),
        (finished.game, "resignation".to_owned())
    );
    assert!(plain.stderr.is_empty());

    let all = world.duelbot(&["export", "--all"]).await;
    assert_eq!(String::from_utf8_lossy(&all.stdout).lines().count(), 2);
    assert!(String::from_utf8_lossy(&all.stderr).contains("hidden cards"));
}

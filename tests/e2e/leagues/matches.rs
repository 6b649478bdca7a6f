//! Pairings of several games.

use duelbot::rules::{Game as Position, Seat, Victory};

use super::driver::{Game, League, pick, resign, rule};
use crate::support::{Person, Seen, World};

/// Waits for the first board of that game of the match, and returns it with the players by seat.
async fn leg(world: &World, game: &Game, number: usize) -> (Seen, [Person; 2]) {
    let words = format!("Game {number} of the match");
    let is_board = |it: &Seen| it.channel == game.thread && it.says(&words) && it.offers("hand:");
    let mut players = game.players.clone();
    players.rotate_left((number - 1) % 2);
    (world.message(&words, is_board).await, players)
}

async fn match_of_two<'w>(world: &'w World, length: &str) -> (League<'w>, Game) {
    let league = world.league("Knockout", 2, &[("matches", &length)]).await;
    league.start().await;
    let game = league.game(1).await;
    (league, game)
}

#[tokio::test]
async fn a_best_of_five_is_played_in_one_thread_and_every_game_is_rated() {
    let world = World::new().await;
    let (league, game) = match_of_two(&world, "Best of five").await;
    for number in 1..=5 {
        let (board, [first, second]) = leg(&world, &game, number).await;
        assert!(board.pings_only(&first), "{board:?}");
        pick(&first, &board).await;
        let is_next = |it: &Seen| it.id > board.id && it.pings_only(&second) && it.offers("hand:");
        pick(&second, &world.message("the second turn", is_next).await).await;
        resign(&second).await;
    }
    assert!(league.announces("🥇").await.pings_only(&game.players[0]));
    world.settle().await;
    assert_eq!(world.threads(world.channel).len(), 1);
    let winner = game.players[0].name();
    world
        .message("the match's result", |it| {
            it.says(&format!("**{winner}** wins the match 3–2"))
        })
        .await;

    let mut results = world.messages(game.thread);
    results.retain(|it| it.says("Game over"));
    assert_eq!(results.len(), 5);
    assert!(results.iter().all(|it| it.find("rematch:").is_none()));
    assert!(
        results.iter().all(|it| !it.says("Not rated")),
        "{results:?}"
    );
}

#[tokio::test]
async fn a_level_match_of_a_knockout_gets_a_deciding_game_after_a_crash() {
    let world = World::with_process().await;
    let (league, game) = match_of_two(&world, "Two games").await;
    league.shows("Two games").await;
    for number in 1..=3 {
        let (_, [_, second]) = leg(&world, &game, number).await;
        resign(&second).await;
        world.kill_bot().await;
        world.start_bot().await;
    }
    assert!(league.announces("🥇").await.pings_only(&game.players[0]));
    assert_eq!(world.records().await.len(), 3);
    assert_eq!(world.threads(world.channel).len(), 1);
}

#[tokio::test]
async fn a_ruling_that_decides_a_match_closes_its_open_game() {
    let world = World::new().await;
    let (league, game) = match_of_two(&world, "Best of three").await;
    for number in 1..=2 {
        let (_, [_, second]) = leg(&world, &game, number).await;
        resign(&second).await;
    }
    leg(&world, &game, 3).await;
    let winner = &game.players[1];
    let question = rule(
        &league.organiser,
        "league award",
        &[("winner", winner), ("game", &1)],
    )
    .await;
    question.assert_says("#3 ");
    assert!(league.announces("🥇").await.pings_only(winner));
    winner
        .type_("games", &[])
        .await
        .assert_says("no open games");
}

#[tokio::test]
async fn the_scores_of_a_game_played_out_reach_the_results_and_the_spreadsheet() {
    let world = World::new().await;
    let league = world
        .league("Knockout", 2, &[("matches", &"Two games")])
        .await;
    let players = [&league.players[0], &league.players[1]];
    let mut duel = world.duel_after(league.start(), players).await;
    let is_won_on_points = |game: &Position| {
        game.table()
            .outcome()
            .is_some_and(|it| it.by == Victory::Points)
    };
    duel.skip_until(is_won_on_points).await;
    let scores = Seat::BOTH.map(|seat| duel.game.table().score(seat).total());
    let (high, low) = (scores[0].max(scores[1]), scores[0].min(scores[1]));

    // A resignation levels the match, and counts for more than a win on points.
    let game = league.game(1).await;
    leg(&world, &game, 2).await;
    let [won_first, lost_first] = if scores[0] > scores[1] {
        [0, 1]
    } else {
        [1, 0]
    }
    .map(|it| &game.players[it]);
    resign(won_first).await;
    assert!(league.announces("🥇").await.pings_only(lost_first));
    let results = world
        .message("the results", |it| it.says("on the tiebreak"))
        .await;
    results.assert_says(&format!("beats {} · {high}–{low}", lost_first.name()));
    let [_, results] = league.export(won_first).await;
    assert!(
        results.contains(&format!(",{},{},points,1,1", scores[0], scores[1])),
        "{results}"
    );
}

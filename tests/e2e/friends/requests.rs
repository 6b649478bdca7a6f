//! What a game over days with two boards costs in rate-limited requests.

use duelbot::rules::Move;

use super::two_servers::is_over;
use crate::support::World;

/// Counts all that a game takes, from its code to its result, with both boards in that place.
async fn assert_at_most_3_1_a_move(board: &str) {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    world.until_heartbeat().await;
    let before = world.rate_limited_requests();
    let code = alice.make_code(&[("board", &board)]).await;
    let joining = async {
        let options = [("code", &code as _), ("board", &board as _)];
        bartek
            .agreeing(bartek.type_("duel join", &options).await)
            .await
    };
    let mut duel = world.duel_across_servers_after(joining).await;
    let mut moves = 0;
    while !is_over(&duel.game) {
        let legal = duel.game.state().legal_moves();
        // Discarding gives no extra turns, so each move is of the dearest kind: it passes the turn.
        let discard = legal.iter().find(|mv| matches!(mv, Move::Discard(_)));
        duel.play(*discard.unwrap_or(&legal[0])).await;
        world.settle().await;
        moves += 1;
    }
    let used = world.rate_limited_requests() - before;
    println!("{board}: {used} rate-limited requests for {moves} moves");
    assert!(used * 10 <= moves * 31, "{used} requests for {moves} moves");
    duel.assert_stored().await;
}

#[tokio::test]
async fn in_direct_messages_a_game_takes_at_most_3_1_requests_a_move() {
    assert_at_most_3_1_a_move("In my direct messages").await;
}

#[tokio::test]
async fn in_threads_a_game_takes_at_most_3_1_requests_a_move() {
    assert_at_most_3_1_a_move("In a thread here").await;
}

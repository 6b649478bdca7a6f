//! Whole games, from the challenge to the result.

use crate::support::World;

#[tokio::test]
async fn a_game_goes_on_after_a_restart() {
    let world = World::new().await;
    let mut duel = world.duel().await;
    duel.finish_draft().await;
    duel.play(duel.any_move()).await;
    world.restart_bot().await;
    duel.skip_until(|game| game.table().outcome().is_some())
        .await;
    duel.result().await;
    duel.assert_stored().await;
}

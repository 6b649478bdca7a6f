//! A game with expansions in the database, and in the subcommands that read it.

use crate::support::{World, awaits, game_at};

#[tokio::test]
async fn secret_moves_are_replayed() {
    let world = World::new().await;
    let game = game_at("agora".parse().unwrap(), awaits("return"));
    world.duel_from(&game).await;
    assert_eq!(world.records().await[0].game, game);
    assert!(world.duelbot(&["check"]).await.status.success());
}

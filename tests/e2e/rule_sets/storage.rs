//! A game with expansions in the database, and in the subcommands that read it.

use crate::support::{World, game_at, phase_name};

#[tokio::test]
async fn a_game_is_dealt_with_the_chosen_expansions() {
    let world = World::new().await;
    let rules = "pantheon+agora+promos".parse().unwrap();
    let duel = world.duel_with(rules).await;
    assert_eq!(duel.game.deal().rules(), rules);
    assert_eq!(duel.actions().len(), 4);
    let is_opening = |it: &crate::support::Seen| it.says("With Pantheon, Agora and promo wonders.");
    world.message("the opening notice", is_opening).await;
}

#[tokio::test]
async fn secret_moves_are_replayed() {
    let world = World::new().await;
    let game = game_at("agora".parse().unwrap(), |it| phase_name(it) == "Return");
    world.duel_from(&game).await;
    assert_eq!(world.records().await[0].game, game);
    assert!(world.duelbot(&["check"]).await.status.success());
}

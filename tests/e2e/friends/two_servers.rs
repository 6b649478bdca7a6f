//! A game between two people who share no server, each with their board in a thread.

use duelbot::rules::Game;

use crate::support::{ChannelKind, Duel, Id, Person, World};

pub struct TwoServers<'w> {
    pub duel: Duel<'w>,
    /// In her thread, on the first server.
    pub alice: Person,
    /// In his thread, on the second.
    pub bartek: Person,
    pub second_server: Id,
    /// The channel that holds Bartek's thread.
    pub second_channel: Id,
}

pub fn is_over(game: &Game) -> bool {
    game.table().outcome().is_some()
}

/// It is Bartek's move.
pub async fn game_on_two_servers(world: &World) -> TwoServers<'_> {
    let [alice, bartek] = world.players();
    let second_server = world.add_guild("Second");
    let second_channel = world.add_channel(second_server, ChannelKind::Text, "games");
    world.leave(world.guild, bartek.id);
    world.leave(second_server, alice.id);
    let code = alice.make_code(&[("board", &"In a thread here")]).await;
    let joiner = bartek.at(second_channel);
    let mut duel = world
        .duel_across_servers_after(joiner.join_with(&code))
        .await;
    if duel.mover().id != bartek.id {
        duel.play(duel.any_move()).await;
    }
    world.settle().await;
    TwoServers {
        alice: duel.waiter(),
        bartek: duel.mover(),
        duel,
        second_server,
        second_channel,
    }
}

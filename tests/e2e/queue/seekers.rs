//! What the queue's tests share.

use crate::support::{ChannelKind, Id, Options, Person, Seen, World};

pub const LIVE: Options<'static> = &[("pace", &"Live: 10 minutes + 10 seconds a move")];
pub const CASUAL: Options<'static> = &[("mode", &"Casual")];
pub const WAITING: &str = "You are in the queue";
pub const QUESTION: &str = "Are you there?";

/// Alice, Bartek and Celia, each in their direct messages with the bot.
pub fn three_seekers(world: &World) -> [Person; 3] {
    let [alice, bartek] = world.players();
    [alice, bartek, world.spectator()].map(|person| person.in_direct_messages())
}

/// Alice on the first server, and Bartek in a channel of a second, which is returned too.
pub fn strangers(world: &World) -> ([Person; 2], Id) {
    let [alice, bartek] = world.players();
    let second = world.add_guild("Secret society");
    let bartek = bartek.at(world.add_channel(second, ChannelKind::Text, "hideout"));
    world.leave(world.guild, bartek.id);
    world.leave(second, alice.id);
    ([alice, bartek], second)
}

/// The value of the line for that seeker in the panel's menu of seats.
pub fn seat_of(seeker: &Person, panel: &Seen) -> String {
    let mut seats = panel.control("queue:take").options.iter();
    let seat = seats.find(|it| it.label.starts_with(&seeker.name()));
    seat.expect("the seeker is listed").value.clone()
}

/// Waits for a public message with these words in the person's channel.
pub async fn post_for(world: &World, person: &Person, words: &str) -> Seen {
    let fits = |it: &Seen| it.channel == person.channel && it.says(words);
    world.message(words, fits).await
}

/// Two seekers are paired for a live game. Returns what asks each of them to confirm.
pub async fn live_pairing(world: &World, [first, second]: [&Person; 2]) -> [Seen; 2] {
    first.find(LIVE).await.assert_private(WAITING);
    let panel = second.find(LIVE).await;
    [post_for(world, first, QUESTION).await, panel]
}

/// Stands in for the many games that it would take to earn that rating.
pub async fn set_rating_in_queue(world: &World, person: &Person, rating: u16) {
    let sql = format!("UPDATE seeks SET rating = {rating} WHERE player = {person}");
    world.execute(&sql).await;
}

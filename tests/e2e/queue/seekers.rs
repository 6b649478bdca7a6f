//! What the queue's tests share.

use std::time::Duration;

use crate::support::{Duel, Options, Person, Seen, World};

pub const LIVE: Options<'static> = &[("pace", &"Live: 10 minutes + 10 seconds a move")];
pub const CASUAL: Options<'static> = &[("mode", &"Casual")];
pub const WAITING: &str = "You are in the queue";

/// Types `/duel find`, and agrees to share their name if that is asked.
pub async fn find(person: &Person, options: Options<'_>) -> Seen {
    let answer = person.type_("duel find", options).await;
    if answer.offers("queue:join") {
        return person.tap(&answer, "queue:join").await;
    }
    answer
}

/// Alice, Bartek and Celia, each in their direct messages with the bot.
pub fn three_seekers(world: &World) -> [Person; 3] {
    let [alice, bartek] = world.players();
    [alice, bartek, world.spectator()].map(|person| person.in_direct_messages())
}

pub async fn game_from_queue<'w>(world: &'w World, players: [&Person; 2]) -> Duel<'w> {
    // Or the request would be taken for a double click on their last.
    pass(world, Duration::from_secs(10)).await;
    find(players[0], &[]).await.assert_private(WAITING);
    world.duel_across_servers_after(find(players[1], &[])).await
}

/// Moves the clock on, with the bot idle before and after.
pub async fn pass(world: &World, time: Duration) {
    world.settle().await;
    world.advance_clock(time);
    world.settle().await;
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

/// Stands in for the many games that it would take to earn that rating.
pub async fn set_rating_in_queue(world: &World, person: &Person, rating: u16) {
    let sql = format!("UPDATE seeks SET rating = {rating} WHERE player = {person}");
    world.execute(&sql).await;
}

//! The outbox keys of a game's posts. They stand apart from the posts themselves because saving a
//! game marks its board, and the board in turn saves the game when it is shown.

use crate::ids::{ChannelId, GameId, MessageId};
use crate::rules::Seat;
use crate::store::outbox::OutboxKey;

pub const OPENING: &str = "opening";
pub const THREAD: &str = "thread";
pub const BOARD: &str = "board";
pub const OLD_MESSAGE: &str = "old-message";
pub const MOVED: &str = "moved";

/// The invitation, which becomes the lasting notice that the game has begun.
pub fn opening(game: GameId) -> OutboxKey {
    OutboxKey::new(OPENING, game.0)
}

pub fn thread(game: GameId) -> OutboxKey {
    OutboxKey::new(THREAD, game.0)
}

pub fn board(game: GameId) -> OutboxKey {
    OutboxKey::new(BOARD, game.0)
}

pub fn old_message(game: GameId, message: MessageId) -> OutboxKey {
    OutboxKey::new(OLD_MESSAGE, game.0).within(message.0)
}

pub fn moved(game: GameId, from: ChannelId) -> OutboxKey {
    OutboxKey::new(MOVED, game.0).within(from.0)
}

/// The key of the opening, the thread or the board that is for `owner` alone. With no owner, it is
/// the one that both players share.
pub fn owned_by(key: OutboxKey, owner: Option<Seat>) -> OutboxKey {
    key.within(owner.map_or(0, |seat| seat as i64 + 1))
}

pub fn owner(key: OutboxKey) -> Option<Seat> {
    let is_owner = |&seat: &Seat| owned_by(key, Some(seat)) == key;
    Seat::BOTH.into_iter().find(is_owner)
}

/// Every key that this kind of post can have in one game.
pub fn of_every_owner(key: OutboxKey) -> [OutboxKey; 3] {
    [None, Some(Seat::First), Some(Seat::Second)].map(|owner| owned_by(key, owner))
}

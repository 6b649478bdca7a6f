//! A live game pings nobody who is watching its board.

use crate::clock::{Side, Time, Timer};
use crate::store::outbox::{Audience, Change};

/// Those of the audience who are not watching, if there are any.
pub fn not_watching(audience: Audience, timer: &Timer, now: Time) -> Option<Audience> {
    let on_turn = audience != Audience::Waiting && !timer.is_watching(Side::OnTurn, now);
    let waiting = audience != Audience::OnTurn && !timer.is_watching(Side::Waiting, now);
    match (on_turn, waiting) {
        (true, true) => Some(Audience::Both),
        (true, false) => Some(Audience::OnTurn),
        (false, true) => Some(Audience::Waiting),
        (false, false) => None,
    }
}

/// Only a ping needs a new message. So with nobody left to ping, the board changes in place.
pub fn without_needless_ping(change: Change, timer: &Timer, now: Time) -> Change {
    match change {
        Change::Ping(audience) => {
            not_watching(audience, timer, now).map_or(Change::Edit, Change::Ping)
        }
        _ => change,
    }
}

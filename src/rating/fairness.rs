//! The limits that keep the ladder from being farmed.

use crate::clock::Span;

/// Limits are counted back from the present moment, not by the calendar.
pub const DAY: Span = Span::days(1);
pub const WEEK: Span = Span::days(7);

/// How often a player may give up a rated game before their first pick without losing it.
pub const FREE_LEAVES_A_WEEK: usize = 3;
/// How many games between the same two people are rated.
pub const GAMES_A_DAY_FOR_A_PAIR: usize = 3;
/// The rating points past which timeouts in games that were open together cost nothing more.
pub const TIMEOUT_CAP: f64 = 100.0;

/// Why a finished game changed no rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(rename_all = "kebab-case")]
pub enum Unrated {
    Computer,
    Casual,
    /// It was closed with neither a winner nor a shared victory.
    NoResult,
    /// The loser had not picked a wonder yet, and had a free leave.
    EarlyLeave,
    PairLimit,
}

/// What a timeout costs, given what `earlier` ones have cost while its game was open.
///
/// The first is never capped, or letting the clock run would be cheaper than resigning.
pub fn capped_loss(loss: f64, earlier: Option<f64>) -> f64 {
    earlier.map_or(loss, |lost| loss.min(TIMEOUT_CAP - lost).max(0.0))
}

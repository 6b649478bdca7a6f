//! The limits that keep players from gaining rating through arranged or abandoned games.

use crate::clock::Span;

/// Limits are counted back from the present moment, not by the calendar.
pub const DAY: Span = Span::days(1);
pub const WEEK: Span = Span::days(7);

/// How often a player may give up a rated game before their first pick without losing it.
pub const FREE_LEAVES_A_WEEK: usize = 3;
/// How many games between the same two people are rated.
pub const GAMES_A_DAY_FOR_A_PAIR: usize = 3;
/// Someone who goes away times out in all their open games. Once those losses add up to this many
/// rating points, the rest cost nothing.
pub const TIMEOUT_CAP: f64 = 100.0;

/// Why a finished game changed no rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(rename_all = "kebab-case")]
pub enum Unrated {
    Computer,
    Casual,
    /// It was closed with neither a winner nor a shared victory.
    NoResult,
    /// The loser had not picked a wonder yet, and was within [`FREE_LEAVES_A_WEEK`].
    EarlyLeave,
    PairLimit,
}

/// What a timeout costs, given what `earlier` ones have cost while its game was open.
///
/// The first is never capped, or letting the clock run would be cheaper than resigning.
pub fn capped_loss(loss: f64, earlier: Option<f64>) -> f64 {
    earlier.map_or(loss, |lost| loss.min(TIMEOUT_CAP - lost).max(0.0))
}

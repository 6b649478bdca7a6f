//! How much time the players of a game have, and the times that follow from that.

use serde::{Deserialize, Serialize};
use sqlx::encode::IsNull;
use sqlx::error::BoxDynError;
use sqlx::sqlite::{SqliteArgumentsBuffer, SqliteTypeInfo, SqliteValueRef};
use sqlx::{Decode, Encode, Sqlite};

use super::time::{Span, Time};

/// How long a game with no clock may stand still before its players are warned.
const IDLE_LIMIT: Span = Span::days(30);
/// Slow games remind on the quarter hour, so that a player's reminders fall due together.
const REMINDER_GRID: Span = Span::minutes(15);
/// A stored live pace keeps its increment in its last three digits.
const INCREMENT_LIMIT: i64 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "Option<i64>", into = "Option<i64>")]
pub enum Pace {
    /// Each player has one bank of time for the whole game, and each of their moves adds the
    /// increment to it. Whoever runs out loses at once.
    Live {
        bank: Span,
        increment: Span,
    },
    /// Each decision gets this much time.
    PerTurn(Span),
    NoClock,
}

impl Pace {
    pub fn has_clock(self) -> bool {
        self != Pace::NoClock
    }

    pub fn is_live(self) -> bool {
        matches!(self, Pace::Live { .. })
    }

    /// The number that stands for it in the database: the seconds for a turn, nothing for no clock,
    /// and a negative number for a live pace. 600 seconds plus 10 a move are -600010.
    pub fn stored(self) -> Option<i64> {
        match self {
            Pace::Live { bank, increment } => {
                debug_assert!((0..INCREMENT_LIMIT).contains(&increment.0));
                Some(-(bank.0 * INCREMENT_LIMIT + increment.0))
            }
            Pace::PerTurn(turn) => Some(turn.0),
            Pace::NoClock => None,
        }
    }

    pub fn from_stored(number: Option<i64>) -> Pace {
        match number {
            Some(live @ ..0) => Pace::Live {
                bank: Span(-(live / INCREMENT_LIMIT)),
                increment: Span(-(live % INCREMENT_LIMIT)),
            },
            Some(seconds) => Pace::PerTurn(Span(seconds)),
            None => Pace::NoClock,
        }
    }

    /// How long an invitation stays open. It is short for a quick game, whose challenger would no
    /// longer be there to play it hours later.
    pub fn invitation_life(self) -> Span {
        if self.is_live() {
            return Span::minutes(15);
        }
        Span(self.allowance().0.saturating_mul(3)).min(Span::days(3))
    }

    /// The time for the first turn or, with no clock, until the players are warned.
    pub(super) fn allowance(self) -> Span {
        match self {
            Pace::Live { bank, .. } => bank,
            Pace::PerTurn(turn) => turn,
            Pace::NoClock => IDLE_LIMIT,
        }
    }

    /// When to remind a player whose time ends at `deadline`, earliest first.
    pub(super) fn reminders(self, deadline: Time) -> Vec<Time> {
        let on_grid = |time: Time| Time(time.0 - time.0.rem_euclid(REMINDER_GRID.0));
        let began = deadline - self.allowance();
        match self {
            Pace::Live { .. } => Vec::new(),
            Pace::PerTurn(turn) if turn < Span::hours(4) => vec![deadline - Span(turn.0 / 3)],
            Pace::PerTurn(turn) => vec![
                on_grid(deadline - Span(turn.0 / 2)),
                on_grid(deadline - Span(turn.0 / 8)),
            ],
            Pace::NoClock => vec![
                on_grid(began + Span::days(2)),
                on_grid(began + Span::days(7)),
            ],
        }
    }
}

impl Default for Pace {
    fn default() -> Pace {
        Pace::PerTurn(Span::hours(48))
    }
}

impl From<Option<i64>> for Pace {
    fn from(number: Option<i64>) -> Pace {
        Pace::from_stored(number)
    }
}

impl From<Pace> for Option<i64> {
    fn from(pace: Pace) -> Option<i64> {
        pace.stored()
    }
}

impl sqlx::Type<Sqlite> for Pace {
    fn type_info() -> SqliteTypeInfo {
        <Option<i64> as sqlx::Type<Sqlite>>::type_info()
    }

    fn compatible(found: &SqliteTypeInfo) -> bool {
        <Option<i64> as sqlx::Type<Sqlite>>::compatible(found)
    }
}

impl Encode<'_, Sqlite> for Pace {
    fn encode_by_ref(&self, buffer: &mut SqliteArgumentsBuffer) -> Result<IsNull, BoxDynError> {
        Encode::<Sqlite>::encode(self.stored(), buffer)
    }
}

impl<'r> Decode<'r, Sqlite> for Pace {
    fn decode(value: SqliteValueRef<'r>) -> Result<Pace, BoxDynError> {
        Decode::<Sqlite>::decode(value).map(Pace::from_stored)
    }
}

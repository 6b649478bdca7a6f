//! The time allowed for a turn, and the times that follow from it.

use serde::{Deserialize, Serialize};

use super::time::{Span, Time};

/// How long a game with no clock may stand still before its players are warned.
const IDLE_LIMIT: Span = Span::days(30);
/// Slow games remind on the quarter hour, so that a player's reminders fall due together.
const REMINDER_GRID: Span = Span::minutes(15);

/// The time for each turn; `None` is no clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, sqlx::Type)]
#[sqlx(transparent)]
pub struct Pace(pub Option<Span>);

impl Pace {
    pub const NO_CLOCK: Pace = Pace(None);

    pub fn has_clock(self) -> bool {
        self.0.is_some()
    }

    /// How long an invitation stays open. It is short for a quick game, whose challenger would no
    /// longer be there to play it hours later.
    pub fn invitation_life(self) -> Span {
        Span(self.allowance().0.saturating_mul(3)).min(Span::days(3))
    }

    /// The time for one turn or, with no clock, until the players are warned.
    pub(super) fn allowance(self) -> Span {
        self.0.unwrap_or(IDLE_LIMIT)
    }

    /// When to remind a player whose time ends at `deadline`, earliest first.
    pub(super) fn reminders(self, deadline: Time) -> Vec<Time> {
        let on_grid = |time: Time| Time(time.0 - time.0.rem_euclid(REMINDER_GRID.0));
        let began = deadline - self.allowance();
        match self.0 {
            None => vec![
                on_grid(began + Span::days(2)),
                on_grid(began + Span::days(7)),
            ],
            Some(turn) if turn < Span::hours(4) => vec![deadline - Span(turn.0 / 3)],
            Some(turn) => vec![
                on_grid(deadline - Span(turn.0 / 2)),
                on_grid(deadline - Span(turn.0 / 8)),
            ],
        }
    }
}

impl Default for Pace {
    fn default() -> Pace {
        Pace(Some(Span::hours(48)))
    }
}

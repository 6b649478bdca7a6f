//! The things that can fall due on a game's clock.

/// What a timer has found to be due.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alarm {
    Remind,
    Overdue,
    Warn,
    /// Nobody answered the warning.
    Abandoned,
    /// The board has had nowhere to be shown for too long.
    Unplaced,
    /// The deadline of a league's round is near.
    RoundEnding,
    RoundOver,
}

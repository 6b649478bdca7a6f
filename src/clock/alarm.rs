//! The things that can fall due on a game's clock.

/// What a timer has found to be due.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alarm {
    /// The player on turn is to be reminded.
    Remind,
    /// A pause has run out. The clock runs again once the player on turn has been told.
    PauseOver,
    /// The deadline that the player on turn was told has come, but time has been given back since.
    DeadlineMoved,
    /// Before the player on turn is declared late, someone must find out whether they can still use
    /// the game's channel.
    CheckAccess,
    /// The time of the player on turn has run out.
    Overdue,
    /// Nothing has happened for so long that both players are warned that the game will close.
    ClosingSoon,
    /// Nothing has happened since that warning either.
    Abandoned,
    /// The clock has stood for too long, waiting for the player on turn to be shown the board.
    BoardUnavailable,
    /// The deadline of a league's round is near.
    RoundEnding,
    /// The deadline of a league's round has passed.
    RoundOver,
}

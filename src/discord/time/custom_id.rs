//! The custom ids of this feature's buttons and menus. A released form never changes.

use parse_display::{Display, FromStr};

use crate::ids::GameId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
pub enum TimeButton {
    #[display("late:{0}:{1}")]
    Late(GameId, LateChoice),
    /// The answer to "Are you sure?", for the choices that end the game.
    #[display("confirm-late:{0}:{1}")]
    ConfirmLate(GameId, LateChoice),
    #[display("pause:{0}:{1}")]
    AnswerPause(GameId, Consent),
    /// Asks how long a pause is to be.
    #[display("choose-pause:{0}")]
    ChoosePause(GameId),
    /// With the number of days, or 0 to end the pause.
    #[display("propose-pause:{0}:{1}")]
    ProposePause(GameId, u8),
}

/// What the waiting player decides once the clock has run out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
#[display(style = "kebab-case")]
pub enum LateChoice {
    Claim,
    Extend,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
#[display(style = "kebab-case")]
pub enum Consent {
    Agree,
    Refuse,
}

//! The custom ids of this feature's buttons and menus. A released form never changes.

use parse_display::{Display, FromStr};

use crate::ids::GameId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
pub enum TimeButton {
    #[display("late:{0}:{1}")]
    Late(GameId, Ruling),
    #[display("pause:{0}:{1}")]
    Pause(GameId, Consent),
}

/// What the waiting player decides once the clock has run out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
#[display(style = "kebab-case")]
pub enum Ruling {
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

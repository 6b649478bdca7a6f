//! The custom ids of this feature's buttons and menus. A released form never changes.

use parse_display::{Display, FromStr};

use crate::ids::GameId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
pub enum ComputerButton {
    #[display("hint:{0}")]
    Hint(GameId),
    #[display("review:{0}")]
    Review(GameId),
}

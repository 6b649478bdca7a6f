//! The custom ids of this feature's buttons and menus. A released form never changes.

use parse_display::{Display, FromStr};

use crate::discord::table::{Ply, Stamp};
use crate::ids::GameId;
use crate::rules::Seat;

/// The buttons of practice, none of which waits for the computer to think.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
pub enum PracticeButton {
    /// Starts a game against the computer from a position of a game that has ended, in that seat.
    #[display("continue:{0}:{1}:{2}")]
    PlayOn(GameId, Ply, Seat),
    #[display("take-back:{0}:{1}")]
    TakeBack(GameId, Stamp),
    /// Says who allows hints in a casual game.
    #[display("hints:{0}")]
    HintTerms(GameId),
    #[display("hints:{0}:{1}")]
    AllowHints(GameId, bool),
}

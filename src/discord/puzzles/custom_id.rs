//! The custom ids of this feature's buttons and menus. A released form never changes.

use parse_display::{Display, FromStr};

use crate::discord::table::TableButton;
use crate::ids::PuzzleId;
use crate::rules::RuleSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
pub enum PuzzleButton {
    /// Always today's, whichever day's post it is on.
    #[display("puzzle:daily")]
    Daily,
    #[display("puzzle:rated:{0}")]
    Rated(RuleSet),
    #[display("puzzle:mistake")]
    Mistake,
    #[display("puzzle:solution:{0}")]
    Solution(PuzzleId),
    #[display("{0}")]
    Table(TableButton<PuzzleKey>),
}

/// Says which puzzle a board's buttons belong to. How far its solver has come is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
#[display("puzzle.{0}")]
pub struct PuzzleKey(pub PuzzleId);

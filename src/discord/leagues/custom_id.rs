//! The custom ids of this feature's buttons and menus. A released form never changes.

use parse_display::{Display, FromStr};

use crate::ids::{LeagueId, PlayerId};
use crate::league::Ruling;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
#[display("league:{0}:{1}")]
pub struct LeagueButton(pub LeagueId, pub LeagueControl);

/// A league's buttons. Pages count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
#[display(style = "kebab-case")]
pub enum LeagueControl {
    Join,
    /// Leaves before the start; after it, asks whether to withdraw.
    Leave,
    Withdraw,
    Cancel,
    #[display("standings:{0}")]
    Standings(u16),
    #[display("games:{0}")]
    Games(u16),
    #[display("record:{0}")]
    Record(u16),
    Export,
    /// Confirms a ruling on the pairing at this position. The last number is the fingerprint of what
    /// the question said that the ruling would do.
    #[display("rule:{0}:{1}:{2}")]
    Rule(usize, Ruling, u64),
    CheckIn,
    /// Starts without those who have yet to check in.
    Start,
    /// The menu of users to enter.
    Add,
    #[display("remove:{0}")]
    Remove(PlayerId),
    #[display("reinstate:{0}")]
    Reinstate(PlayerId),
    /// The cross table or, in a knockout, the bracket.
    #[display("results:{0}")]
    Results(u16),
    /// The menus that lead to a division's page of the standings, and of the cross table.
    PickStandings,
    PickResults,
    Terms,
    #[display("seasons:{0}")]
    Seasons(u16),
    PickSeason,
}

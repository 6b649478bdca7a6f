//! The custom ids of this feature's buttons and menus. A released form never changes.

use parse_display::{Display, FromStr};

use crate::ids::{GameId, PlayerId};
use crate::rating::Metric;
use crate::service::ladder::Page;
use crate::service::{DraftId, HistoryFilter};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
pub enum LadderButton {
    /// A page of a leaderboard, in the season of that number.
    #[display("ladder:{0}:{1}:{2}")]
    Ladder(u32, Metric, Page),
    #[display("boards:{0}")]
    PickMetric(u32),
    /// The menu of one record's rule sets. Its values are metrics too.
    #[display("rule-sets:{0}")]
    PickRuleSet(u32),
    #[display("seasons:{0}")]
    PickSeason(Metric),
    /// Leads from the ladder of all servers back to the server's current season.
    #[display("this-server:{0}")]
    ServerLadder(Metric),
    /// A page of a leaderboard of all servers.
    #[display("all-servers:{0}:{1}")]
    CommonLadder(Metric, Page),
    #[display("all-servers:pick")]
    PickCommonMetric,
    #[display("all-servers:rule-sets")]
    PickCommonRuleSet,
    /// A player's profile on the ladder of all servers, with their record against the second.
    #[display("all-servers-profile:{0}:{1}")]
    CommonProfile(PlayerId, PlayerId),
    #[display("end-season:{0}")]
    EndSeason(u32),
    #[display("history:{0}:{1}")]
    History(HistoryFilter, u32),
    /// Confirms `/ladder void`.
    #[display("void:{0}:{1}")]
    Void(GameId, DraftId),
}

/// The menu under a list of finished games. Each option's value is a game, which opens in a review.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
#[display("history:pick")]
pub struct FinishedGameMenu;

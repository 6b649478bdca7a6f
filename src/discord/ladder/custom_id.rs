//! The custom ids of this feature's buttons and menus. A released form never changes.

use parse_display::{Display, FromStr};

use crate::discord::table::Ply;
use crate::ids::GameId;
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
    #[display("seasons:{0}")]
    PickSeason(Metric),
    #[display("end-season:{0}")]
    EndSeason(u32),
    #[display("history:{0}:{1}")]
    History(HistoryFilter, u32),
    #[display("history:pick")]
    PickReplay,
    /// A finished game after that many moves.
    #[display("replay:{0}:{1}")]
    Replay(GameId, Ply),
    #[display("jump:{0}")]
    PickMove(GameId),
    #[display("record:{0}")]
    Record(GameId),
    /// Confirms `/ladder void`.
    #[display("void:{0}:{1}")]
    Void(GameId, DraftId),
}

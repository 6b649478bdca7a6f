//! The custom ids of this feature's buttons and menus. A released form never changes.

use parse_display::{Display, FromStr};

use crate::discord::interaction::choices::{ModeChoice, PaceChoice};
use crate::discord::invitations::{BoardChoice, Chosen};
use crate::ids::{GameId, SeekId};
use crate::rules::RuleSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
pub enum QueueButton {
    /// Goes on with `/duel find`, once its caller has agreed to share their name.
    #[display("queue:join:{0}")]
    Join(FindOptions),
    #[display("queue:refresh")]
    Refresh,
    /// A menu of other players' seeks.
    #[display("queue:take")]
    TakeSeat,
    /// A menu of the computer's levels.
    #[display("queue:computer")]
    PlayComputer,
    #[display("queue:confirm:{0}")]
    Confirm(SeekId),
    #[display("queue:cancel:{0}")]
    Cancel(SeekId),
    #[display("block:{0}:ask")]
    AskToBlock(GameId),
    #[display("block:{0}:yes")]
    Block(GameId),
    #[display("block:{0}:lift")]
    Unblock(GameId),
}

/// The options of a `/duel find`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
#[display("{pace}:{mode}:{rules}:{board}")]
pub struct FindOptions {
    pub pace: Chosen<PaceChoice>,
    pub mode: Chosen<ModeChoice>,
    pub rules: RuleSet,
    pub board: Chosen<BoardChoice>,
}

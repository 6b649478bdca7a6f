//! The custom ids of this feature's buttons and menus. A released form never changes.

use parse_display::{Display, FromStr};

use crate::ids::GameId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
pub enum InvitationButton {
    #[display("accept:{0}")]
    Accept(GameId),
    #[display("decline:{0}")]
    Decline(GameId),
    #[display("withdraw:{0}")]
    Withdraw(GameId),
    #[display("rematch:{0}")]
    Rematch(GameId),
}

//! The custom ids of this feature's buttons and menus. A released form never changes.

use parse_display::{Display, FromStr};

use crate::ids::GameId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
pub enum GameListButton {
    /// A page of `/games`.
    #[display("games:{0}")]
    Games(u16),
    /// The menu of `/games`; each option's value is a game.
    #[display("games:pick")]
    PickGame,
    #[display("bring:{0}")]
    Bring(GameId),
}

//! The custom ids of this feature's buttons and menus. A released form never changes.

use parse_display::{Display, FromStr};

use crate::ids::GameId;
use crate::rules::{Action, Card, Chamber, Wonder};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
pub enum TableButton {
    #[display("hand:{0}")]
    Hand(GameId),
    #[display("hand:{0}:card:{1}")]
    Card(GameId, Card),
    #[display("hand:{0}:wonder:{1}")]
    Wonder(GameId, Wonder),
    /// The Pantheon or the senate, on a turn in which a move can begin there.
    #[display("hand:{0}:{1}")]
    Area(GameId, Area),
    /// The first part of a choice that has two. It commits to nothing.
    #[display("hand:{0}:part:{1}")]
    FirstPart(GameId, FirstPart),
    /// The numbered menu of first parts; each option's value is one.
    #[display("hand:{0}:parts:{1}")]
    FirstPartMenu(GameId, u8),
    #[display("look:{0}:{1}")]
    Look(GameId, Look),

    #[display("play:{0}:{1}:{2}")]
    Play(GameId, Ply, Action),
    /// The numbered menu of a long choice; each option's value is a move.
    #[display("play:{0}:{1}:menu:{2}")]
    PlayMenu(GameId, Ply, u8),
    /// Stands in for `Play` for those who confirm every move.
    #[display("ask:{0}:{1}:{2}")]
    Ask(GameId, Ply, Action),
    #[display("ask:{0}:{1}:menu:{2}")]
    AskMenu(GameId, Ply, u8),
    /// Stands in for `Play` where the move would hand the opponent the win.
    #[display("hand:{0}:ask:{1}:{2}")]
    Warn(GameId, Ply, Action),
    #[display("hand:{0}:ask:{1}:menu:{2}")]
    WarnMenu(GameId, Ply, u8),

    /// Asks whether to resign.
    #[display("leave:{0}")]
    Leave(GameId),
    #[display("resign:{0}")]
    Resign(GameId),
}

impl TableButton {
    pub fn game(self) -> GameId {
        match self {
            TableButton::Hand(game)
            | TableButton::Card(game, _)
            | TableButton::Wonder(game, _)
            | TableButton::Area(game, _)
            | TableButton::FirstPart(game, _)
            | TableButton::FirstPartMenu(game, _)
            | TableButton::Look(game, _)
            | TableButton::Play(game, ..)
            | TableButton::PlayMenu(game, ..)
            | TableButton::Ask(game, ..)
            | TableButton::AskMenu(game, ..)
            | TableButton::Warn(game, ..)
            | TableButton::WarnMenu(game, ..)
            | TableButton::Leave(game)
            | TableButton::Resign(game) => game,
        }
    }

    /// The game, if this is one of the taps that a move takes.
    pub fn game_to_move_in(self) -> Option<GameId> {
        match self {
            TableButton::Look(..) | TableButton::Leave(_) | TableButton::Resign(_) => None,
            _ => Some(self.game()),
        }
    }
}

/// The number of moves made when a panel was drawn. A move from an older panel is refused.
pub type Ply = usize;

/// The views of a game that anyone may open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
#[display(style = "kebab-case")]
pub enum Look {
    Cities,
    Discards,
    /// The latest page of the log.
    Log,
    #[display("log:{0}")]
    LogPage(u8),
    Unseen,
    Text,
    #[display("{0}")]
    Area(Area),
}

/// The part of the table that an expansion adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
#[display(style = "kebab-case")]
pub enum Area {
    Pantheon,
    Senate,
}

/// What is chosen first where a choice has two parts, such as Isis's wonder before her card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
#[display("{0}")]
pub enum FirstPart {
    Wonder(Wonder),
    Card(Card),
    Chamber(Chamber),
}

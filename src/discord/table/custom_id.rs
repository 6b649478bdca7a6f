//! The custom ids of this feature's buttons and menus. A released form never changes.

use parse_display::{Display, FromStr};

use crate::ids::GameId;
use crate::rules::{Action, Card, Chamber, Wonder};

/// `K` says which position is meant: a hosted game's id, or the key of a
/// [`Position`](super::Position). Its text form has no colon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
pub enum TableButton<K = GameId> {
    #[display("hand:{0}")]
    Hand(K),
    /// Leads from a panel back to a private board.
    #[display("hand:{0}:board")]
    Board(K),
    #[display("hand:{0}:card:{1}")]
    Card(K, Card),
    #[display("hand:{0}:wonder:{1}")]
    Wonder(K, Wonder),
    /// The Pantheon or the senate, on a turn in which a move can begin there.
    #[display("hand:{0}:{1}")]
    Area(K, Area),
    /// The first part of a choice that has two. It commits to nothing.
    #[display("hand:{0}:part:{1}")]
    FirstPart(K, FirstPart),
    /// The numbered menu of first parts; each option's value is one.
    #[display("hand:{0}:parts:{1}")]
    FirstPartMenu(K, u8),
    #[display("look:{0}:{1}")]
    Look(K, Look),

    #[display("play:{0}:{1}:{2}")]
    Play(K, Stamp, Action),
    /// The numbered menu of a long choice; each option's value is a move.
    #[display("play:{0}:{1}:menu:{2}")]
    PlayMenu(K, Stamp, u8),
    /// Stands in for `Play` for those who confirm every move.
    #[display("ask:{0}:{1}:{2}")]
    Ask(K, Stamp, Action),
    #[display("ask:{0}:{1}:menu:{2}")]
    AskMenu(K, Stamp, u8),
    /// Stands in for `Play` where the move would hand the opponent the win.
    #[display("hand:{0}:ask:{1}:{2}")]
    Warn(K, Stamp, Action),
    #[display("hand:{0}:ask:{1}:menu:{2}")]
    WarnMenu(K, Stamp, u8),

    /// Asks whether to resign.
    #[display("leave:{0}")]
    Leave(K),
    #[display("resign:{0}")]
    Resign(K),
}

impl<K> TableButton<K> {
    pub fn key(self) -> K {
        match self {
            TableButton::Hand(key)
            | TableButton::Board(key)
            | TableButton::Card(key, _)
            | TableButton::Wonder(key, _)
            | TableButton::Area(key, _)
            | TableButton::FirstPart(key, _)
            | TableButton::FirstPartMenu(key, _)
            | TableButton::Look(key, _)
            | TableButton::Play(key, ..)
            | TableButton::PlayMenu(key, ..)
            | TableButton::Ask(key, ..)
            | TableButton::AskMenu(key, ..)
            | TableButton::Warn(key, ..)
            | TableButton::WarnMenu(key, ..)
            | TableButton::Leave(key)
            | TableButton::Resign(key) => key,
        }
    }
}

impl TableButton {
    /// The game, if this is one of the taps that a move takes.
    pub fn game_to_move_in(self) -> Option<GameId> {
        match self {
            TableButton::Look(..) | TableButton::Leave(_) | TableButton::Resign(_) => None,
            _ => Some(self.key()),
        }
    }
}

/// A number of moves made.
pub type Ply = usize;

/// Tells apart the positions of one game: it is the ply, unless moves were taken back. A move from a
/// panel with another stamp than the game's is refused.
pub type Stamp = usize;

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

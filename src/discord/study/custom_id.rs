//! The custom ids of this feature's buttons and menus. A released form never changes.

use parse_display::{Display, FromStr};

use crate::discord::ladder::FinishedGameMenu;
use crate::discord::table::{Ply, TableButton};
use crate::ids::GameId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
pub enum StudyButton {
    #[display("review:{0}")]
    Summary(GameId),
    #[display("{0}")]
    PickGame(FinishedGameMenu),
    /// A finished game after that many moves.
    #[display("replay:{0}:{1}")]
    Step(GameId, Ply),
    /// The same as `Step`. Two buttons of a message may not share an id.
    #[display("study:{0}:{1}:turning-point")]
    TurningPoint(GameId, Ply),
    #[display("jump:{0}")]
    PickStep(GameId),
    #[display("study:{0}:{1}:rank:{2}")]
    Ranking(GameId, Ply, Rank),
    #[display("study:{0}:{1}:pick")]
    PickRanked(GameId, Ply),
    #[display("study:{0}:{1}:share")]
    Share(GameId, Ply),
    #[display("{0}")]
    Attempt(TableButton<AttemptKey>),
    #[display("record:{0}")]
    Download(GameId),

    #[display("hint:{0}")]
    Hint(GameId),
    #[display("hint:{0}:rank:{1}")]
    HintRanking(GameId, Rank),
    #[display("hint:{0}:pick")]
    PickHinted(GameId),
}

impl StudyButton {
    /// Whether the answer usually waits for the computer to think.
    pub fn is_slow(self) -> bool {
        matches!(
            self,
            StudyButton::Summary(_)
                | StudyButton::PickGame(_)
                | StudyButton::Ranking(_, _, 0)
                | StudyButton::Hint(_)
        )
    }
}

/// A move's place in a ranking, from 0.
pub type Rank = usize;

/// The position of a finished game in which someone is looking for the best move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
#[display("try.{game}.{ply}")]
pub struct AttemptKey {
    pub game: GameId,
    pub ply: Ply,
}

//! The custom ids of this feature's buttons and menus. A released form never changes.

use parse_display::{Display, FromStr};

use crate::discord::table::TableButton;
use crate::service::learn::{Exercise, Lesson};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
pub enum LearnButton {
    #[display("learn:lessons")]
    Overview,
    /// Opens a lesson where the player left it.
    #[display("learn:lesson:{0}")]
    Lesson(Lesson),
    #[display("learn:exercise:{0}")]
    Exercise(Exercise),
    /// Starts a game against the weakest computer.
    #[display("learn:play")]
    FirstGame,
    #[display("{0}")]
    Table(TableButton<ExerciseKey>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
#[display("learn-{0}")]
pub struct ExerciseKey(pub Exercise);

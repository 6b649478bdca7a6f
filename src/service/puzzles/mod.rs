//! Puzzles: the daily one and its post, rated ones, and those made from a player's own mistakes.

mod daily;
mod daily_post;
mod loaded;
mod mistakes;
mod rated;
mod solving;

pub use daily::{daily, daily_or_rated};
pub use daily_post::{
    DailyPost, DailyPuzzle, OldDailyPost, begin_due_days, follow_settings,
    redraw_daily_posts_naming,
};
pub use loaded::PuzzleView;
pub use mistakes::own_mistake;
pub use rated::rated;
pub use solving::{Judged, give_up, play, resume};

pub use crate::store::puzzles::attempts::{AttemptState, PuzzleKind};
pub use crate::store::puzzles::daily_posts::DailySolver;

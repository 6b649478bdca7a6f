//! The course of `/learn`: its lessons, the judging of a move in one, and each player's progress.

mod attempt;
mod course;
mod exercises;
mod progress;
#[cfg(test)]
mod tests;

pub use attempt::{Attempt, attempt};
pub use course::Lesson;
pub use exercises::{Exercise, SetPosition};
pub use progress::{Progress, is_first_timer, progress};

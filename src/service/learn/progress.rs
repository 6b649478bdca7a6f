//! How far a player has come.

use super::course::Lesson;
use super::exercises::Exercise;
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::Result;
use crate::store::{game_lists, solved_exercises};

pub struct Progress {
    solved: Vec<Exercise>,
}

impl Progress {
    pub fn solved_in(&self, lesson: Lesson) -> usize {
        lesson
            .exercises()
            .iter()
            .filter(|it| self.solved.contains(it))
            .count()
    }

    /// Nothing, once the lesson is done.
    pub fn next_in(&self, lesson: Lesson) -> Option<Exercise> {
        lesson
            .exercises()
            .iter()
            .copied()
            .find(|it| !self.solved.contains(it))
    }

    /// Nothing, once the base course is done.
    pub fn next_in_base_course(&self) -> Option<Exercise> {
        Lesson::base_course().find_map(|lesson| self.next_in(lesson))
    }
}

pub async fn progress(service: &Service, caller: &Caller) -> Result<Progress> {
    let names = solved_exercises::of(&mut *service.db.read().await?, caller.user.id).await?;
    // An exercise that has left the course no longer counts.
    let solved = names.iter().filter_map(|name| name.parse().ok()).collect();
    Ok(Progress { solved })
}

/// Whether the caller has yet to finish a game.
pub async fn is_first_timer(service: &Service, caller: &Caller) -> Result<bool> {
    let mut tx = service.db.read().await?;
    Ok(!game_lists::has_finished(&mut tx, caller.user.id, 1).await?)
}

//! Judging a move in an exercise.

use super::exercises::{Exercise, SetPosition};
use crate::rules::{Action, Move};
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::Result;
use crate::service::refusal::Refusal;
use crate::store::{players, solved_exercises};

pub enum Attempt {
    Right {
        after: SetPosition,
        /// The next exercise, if it begins in the very position that the move has left.
        sequel: Option<Exercise>,
    },
    Wrong {
        /// What the move would have led to.
        after: SetPosition,
        /// Whether it discarded the card that was to be built.
        wasted_right_card: bool,
    },
}

/// A move that solves the exercise is stored as progress. Nothing is stored for any other.
pub async fn attempt(
    service: &Service,
    caller: &Caller,
    exercise: Exercise,
    action: Action,
) -> Result<Attempt> {
    let mut game = exercise.game()?;
    game.act(action).map_err(Refusal::Illegal)?;
    let after = SetPosition::of(&game);
    if !exercise.is_solved_by(action) {
        let wasted_right_card = matches!(action, Action::Public(Move::Discard(card)) if exercise.is_solved_by(Move::Build(card).into()));
        return Ok(Attempt::Wrong {
            after,
            wasted_right_card,
        });
    }

    let sequel = match exercise.next() {
        Some(next) if next.game()? == game => Some(next),
        _ => None,
    };
    let mut tx = service.db.write().await?;
    players::register(&mut tx, &caller.user).await?;
    solved_exercises::add(&mut tx, caller.user.id, &exercise.to_string()).await?;
    service.commit(tx).await?;
    Ok(Attempt::Right { after, sequel })
}

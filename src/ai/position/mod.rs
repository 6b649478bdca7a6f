//! What the search asks of a position, under any rule set.
//!
//! There are two kinds. A [`State`] is small and quick, but plays only the base game. An
//! [`Outlook`](crate::rules::Outlook) plays the expansions, and guesses their secrets.

mod base;
mod expansions;

use std::hash::Hash;
use std::ops::Deref;

use rand::Rng;

use super::features::Features;
use crate::rules::{Action, Outcome, State, Table, View};

/// A position that holds only what one seat knows, and that can be played on.
pub trait Position: Clone + Hash + Send + Sync {
    type Move: Copy + Eq + Into<Action>;
    type Moves: Deref<Target = [Self::Move]>;

    /// The position of the player who decides.
    fn of(view: &View) -> Self;

    /// The position of a player who waits, had they guessed the deciding player's options right.
    #[cfg(feature = "trainer")]
    fn awaiting(view: &View, deciding: &View) -> Self;

    fn table(&self) -> &Table;

    /// The moves worth searching, which leaves out any that another stands for. There are none once
    /// the game is over.
    fn moves(&self) -> Self::Moves;

    /// The move that stands for a legal action.
    fn representative(&self, action: Action) -> Action;

    /// Plays a legal action to its outcome of that number, and returns how many outcomes it has.
    /// The count can differ between outcomes, and the largest then covers them all.
    fn play(&mut self, action: Action, seed: u64, number: u32) -> u32;

    /// A move that ends the game by supremacy, with no further choice.
    fn winning_move(&self) -> Option<Action>;

    /// Replaces the features of the position with those of this running game.
    fn describe(&self, features: &mut Features);

    /// Replaces the policy features with those of its moves.
    fn describe_moves(&self, moves: &[Self::Move], features: &mut Features);

    /// The position, if it is one of the base game. Only there are the odds of every outcome known,
    /// so that an ending can be solved.
    fn as_base(&self) -> Option<&State>;

    /// Plays uniformly random moves to the end of the game.
    fn random_playout(&self, rng: &mut impl Rng) -> Option<Outcome>;
}

/// Evaluates an expression with the deciding player's position, of the kind that their rule set
/// needs. It is a macro because a closure cannot be generic over the two kinds.
macro_rules! with_position {
    ($view:expr, |$position:ident| $body:expr) => {{
        use $crate::ai::position::Position;
        if $view.table().rules().is_base() {
            let $position = &<$crate::rules::State as Position>::of($view);
            $body
        } else {
            let $position = &<$crate::rules::Outlook as Position>::of($view);
            $body
        }
    }};
}
pub(super) use with_position;

//! The board game itself, with no input, output, time or display text.
//!
//! Three types tell apart who may know what:
//!
//! - a [`Table`] is what a spectator sees, and holds no secret;
//! - a [`State`] adds what only the deciding player knows, and is what a search copies and plays on;
//! - a [`Game`] holds the secret [`Deal`] and the moves made so far.
//!
//! ```
//! use duelbot::rules::{Deal, Game, Seat};
//!
//! let mut game = Game::new(Deal::shuffled(7));
//! while let Some(&first) = game.state().legal_moves().first() {
//!     game.play(first)?;
//! }
//!
//! let table = game.table();
//! let outcome = table.outcome().expect("a game with no legal move is over");
//! println!("{:?} wins by {}", outcome.winner, outcome.by);
//! println!("the first seat has {} points", table.score(Seat::First).total());
//! # Ok::<(), duelbot::rules::IllegalMove>(())
//! ```

mod components;
mod deal;
mod game;
mod legal;
mod moves;
mod position;
mod random;
mod resolve;
mod state;

#[cfg(test)]
pub(crate) mod tests;

pub use components::{
    Age, Back, Card, Colour, Cost, Counted, Effect, Material, Resource, Resources, Seat, Slot,
    Slots, Symbol, Token, Whose, Wonder,
};
pub use deal::{Deal, DealError};
pub use game::{Game, Step};
pub use moves::{Event, IllegalMove, Income, Loss, Move, Moves, ParseMoveError};
pub use position::{Bill, City, Outcome, Phase, Place, Score, Structure, Table, Track, Victory};
pub(crate) use random::below;
pub use resolve::Dealer;
pub use state::State;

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

mod card;
mod card_faces;
mod city;
mod deal;
mod effect;
mod event;
mod game;
mod layout;
mod legal;
mod military;
mod moves;
mod payment;
mod random;
mod resolve;
mod resource;
mod score;
mod seat;
mod state;
mod structure;
mod table;
mod token;
mod wonder;

#[cfg(test)]
pub(crate) mod tests;

pub use card::{Age, Back, Card, Colour};
pub use city::City;
pub use deal::{Deal, DealError, Dealer};
pub use effect::{Counted, Effect, Symbol, Whose};
pub use event::{Event, Income, Loss};
pub use game::{Game, Step};
pub use layout::{Slot, Slots};
pub use legal::IllegalMove;
pub use military::Track;
pub use moves::{Move, Moves, ParseMoveError};
pub use payment::Bill;
pub(crate) use random::below;
pub use resource::{Cost, Material, Resource, Resources};
pub use score::{Outcome, Score, Victory};
pub use seat::Seat;
pub use state::State;
pub use structure::{Place, Structure};
pub use table::{Phase, Table};
pub use token::Token;
pub use wonder::Wonder;

//! The board game itself, with no input, output, time or display text.
//!
//! These types tell apart who may know what:
//!
//! - a [`Table`] is what a spectator sees, and a [`Step`] is a move as a spectator sees it;
//! - a [`View`] adds what one player has been shown in private;
//! - a [`State`] is the deciding player's view of a base game, in a form that a search can copy and
//!   play on quickly;
//! - a [`Game`] holds the secret [`Deal`] and every [`Action`] taken so far.
//!
//! A [`RuleSet`] says which expansions a game uses. [`Card`], [`Wonder`] and [`Token`] list the
//! components of all of them, and [`RuleSet::cards`], [`RuleSet::wonders`] and [`RuleSet::tokens`]
//! those of one rule set. [`View`] has an example with expansions; this is the base game:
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
mod game;
mod hidden;
mod legal;
mod moves;
mod outlook;
mod position;
mod random;
mod resolve;
mod state;
mod view;
mod world;

#[cfg(test)]
pub(crate) mod tests;

pub use components::{
    Age, Back, Card, Colour, Cost, Counted, Effect, Expansion, Material, ParseRuleSetError,
    Resource, Resources, RuleSet, Seat, Slot, Slots, Symbol, Token, Whose, Wonder,
};
pub use game::{Game, Step};
pub use hidden::{Deal, DealError, Dealer};
pub use moves::{Action, Event, IllegalMove, Income, Loss, Move, Moves, ParseMoveError};
pub use position::{Bill, City, Outcome, Phase, Place, Score, Structure, Table, Track, Victory};
pub use state::State;
pub use view::View;

// The details of the expansions stay inside this crate, where they can still change.
pub(crate) use components::{
    CardToken, Chamber, Conspiracy, Decree, Divinity, ExpansionEffect, MilitaryToken, Mythology,
    Offering, Section, Space,
};
pub(crate) use hidden::{Draws, Hidden, Memory, split_mix};
pub(crate) use moves::{DeckEnd, ExpansionEvent, ExpansionMove, SecretMove};
pub(crate) use outlook::Outlook;
pub(crate) use position::{
    Choice, ConspiracyStatus, Pantheon, Senate, SpaceContent, TEMPLE_POINTS,
};
pub(crate) use random::below;
pub(crate) use world::World;

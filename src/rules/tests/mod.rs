//! A test for each rule, on positions built for it, and properties of random games.

mod ages;
mod components;
mod dealers;
mod draft;
pub mod expansions;
mod military;
mod paying;
mod perft;
mod position;
mod properties;
mod random;
mod science;
mod scoring;
mod turns;
mod visibility;
mod wonders;

pub mod prelude {
    pub use enumset::EnumSet;

    pub use super::position::{ME, Position, RIVAL, drafted};
    pub use crate::rules::Move::{Build, Destroy, Discard, Pick, Revive, Start};
    pub use crate::rules::{
        Age, Back, Card, Colour, Deal, Event, Game, IllegalMove, Move, Outcome, Phase, Place, Seat,
        Slots, Table, Token, Victory, Wonder,
    };
    pub use crate::rules::{Card::*, Token::*, Wonder::*};
}

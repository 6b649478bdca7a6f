//! What comes in the box, and what is printed on it.

mod age;
mod card;
mod card_faces;
mod card_lookup;
mod colour;
mod effect;
mod layout;
mod resource;
mod seat;
mod token;
mod wonder;

pub use age::Age;
pub use card::{Back, Card};
pub use colour::Colour;
pub use effect::{Counted, Effect, Symbol, Whose};
pub(super) use layout::nth_bit;
pub use layout::{Slot, Slots};
pub use resource::{Cost, Material, Resource, Resources};
pub use seat::Seat;
pub use token::Token;
pub use wonder::Wonder;

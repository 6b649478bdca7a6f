//! What lies hidden, and what each player remembers of it.

mod arrangement;
mod belief;
mod deal;
mod deal_check;
mod dealer;
mod draws;
mod guesser;
mod memory;
mod revealed;
mod secrets;
mod shuffle;
mod stand_ins;

pub(super) use belief::Belief;
pub use deal::Deal;
pub use deal_check::DealError;
pub use dealer::Dealer;
pub(super) use dealer::{draw_allowed, draw_box_tokens, draw_second_offer};
pub use draws::{Draws, split_mix};
pub(super) use guesser::Guesser;
pub use memory::Memory;
pub use revealed::Hidden;
pub(super) use secrets::Secrets;

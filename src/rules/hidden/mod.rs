//! What lies hidden, and what each player remembers of it.

mod belief;
mod deal;
mod deal_check;
mod dealer;
mod memory;
mod revealed;
mod secrets;
mod shuffle;
mod stand_ins;

pub use deal::Deal;
pub use deal_check::DealError;
pub use dealer::Dealer;
pub(super) use dealer::{draw_allowed, draw_box_tokens, draw_second_offer};
pub use memory::Memory;
pub use revealed::Hidden;
pub(super) use secrets::Secrets;

//! The trait through which a position asks for what lies hidden.

use crate::rules::components::{Card, Slot, Slots, Token, Wonder};
use crate::rules::position::Table;

/// Says what is hidden, at the moment when it comes to light. A real game asks its [`Deal`](crate::rules::Deal);
/// a search draws from what the table has not seen.
pub trait Dealer {
    /// The four wonders of the draft's second round.
    fn second_offer(&mut self, table: &Table) -> [Wonder; 4];

    /// The three slots of age III that hold guilds.
    fn guild_slots(&mut self) -> Slots;

    /// The face-down card in a slot of the table's structure.
    fn card(&mut self, table: &Table, slot: Slot) -> Card;

    /// The three tokens that the Great Library draws.
    fn box_tokens(&mut self, table: &Table) -> [Token; 3];
}

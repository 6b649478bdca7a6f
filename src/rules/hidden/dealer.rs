//! The trait through which a position asks for what lies hidden.

use std::iter::repeat_with;

use enumset::{EnumSet, EnumSetType};

use crate::rules::components::{Card, Slot, Slots, Token, Wonder};
use crate::rules::position::Table;

/// Says what is hidden, at the moment when it comes to light. A real game asks its [`Deal`](crate::rules::Deal);
/// a search draws from what the table has not seen.
///
/// A wonder or token that the table's rule set does not use is passed over, and the dealer is asked
/// again. So a dealer that draws from all the variants of [`Wonder`] or [`Token`] still deals a
/// base game.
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

pub fn draw_second_offer(dealer: &mut impl Dealer, table: &Table) -> [Wonder; 4] {
    let undrafted = table.rules().wonders() - table.drafted_wonders();
    draw_allowed(table.rules().wonders(), undrafted, || {
        dealer.second_offer(table)
    })
}

pub fn draw_box_tokens(dealer: &mut impl Dealer, table: &Table) -> [Token; 3] {
    draw_allowed(table.rules().tokens(), table.boxed_tokens(), || {
        dealer.box_tokens(table)
    })
}

/// Returns the first draw if all of it is `in_use`. Otherwise it keeps what is `available` of that
/// draw and of further ones.
pub fn draw_allowed<T: EnumSetType, const N: usize>(
    in_use: EnumSet<T>,
    available: EnumSet<T>,
    mut draw: impl FnMut() -> [T; N],
) -> [T; N] {
    /// A draw that is not random gives the same for ever. After this many, any items will do.
    const MOST_REDRAWS: usize = 20;

    let first = draw();
    if first.iter().all(|&it| in_use.contains(it)) {
        return first;
    }
    let redraws = repeat_with(draw).take(MOST_REDRAWS).flatten();
    let candidates = first.into_iter().chain(redraws).chain(available);
    let mut left = available;
    let mut kept = candidates.filter(|&it| left.remove(it));
    [(); N].map(|()| kept.next().expect("every rule set has enough components"))
}

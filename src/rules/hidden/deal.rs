//! The secret shuffle.

use std::fmt;

use super::Dealer;
use crate::rules::components::{
    Age, Back, Card, Conspiracy, Decree, Divinity, Mythology, Offering, RuleSet, Slot, Slots,
    Token, Wonder,
};
use crate::rules::position::Table;

/// Where everything lies at the start of a game. Its `Debug` form shows none of it.
///
/// ```
/// use duelbot::rules::Deal;
///
/// assert_eq!(Deal::shuffled(7), Deal::shuffled(7));
/// assert_ne!(Deal::shuffled(7), Deal::shuffled(8));
/// assert_eq!(format!("{:?}", Deal::shuffled(7)), "Deal { .. }");
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Deal {
    pub(crate) rules: RuleSet,
    pub(crate) wonders: [Wonder; 8],
    pub(crate) tokens: [Token; 5],
    /// The other progress tokens, in the order of the game's first draw from the box.
    pub(crate) boxed: Vec<Token>,
    /// Each age's cards, by slot.
    pub(crate) ages: [Vec<Card>; 3],

    // These are empty without Pantheon.
    /// The order of the box for the second, third and fourth draw.
    pub(crate) reshuffles: Vec<Vec<Token>>,
    /// The mythology tokens of age I, by rising slot.
    pub(crate) mythology: Vec<Mythology>,
    /// The offerings of age II, by rising slot.
    pub(crate) offerings: Vec<Offering>,
    /// A deck for each mythology, top first.
    pub(crate) divinities: Vec<Vec<Divinity>>,

    // These are empty without Agora.
    /// By chamber.
    pub(crate) decrees: Vec<Decree>,
    /// The deck, top first.
    pub(crate) conspiracies: Vec<Conspiracy>,
}

impl Deal {
    pub(super) const RESHUFFLES: usize = 3;

    /// The rules for which it was dealt.
    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// A deal with none of the expansions' own parts. Nothing is checked.
    pub(crate) fn with_base_parts(
        rules: RuleSet,
        wonders: [Wonder; 8],
        tokens: [Token; 5],
        boxed: Vec<Token>,
        ages: [Vec<Card>; 3],
    ) -> Deal {
        Deal {
            rules,
            wonders,
            tokens,
            boxed,
            ages,
            reshuffles: Vec::new(),
            mythology: Vec::new(),
            offerings: Vec::new(),
            divinities: Vec::new(),
            decrees: Vec::new(),
            conspiracies: Vec::new(),
        }
    }

    /// The wonders of the draft's first round.
    pub(in crate::rules) fn first_offer(&self) -> [Wonder; 4] {
        part(&self.wonders, 0)
    }
}

impl Dealer for &Deal {
    fn second_offer(&mut self, _: &Table) -> [Wonder; 4] {
        part(&self.wonders, 4)
    }

    fn guild_slots(&mut self) -> Slots {
        slots_with_back(&self.ages[Age::III as usize], Back::Guild)
    }

    fn card(&mut self, table: &Table, slot: Slot) -> Card {
        self.ages[table.structure().age() as usize][slot.index()]
    }

    fn box_tokens(&mut self, _: &Table) -> [Token; 3] {
        part(&self.boxed, 0)
    }
}

impl fmt::Debug for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Deal").finish_non_exhaustive()
    }
}

pub(super) fn slots_with_back(cards: &[Card], back: Back) -> Slots {
    Slots::matching(cards, |card| card.back() == back)
}

/// The `N` items from that index on.
pub(super) fn part<T: Copy, const N: usize>(items: &[T], start: usize) -> [T; N] {
    std::array::from_fn(|index| items[start + index])
}

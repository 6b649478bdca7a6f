//! Lets a player's view be played on, by putting stand-ins in the place of all that they do not know.

use arrayvec::ArrayVec;
use enumset::EnumSetType;

use super::belief::{Belief, FaceDownCards};
use super::secrets::MOST_BOXED;
use super::{Memory, Secrets};
use crate::rules::components::{Age, Back, Card, Slot, Token, Wonder};
use crate::rules::position::Table;

impl Secrets {
    /// Secrets that agree with all that a player knows, and are the same whatever the truth is.
    ///
    /// Unknown cards, divinities and conspiracies are arbitrary, so no conclusion may rest on them.
    /// Unknown decrees, offerings and left-out cards are absent. A draw from the box brings Law if
    /// it can.
    pub fn stand_ins(table: &Table, memory: &Memory) -> Secrets {
        let locked = memory.locked_token;
        Secrets {
            second_offer: [Wonder::Pyramids; 4],
            ages: [Age::I, Age::II, Age::III].map(|age| stand_in_cards(table, memory, age)),
            left_out: memory.left_out,
            box_orders: [(); _].map(|()| box_with_law_first(table)).into(),
            locked_token: locked.iter().next().filter(|_| locked.len() == 1),
            offerings: ArrayVec::new(),
            decrees: ArrayVec::new(),
            divinities: stand_ins(&memory.divinities),
            conspiracies: stand_ins(&memory.conspiracies),
            left_out_seen: [memory.left_out; 2],
            locked_candidates: Default::default(),
            guesser: None,
        }
    }
}

/// An unseen card for each slot that is still to be turned up.
fn stand_in_cards(table: &Table, memory: &Memory, age: Age) -> ArrayVec<Card, { Slot::MOST }> {
    let structure = table.structure();
    let mut used = memory.left_out;
    let stand_in = |slot| {
        let is_laid_out = age == structure.age() && structure.occupied().contains(slot);
        let back = match is_laid_out {
            true => structure.back(slot),
            false => Back::Age(age),
        };
        let unseen = table.unseen(back);
        let card = (unseen - used).iter().chain(unseen).next();
        let is_needed = age > structure.age() || is_laid_out && structure.card(slot).is_none();
        used.extend(card.filter(|_| is_needed));
        card.unwrap_or(Card::Palace)
    };
    table.rules().layout(age).slots().map(stand_in).collect()
}

fn box_with_law_first(table: &Table) -> ArrayVec<Token, MOST_BOXED> {
    let tokens = table.boxed_tokens() | table.pantheon.enki_tokens;
    let others = tokens - Token::Law;
    let order = (tokens & Token::Law).iter().chain(others);
    order.take(MOST_BOXED).collect()
}

fn stand_ins<T: EnumSetType, const N: usize>(belief: &Belief<T, N>) -> FaceDownCards<T, N> {
    let cards = belief.arrangement();
    FaceDownCards {
        cards,
        beliefs: [Belief::certain(cards); 2],
    }
}

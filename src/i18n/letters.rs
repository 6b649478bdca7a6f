//! The letters by which the picture, the buttons and the text board refer to cards and wonders.

use std::cmp::Reverse;

use crate::rules::{Age, Card, Slot, Slots, Structure, Wonder};

/// It has no I, which would be taken for the numeral of an age.
const ALPHABET: &[u8] = b"ABCDEFGHJKLMNOPQRSTUVWXYZ";

/// A slot's letter for the whole age. The letters start in the row nearest the players, and run
/// from left to right.
pub fn slot_letter(slot: Slot, age: Age) -> char {
    let order = |slot: Slot| (Reverse(slot.row(age)), slot.column(age));
    let earlier = Slots::ALL.filter(|&other| order(other) < order(slot));
    ALPHABET[earlier.count()].into()
}

/// The cards that can be taken, from left to right, each with the letter of its slot.
pub fn lettered_cards(structure: &Structure) -> impl Iterator<Item = (char, (Slot, Card))> + use<> {
    let age = structure.age();
    let cards = structure.free_cards();
    cards.map(move |(slot, card)| (slot_letter(slot, age), (slot, card)))
}

/// The places of the draft with their letters, which they keep when other wonders are picked.
pub fn letters(offer: [Option<Wonder>; 4]) -> impl Iterator<Item = (char, Option<Wonder>)> {
    ALPHABET.iter().map(|&letter| letter.into()).zip(offer)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slots_are_lettered_from_the_nearest_row() {
        let spelt = |age| String::from_iter(Slots::ALL.map(|slot| slot_letter(slot, age)));
        assert_eq!(spelt(Age::I), "TUQRSMNOPGHJKLABCDEF");
        assert_eq!(spelt(Age::II), "PQRSTUKLMNOFGHJCDEAB");
        assert_eq!(spelt(Age::III), "TUQRSMNOPKLFGHJCDEAB");
    }
}

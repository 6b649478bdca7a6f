//! The letters by which the picture, the buttons and the text board refer to cards and wonders.

use std::cmp::Reverse;

use crate::rules::{Card, Slot, Structure, Wonder};

/// It has no I, which would be taken for the numeral of an age.
const ALPHABET: &[u8] = b"ABCDEFGHJKLMNOPQRSTUVWXYZ";

/// A slot's letter for the whole age. The letters start in the row nearest the players, and run
/// from left to right.
pub fn slot_letter(slot: Slot, structure: &Structure) -> char {
    let layout = structure.layout();
    let order = |slot: Slot| (Reverse(layout.row(slot)), layout.column(slot));
    let earlier = layout.slots().filter(|&other| order(other) < order(slot));
    ALPHABET[earlier.count()].into()
}

/// The cards that can be taken, from left to right, each with the letter of its slot.
pub fn lettered_cards(structure: &Structure) -> impl Iterator<Item = (char, (Slot, Card))> + use<> {
    let structure = *structure;
    let cards = structure.free_cards();
    cards.map(move |(slot, card)| (slot_letter(slot, &structure), (slot, card)))
}

/// The places of the draft with their letters, which they keep when other wonders are picked.
pub fn letters(offer: [Option<Wonder>; 4]) -> impl Iterator<Item = (char, Option<Wonder>)> {
    ALPHABET.iter().map(|&letter| letter.into()).zip(offer)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Deal, Game, Phase};

    /// The letters of each age's slots, from the farthest row.
    fn spelt(rules: &str) -> Vec<String> {
        let mut game = Game::new(Deal::shuffled_for(rules.parse().unwrap(), 1));
        let mut ages = Vec::new();
        while let Some(&action) = game.view(game.table().seat()).legal_actions().last() {
            let structure = game.table().structure();
            if game.table().phase() == Phase::Turn && structure.age() as usize == ages.len() {
                let slots = structure.layout().slots();
                ages.push(slots.map(|slot| slot_letter(slot, structure)).collect());
            }
            game.act(action).unwrap();
        }
        ages
    }

    #[test]
    fn slots_are_lettered_from_the_nearest_row() {
        assert_eq!(
            spelt("base"),
            [
                "TUQRSMNOPGHJKLABCDEF",
                "PQRSTUKLMNOFGHJCDEAB",
                "TUQRSMNOPKLFGHJCDEAB"
            ]
        );
        assert_eq!(
            spelt("agora"),
            [
                "XYZTUVWOPQRSHJKLMNABCDEFG",
                "TUVWXYZNOPQRSHJKLMDEFGABC",
                "WXTUVPQRSKLMNOFGHJCDEAB"
            ]
        );
    }
}

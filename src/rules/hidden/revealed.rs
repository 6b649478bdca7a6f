//! What lay hidden in a position, for the replay of a game that has ended.

use enumset::EnumSet;
use strum::VariantArray;

use super::Secrets;
use crate::rules::components::{
    Back, Card, Chamber, Conspiracy, Decree, Divinity, Mythology, Seat, Slot, Space, Token,
};
use crate::rules::position::{ConspiracyStatus, SpaceContent, Table};

/// The faces of all that lies face down. It has no `Debug` form, so that a log cannot leak it.
#[derive(Clone, Default)]
pub struct Hidden {
    /// The face-down cards of the structure.
    pub cards: Vec<(Slot, Card)>,
    /// The cards that were left out of the present age, and have not been built from there.
    pub left_out: EnumSet<Card>,
    /// The progress token that was removed from the box in secret.
    pub locked_token: Option<Token>,
    /// The face-down divinities of the Pantheon.
    pub divinities: Vec<(Space, Divinity)>,
    /// The divinities of each deck that has any, top first.
    pub decks: Vec<(Mythology, Vec<Divinity>)>,
    /// The face-down decrees, with the chambers in which they lie.
    pub decrees: Vec<(Chamber, Decree)>,
    /// Each seat's conspiracies that are not yet used, and whether each is prepared.
    pub conspiracies: [Vec<(Conspiracy, bool)>; 2],
    /// Top first.
    pub conspiracy_deck: Vec<Conspiracy>,
}

impl Secrets {
    pub fn reveal(&self, table: &Table) -> Hidden {
        let (structure, age) = (table.structure(), table.structure().age());
        let face_down = structure
            .occupied()
            .filter(|&it| structure.card(it).is_none());
        let mut hidden = Hidden {
            cards: Vec::from_iter(face_down.map(|it| (it, self.ages[age as usize][it.index()]))),
            left_out: self.left_out & table.unseen(Back::Age(age)),
            locked_token: self.locked_token,
            ..Hidden::default()
        };
        if let Some(pantheon) = table.pantheon() {
            let cards = &self.divinities.cards;
            for (&space, content) in Space::VARIANTS.iter().zip(pantheon.spaces) {
                if let SpaceContent::FaceDown { card, .. } = content {
                    hidden.divinities.push((space, cards[usize::from(card)]));
                }
            }
            let decks = Mythology::VARIANTS.iter();
            hidden.decks = Vec::from_iter(decks.map(|&it| (it, cards[pantheon.deck(it)].to_vec())));
            hidden.decks.retain(|(_, deck)| !deck.is_empty());
        }
        if let Some(senate) = table.senate() {
            let decrees = senate.decrees.iter().zip(&self.decrees);
            let face_down = decrees.filter(|(placed, _)| placed.face.is_none());
            hidden.decrees = Vec::from_iter(face_down.map(|(placed, &it)| (placed.chamber, it)));

            let cards = &self.conspiracies.cards;
            let unused = |(position, status): (usize, ConspiracyStatus)| match status {
                ConspiracyStatus::Used(_) => None,
                _ => Some((cards[position], status == ConspiracyStatus::Prepared)),
            };
            hidden.conspiracies =
                Seat::BOTH.map(|seat| senate.conspiracies(seat).filter_map(unused).collect());
            hidden.conspiracy_deck = cards[senate.deck_top()..].to_vec();
        }
        hidden
    }
}

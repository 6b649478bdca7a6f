//! Makes up what lies hidden, from what one player knows.

use arrayvec::ArrayVec;
use enumset::EnumSet;

use super::Draws;
use crate::rules::components::{
    Age, Back, Card, Decree, Offering, RuleSet, Seat, Slot, Slots, Token, Wonder,
};
use crate::rules::position::{Place, Table};

/// Takes the place of the deal in an imagined game. Each thing is guessed only when it comes to
/// light, so a move has no more outcomes than it can show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Guesser {
    /// The player who imagines the game.
    pub seat: Seat,
    pub draws: Draws,
}

impl Guesser {
    pub(super) fn second_offer(&mut self, table: &Table) -> [Wonder; 4] {
        self.several(table.rules().wonders() - table.drafted_wonders())
    }

    /// Which slots of an age get a guild or a grand temple, and which a senator.
    pub(super) fn special_slots(&mut self, rules: RuleSet, age: Age) -> (Slots, Slots) {
        let (mut guilds, mut senators) = (Slots::default(), Slots::default());
        for (back, count) in rules.backs(age).filter(|&(back, _)| back != Back::Age(age)) {
            let slots = rules.layout(age).slots();
            let open: Slots = slots.filter(|&slot| !guilds.contains(slot)).collect();
            let drawn = self.draws.subset(open, count).collect();
            match back {
                Back::Senator => senators = drawn,
                _ => guilds = drawn,
            }
        }
        (guilds, senators)
    }

    pub(super) fn card(&mut self, table: &Table, slot: Slot, left_out: EnumSet<Card>) -> Card {
        let unseen = table.unseen(table.structure().back(slot));
        self.draws.one((unseen - left_out).iter())
    }

    /// The cards left out of an age that has been laid out, apart from those already known.
    pub(super) fn left_out(
        &mut self,
        table: &Table,
        age: Age,
        known: EnumSet<Card>,
    ) -> EnumSet<Card> {
        let (structure, back) = (table.structure(), Back::Age(age));
        let slots = structure.occupied();
        let face_down = slots.filter(|&slot| structure.place(slot) == Place::FaceDown(back));
        let pile = table.unseen(back) - known;
        let count = pile.len().saturating_sub(face_down.count());
        self.draws.subset(pile.iter(), count).collect()
    }

    pub(super) fn offerings(&mut self) -> ArrayVec<Offering, 3> {
        let (mut pile, mut offerings) = (EnumSet::all(), ArrayVec::new());
        while !pile.is_empty() {
            let offering = self.draws.one(pile.iter());
            pile.remove(offering);
            offerings.push(offering);
        }
        offerings
    }

    pub(super) fn decree(&mut self, table: &Table) -> Decree {
        let shown = table.senate.decrees.iter().filter_map(|decree| decree.face);
        self.draws.one((!EnumSet::from_iter(shown)).iter())
    }

    pub(super) fn locked_token(&mut self, candidates: EnumSet<Token>) -> Option<Token> {
        (!candidates.is_empty()).then(|| self.draws.one(candidates.iter()))
    }

    pub(super) fn several<T: Copy, const N: usize>(
        &mut self,
        pile: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator>,
    ) -> [T; N] {
        let drawn: ArrayVec<T, N> = self.draws.subset(pile.into_iter(), N).collect();
        std::array::from_fn(|index| drawn[index])
    }
}

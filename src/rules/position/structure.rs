//! The cards of the present age as they lie on the table.

use arrayvec::ArrayVec;

use crate::rules::components::{Age, Back, Card, Expansion, Layout, RuleSet, Slot, Slots};

/// What can be seen in a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// Its card has been taken, or the age has not been laid out.
    Empty,
    /// A card that shows only its back.
    FaceDown(Back),
    /// A card that can be read.
    FaceUp(Card),
}

/// The card pyramid. A face-down card has no identity here until it is turned up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Structure {
    age: Age,
    face_up: [Option<Card>; Slot::MOST],
    occupied: Slots,
    free: Slots,
    face_down: Slots,
    /// The slots that were dealt a guild, a grand temple or a senator.
    special_backs: Slots,
    senator_backs: Slots,
    rules: RuleSet,
}

impl Structure {
    /// The table before age I.
    pub(in crate::rules) fn empty(rules: RuleSet) -> Structure {
        Structure {
            age: Age::I,
            face_up: [None; Slot::MOST],
            occupied: Slots::default(),
            free: Slots::default(),
            face_down: Slots::default(),
            special_backs: Slots::default(),
            senator_backs: Slots::default(),
            rules,
        }
    }

    /// An age before any card is turned up. With Pantheon, `guilds` are the grand temples' slots.
    #[inline]
    pub(in crate::rules) fn face_down(
        rules: RuleSet,
        age: Age,
        guilds: Slots,
        senators: Slots,
    ) -> Structure {
        let layout = rules.layout(age);
        Structure {
            age,
            face_up: [None; Slot::MOST],
            occupied: layout.slots(),
            free: layout.dealt_free(),
            face_down: layout.slots(),
            special_backs: guilds | senators,
            senator_backs: senators,
            rules,
        }
    }

    /// The shape of the present age.
    #[inline]
    pub(crate) fn layout(&self) -> &'static Layout {
        self.rules.layout(self.age)
    }

    /// The present age; age I during the draft.
    pub fn age(&self) -> Age {
        self.age
    }

    /// The slots that still hold a card.
    pub fn occupied(&self) -> Slots {
        self.occupied
    }

    /// The slots whose card nothing covers. While a choice is pending, some may be face down.
    pub fn free(&self) -> Slots {
        self.free
    }

    /// The slots whose card shows only its back.
    pub(crate) fn face_down_slots(&self) -> Slots {
        self.occupied & self.face_down
    }

    /// The cards that can be read, in the order of their slots.
    pub(crate) fn face_up_cards(&self) -> impl Iterator<Item = (Slot, Card)> {
        let slots = Slots::matching(&self.face_up, Option::is_some);
        slots.filter_map(|slot| Some((slot, self.card(slot)?)))
    }

    /// What can be seen in a slot.
    pub fn place(&self, slot: Slot) -> Place {
        match self.card(slot) {
            Some(card) => Place::FaceUp(card),
            None if self.occupied.contains(slot) => Place::FaceDown(self.back(slot)),
            None => Place::Empty,
        }
    }

    /// The face-up card in a slot.
    pub fn card(&self, slot: Slot) -> Option<Card> {
        self.face_up[slot.index()]
    }

    /// The back of the card that was dealt to a slot.
    #[inline]
    pub fn back(&self, slot: Slot) -> Back {
        if !self.special_backs.contains(slot) {
            Back::Age(self.age)
        } else if self.senator_backs.contains(slot) {
            Back::Senator
        } else if self.rules.has(Expansion::Pantheon) {
            Back::Temple
        } else {
            Back::Guild
        }
    }

    /// The cards that can be taken, from left to right.
    pub fn free_cards(&self) -> impl Iterator<Item = (Slot, Card)> + use<> {
        let cards = self.free.filter_map(|slot| Some((slot, self.card(slot)?)));
        let mut cards: ArrayVec<_, { Slot::MOST }> = cards.collect();
        cards.sort_unstable_by_key(|&(slot, _)| self.layout().column(slot));
        cards.into_iter()
    }

    /// The slot of a card, if it can be taken.
    #[inline(always)]
    pub fn free_slot_of(&self, card: Card) -> Option<Slot> {
        let showing = Slots::matching(&self.face_up, |&shown| shown == Some(card));
        (showing & self.free).next()
    }

    /// The slots that would become free if the card in this one were taken.
    #[inline]
    pub fn freed_by(&self, slot: Slot) -> Slots {
        self.layout().uncovers(slot, self.occupied.without(slot))
    }

    /// The cards that are left in the row farthest from the players, which always lies face up.
    pub(crate) fn far_row(&self) -> impl Iterator<Item = (Slot, Card)> {
        let slots = self
            .occupied
            .take_while(|&slot| self.layout().row(slot) == 0);
        slots.filter_map(|slot| Some((slot, self.card(slot)?)))
    }

    /// The free slots whose card is still face down.
    pub(in crate::rules) fn to_turn_up(self) -> Slots {
        self.free & self.face_down
    }

    #[inline]
    pub(in crate::rules) fn turn_up(&mut self, slot: Slot, card: Card) {
        self.face_up[slot.index()] = Some(card);
        self.face_down = self.face_down.without(slot);
    }

    #[inline(always)]
    pub(in crate::rules) fn take(&mut self, card: Card) {
        if let Some(slot) = self.free_slot_of(card) {
            self.take_from(slot);
        }
    }

    #[inline(always)]
    pub(in crate::rules) fn take_from(&mut self, slot: Slot) {
        self.occupied = self.occupied.without(slot);
        // Zeus and the Messe can leave an empty slot beneath a card.
        self.free = (self.free | self.freed_by(slot)) & self.occupied;
        self.face_up[slot.index()] = None;
    }
}

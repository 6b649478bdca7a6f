//! The cards of the present age as they lie on the table.

use arrayvec::ArrayVec;

use crate::rules::components::{Age, Back, Card, Slot, Slots};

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
    face_up: [Option<Card>; Slot::COUNT],
    occupied: Slots,
    free: Slots,
    face_down: Slots,
    guild_backs: Slots,
}

impl Structure {
    /// The table before age I.
    pub(in crate::rules) fn empty() -> Structure {
        Structure {
            age: Age::I,
            face_up: [None; Slot::COUNT],
            occupied: Slots::default(),
            free: Slots::default(),
            face_down: Slots::default(),
            guild_backs: Slots::default(),
        }
    }

    pub(in crate::rules) fn face_down(age: Age, guild_backs: Slots) -> Structure {
        Structure {
            age,
            face_up: [None; Slot::COUNT],
            occupied: Slots::ALL,
            free: Slots::dealt_free(age),
            face_down: Slots::ALL,
            guild_backs,
        }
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
    pub fn back(&self, slot: Slot) -> Back {
        if self.guild_backs.contains(slot) {
            Back::Guild
        } else {
            Back::Age(self.age)
        }
    }

    /// The cards that can be taken, from left to right.
    pub fn free_cards(&self) -> impl Iterator<Item = (Slot, Card)> + use<> {
        let cards = self.free.filter_map(|slot| Some((slot, self.card(slot)?)));
        let mut cards: ArrayVec<_, { Slot::COUNT }> = cards.collect();
        cards.sort_unstable_by_key(|&(slot, _)| slot.column(self.age));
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
        slot.uncovers(self.age, self.occupied.without(slot))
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
        self.free = self.free.without(slot) | self.freed_by(slot);
        self.occupied = self.occupied.without(slot);
        self.face_up[slot.index()] = None;
    }
}

//! The places in which an age's cards lie, and sets of them.

use std::ops::{BitAnd, BitOr};

/// One of the places of an age, numbered from the row farthest from the players, left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Slot(u8);

impl Slot {
    /// The number of slots in an age of the base game.
    pub const COUNT: usize = 20;

    /// The number of slots in Agora's largest ages.
    pub(crate) const MOST: usize = 25;

    /// The slot with that number, if any age has one.
    pub(crate) fn numbered(index: usize) -> Option<Slot> {
        (index < Slot::MOST).then_some(Slot(index as u8))
    }

    /// The slot's number: from 0 to 19, or to 24 with Agora.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// A set of slots, which iterates in their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Slots(pub(super) u32);

impl Slots {
    /// The twenty slots of an age of the base game.
    pub const ALL: Slots = Slots((1 << Slot::COUNT) - 1);

    pub(super) fn numbered(indices: &[u8]) -> Slots {
        indices.iter().copied().map(Slot).collect()
    }

    /// Whether the slot is in the set.
    pub fn contains(self, slot: Slot) -> bool {
        self.0 & (1 << slot.0) != 0
    }

    /// Whether the set has no slot.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Bit `n` stands for slot `n`.
    pub(crate) fn bits(self) -> u32 {
        self.0
    }

    /// The slots whose entry passes the test, found without a branch.
    #[inline(always)]
    pub(in crate::rules) fn matching<T>(entries: &[T], test: impl Fn(&T) -> bool) -> Slots {
        let mut bits = 0;
        for (index, entry) in entries.iter().enumerate() {
            bits |= u32::from(test(entry)) << index;
        }
        Slots(bits)
    }

    /// The slot at that index in the set, which must have at most six.
    #[inline]
    pub(in crate::rules) fn nth_of_few(self, rank: usize) -> Slot {
        Slot(nth_bit(self.0, rank) as u8)
    }

    pub(in crate::rules) fn with(self, slot: Slot) -> Slots {
        Slots(self.0 | 1 << slot.0)
    }

    pub(in crate::rules) fn without(self, slot: Slot) -> Slots {
        Slots(self.0 & !(1 << slot.0))
    }
}

/// The position of the set bit at index `rank`, which must be below six. It takes no branch.
#[inline]
pub(in crate::rules) fn nth_bit(mut bits: u32, rank: usize) -> usize {
    let mut rests = [0; 8];
    for rest in &mut rests[..6] {
        *rest = bits;
        bits &= bits.wrapping_sub(1);
    }
    rests[rank % 8].trailing_zeros() as usize
}

/// The union.
impl BitOr for Slots {
    type Output = Slots;

    fn bitor(self, other: Slots) -> Slots {
        Slots(self.0 | other.0)
    }
}

/// The intersection.
impl BitAnd for Slots {
    type Output = Slots;

    fn bitand(self, other: Slots) -> Slots {
        Slots(self.0 & other.0)
    }
}

impl Iterator for Slots {
    type Item = Slot;

    fn next(&mut self) -> Option<Slot> {
        let first = (self.0 != 0).then(|| Slot(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(first)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.count_ones() as usize;
        (len, Some(len))
    }
}

impl ExactSizeIterator for Slots {}

impl FromIterator<Slot> for Slots {
    fn from_iter<I: IntoIterator<Item = Slot>>(slots: I) -> Slots {
        slots.into_iter().fold(Slots::default(), Slots::with)
    }
}

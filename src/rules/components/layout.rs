//! The shapes in which the three ages are laid out.

use std::ops::{BitAnd, BitOr};

use super::Age;

/// The number of ways in which a slot and its two neighbours can be occupied. The two cards that
/// cover another always have neighbouring slots, so these three bits tell what a move uncovers.
const NEIGHBOURHOODS: usize = 8;

/// One of the twenty places of an age, numbered from the row farthest from the players,
/// left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Slot(u8);

impl Slot {
    /// The number of slots in an age.
    pub const COUNT: usize = 20;

    /// The slot's number, from 0 to 19.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// Its row in that age, 0 being the farthest from the players.
    pub fn row(self, age: Age) -> u8 {
        layout(age).rows[self.index()]
    }

    /// Its left edge in that age, in half card widths.
    pub fn column(self, age: Age) -> u8 {
        layout(age).columns[self.index()]
    }

    /// The slots that lie on it in that age.
    pub fn covered_by(self, age: Age) -> Slots {
        layout(age).covered_by[self.index()]
    }

    /// The slots on which it lies in that age.
    pub fn covers(self, age: Age) -> Slots {
        self.uncovers(age, Slots::default())
    }

    /// Of the slots on which it lies in that age, those that none of the others covers.
    #[inline]
    pub(in crate::rules) fn uncovers(self, age: Age, others: Slots) -> Slots {
        let neighbourhood = (others.0 << 1 >> self.0) as usize % NEIGHBOURHOODS;
        layout(age).uncovers[self.index()][neighbourhood]
    }
}

/// A set of slots, which iterates in their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Slots(u32);

impl Slots {
    /// All twenty.
    pub const ALL: Slots = Slots((1 << Slot::COUNT) - 1);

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

    pub(in crate::rules) fn dealt_face_up(age: Age) -> Slots {
        layout(age).face_up
    }

    pub(in crate::rules) fn dealt_free(age: Age) -> Slots {
        layout(age).free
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

struct Layout {
    rows: [u8; Slot::COUNT],
    columns: [u8; Slot::COUNT],
    covered_by: [Slots; Slot::COUNT],
    uncovers: [[Slots; NEIGHBOURHOODS]; Slot::COUNT],
    face_up: Slots,
    free: Slots,
}

/// Each row lists its cards' left edges, in half card widths.
static LAYOUTS: [Layout; 3] = [
    Layout::new(&[
        &[4, 6],
        &[3, 5, 7],
        &[2, 4, 6, 8],
        &[1, 3, 5, 7, 9],
        &[0, 2, 4, 6, 8, 10],
    ]),
    Layout::new(&[
        &[0, 2, 4, 6, 8, 10],
        &[1, 3, 5, 7, 9],
        &[2, 4, 6, 8],
        &[3, 5, 7],
        &[4, 6],
    ]),
    Layout::new(&[
        &[2, 4],
        &[1, 3, 5],
        &[0, 2, 4, 6],
        &[1, 5],
        &[0, 2, 4, 6],
        &[1, 3, 5],
        &[2, 4],
    ]),
];

fn layout(age: Age) -> &'static Layout {
    &LAYOUTS[age as usize]
}

impl Layout {
    /// Even rows lie face up, and a card covers those that it overlaps in the row before.
    const fn new(shape: &[&[u8]]) -> Layout {
        let mut layout = Layout {
            rows: [0; Slot::COUNT],
            columns: [0; Slot::COUNT],
            covered_by: [Slots(0); Slot::COUNT],
            uncovers: [[Slots(0); NEIGHBOURHOODS]; Slot::COUNT],
            face_up: Slots(0),
            free: Slots::ALL,
        };
        let (mut slot, mut row, mut place) = (0, 0, 0);
        while slot < Slot::COUNT {
            layout.add(slot, row as u8, shape[row][place]);
            (slot, place) = (slot + 1, place + 1);
            if place == shape[row].len() {
                (row, place) = (row + 1, 0);
            }
        }
        let mut entry = 0;
        while entry < Slot::COUNT * NEIGHBOURHOODS {
            let (slot, neighbourhood) = (entry / NEIGHBOURHOODS, entry % NEIGHBOURHOODS);
            let others = (neighbourhood as u32) << slot >> 1;
            layout.uncovers[slot][neighbourhood] = layout.covered_only_by(slot, others);
            entry += 1;
        }
        layout
    }

    /// The slots on which this one lies, and none of the others.
    const fn covered_only_by(&self, slot: usize, others: u32) -> Slots {
        let (mut found, mut below) = (0, 0);
        while below < slot {
            if self.covered_by[below].0 & (others | 1 << slot) == 1 << slot {
                found |= 1 << below;
            }
            below += 1;
        }
        Slots(found)
    }

    const fn add(&mut self, slot: usize, row: u8, column: u8) {
        self.rows[slot] = row;
        self.columns[slot] = column;
        if row.is_multiple_of(2) {
            self.face_up.0 |= 1 << slot;
        }
        let mut earlier = 0;
        while earlier < slot {
            if self.rows[earlier] + 1 == row && self.columns[earlier].abs_diff(column) == 1 {
                self.covered_by[earlier].0 |= 1 << slot;
                self.free.0 &= !(1 << earlier);
            }
            earlier += 1;
        }
    }
}

//! The shapes in which the three ages are laid out.

use super::{Age, Slot, Slots};

/// The number of ways in which a slot and its two neighbours can be occupied. The two cards that
/// cover another always have neighbouring slots, so these three bits tell what a move uncovers.
const NEIGHBOURHOODS: usize = 8;

/// The shape of one age.
pub struct Layout {
    slots: Slots,
    rows: [u8; Slot::MOST],
    columns: [u8; Slot::MOST],
    covered_by: [Slots; Slot::MOST],
    uncovers: [[Slots; NEIGHBOURHOODS]; Slot::MOST],
    face_up: Slots,
    free: Slots,
}

/// The ages of the base game, then those of Agora. Each row lists its cards' left edges, in half
/// card widths.
static LAYOUTS: [[Layout; 3]; 2] = [
    [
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
    ],
    [
        Layout::new(&[
            &[4, 6, 8],
            &[3, 5, 7, 9],
            &[2, 4, 6, 8, 10],
            &[1, 3, 5, 7, 9, 11],
            &[0, 2, 4, 6, 8, 10, 12],
        ]),
        Layout::new(&[
            &[0, 2, 4, 6, 8, 10, 12],
            &[1, 3, 5, 7, 9, 11],
            &[2, 4, 6, 8, 10],
            &[3, 5, 7, 9],
            &[4, 6, 8],
        ]),
        Layout::new(&[
            &[3, 5],
            &[2, 4, 6],
            &[1, 3, 5, 7],
            &[0, 2, 4, 6, 8],
            &[1, 3, 5, 7],
            &[2, 4, 6],
            &[3, 5],
        ]),
    ],
];

/// A slot's place in the ages of the base game. Agora's ages have other shapes.
impl Slot {
    /// Its row in that age, 0 being the farthest from the players.
    pub fn row(self, age: Age) -> u8 {
        Layout::of(age, false).row(self)
    }

    /// Its left edge in that age, in half card widths.
    pub fn column(self, age: Age) -> u8 {
        Layout::of(age, false).column(self)
    }

    /// The slots that lie on it in that age.
    pub fn covered_by(self, age: Age) -> Slots {
        Layout::of(age, false).covered_by(self)
    }

    /// The slots on which it lies in that age.
    pub fn covers(self, age: Age) -> Slots {
        Layout::of(age, false).uncovers(self, Slots::default())
    }
}

impl Layout {
    #[inline]
    pub(super) fn of(age: Age, with_agora: bool) -> &'static Layout {
        &LAYOUTS[usize::from(with_agora)][age as usize]
    }

    pub fn slots(&self) -> Slots {
        self.slots
    }

    pub fn row(&self, slot: Slot) -> u8 {
        self.rows[slot.index()]
    }

    pub fn column(&self, slot: Slot) -> u8 {
        self.columns[slot.index()]
    }

    pub fn covered_by(&self, slot: Slot) -> Slots {
        self.covered_by[slot.index()]
    }

    /// Of the slots on which that one lies, those that none of the others covers.
    #[inline]
    pub(in crate::rules) fn uncovers(&self, slot: Slot, others: Slots) -> Slots {
        let neighbourhood = (others.0 << 1 >> slot.index()) as usize % NEIGHBOURHOODS;
        self.uncovers[slot.index()][neighbourhood]
    }

    pub(in crate::rules) fn dealt_face_up(&self) -> Slots {
        self.face_up
    }

    pub(in crate::rules) fn dealt_free(&self) -> Slots {
        self.free
    }

    /// Even rows lie face up, and a card covers those that it overlaps in the row before.
    const fn new(shape: &[&[u8]]) -> Layout {
        let mut layout = Layout {
            slots: Slots(0),
            rows: [0; Slot::MOST],
            columns: [0; Slot::MOST],
            covered_by: [Slots(0); Slot::MOST],
            uncovers: [[Slots(0); NEIGHBOURHOODS]; Slot::MOST],
            face_up: Slots(0),
            free: Slots(0),
        };
        let (mut slot, mut row, mut place) = (0, 0, 0);
        while row < shape.len() {
            layout.add(slot, row as u8, shape[row][place]);
            (slot, place) = (slot + 1, place + 1);
            if place == shape[row].len() {
                (row, place) = (row + 1, 0);
            }
        }
        let mut entry = 0;
        while entry < Slot::MOST * NEIGHBOURHOODS {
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
        self.slots.0 |= 1 << slot;
        self.free.0 |= 1 << slot;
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

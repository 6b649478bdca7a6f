//! The one palette that all pictures share, and the nearest entry for any colour.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU16, Ordering::Relaxed};

use super::art;
use crate::render::theme::{self, Rgb};

/// The steps from transparent to opaque. More would look no smoother on a phone, and compress worse.
pub const OPAQUE: u8 = 3;

const ENTRIES: usize = 256;
/// A shade is left out if an entry is already this near to it.
const NEAR_ENOUGH: u32 = 1200;

pub static PALETTE: LazyLock<Palette> = LazyLock::new(Palette::new);

pub struct Palette {
    entries: Vec<[u8; 3]>,
    /// By the top six bits of each channel.
    nearest: LazyTable,
    /// By opacity, upper entry and lower entry.
    blends: LazyTable,
}

impl Palette {
    fn new() -> Palette {
        let mut entries: Vec<[u8; 3]> = Vec::new();
        let mut admit = |colour, apart| {
            let is_new = entries.iter().all(|&entry| distance(entry, colour) > apart);
            if is_new && entries.len() < ENTRIES {
                entries.push(colour);
            }
        };
        for flat in theme::colours().chain(art::colours()) {
            admit(flat.channels(), 0);
        }
        for (upper, lower) in theme::adjacent_colours() {
            for opacity in 1..OPAQUE {
                let shade = mix(upper.channels(), lower.channels(), opacity);
                admit(shade, NEAR_ENOUGH);
            }
        }
        Palette {
            entries,
            nearest: LazyTable::new(1 << 18),
            blends: LazyTable::new(usize::from(OPAQUE) << 16),
        }
    }

    /// Red, green and blue for each entry, as a PNG holds them.
    pub fn bytes(&self) -> &[u8] {
        self.entries.as_flattened()
    }

    pub fn nearest(&self, colour: Rgb) -> u8 {
        let rgb = colour.0;
        let cell = (rgb >> 6 & 0x3f000) | (rgb >> 4 & 0xfc0) | (rgb >> 2 & 0x3f);
        // The cell's centre is looked up, so that the answer does not depend on which of the
        // cell's colours was asked for first.
        let centre = Rgb(rgb & 0xfcfcfc | 0x020202);
        self.nearest
            .get_or(cell as usize, || self.search(centre.channels()))
    }

    /// The entry for `upper` laid over `lower` with an opacity below [`OPAQUE`].
    pub fn blend(&self, upper: u8, lower: u8, opacity: u8) -> u8 {
        let key = (opacity as usize) << 16 | (upper as usize) << 8 | lower as usize;
        self.blends.get_or(key, || {
            let [upper, lower] = [upper, lower].map(|index| self.entries[usize::from(index)]);
            self.search(mix(upper, lower, opacity))
        })
    }

    fn search(&self, colour: [u8; 3]) -> u8 {
        let entries = (0..=u8::MAX).zip(&self.entries);
        let nearest = entries.min_by_key(|&(_, &entry)| distance(entry, colour));
        nearest.map_or(0, |(index, _)| index)
    }
}

fn mix(upper: [u8; 3], lower: [u8; 3], opacity: u8) -> [u8; 3] {
    let share = |channel: u8, weight: u8| u16::from(channel) * u16::from(weight);
    std::array::from_fn(|channel| {
        let sum = share(upper[channel], opacity) + share(lower[channel], OPAQUE - opacity);
        (sum / u16::from(OPAQUE)) as u8
    })
}

/// Squared, and weighted as the eye weighs the channels.
fn distance(one: [u8; 3], other: [u8; 3]) -> u32 {
    let red = one[0] as i32 - other[0] as i32;
    let green = one[1] as i32 - other[1] as i32;
    let blue = one[2] as i32 - other[2] as i32;
    (3 * red * red + 4 * green * green + 2 * blue * blue) as u32
}

/// A table of bytes, each worked out on first use. It needs no lock, as threads that race for
/// a byte all store the same value.
struct LazyTable(Vec<AtomicU16>);

impl LazyTable {
    const UNKNOWN: u16 = u16::MAX;

    fn new(len: usize) -> LazyTable {
        LazyTable(
            (0..len)
                .map(|_| AtomicU16::new(LazyTable::UNKNOWN))
                .collect(),
        )
    }

    fn get_or(&self, key: usize, work_out: impl FnOnce() -> u8) -> u8 {
        let cell = &self.0[key];
        match cell.load(Relaxed) {
            LazyTable::UNKNOWN => {
                let value = work_out();
                cell.store(value.into(), Relaxed);
                value
            }
            known => known as u8,
        }
    }
}

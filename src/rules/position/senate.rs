//! What everyone can see of Agora's senate and of the players' conspiracies.

use enumset::EnumSet;
use strum::VariantArray;

use crate::rules::components::{Chamber, Conspiracy, Decree, Seat};

const CUBES_EACH: u8 = 12;
/// Six conspirators with Organized Crime, and Curia Julia.
const MOST_CONSPIRACIES: usize = 13;

/// A decree as it lies in the senate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PlacedDecree {
    pub chamber: Chamber,
    /// `None` while it lies face down.
    pub face: Option<Decree>,
}

/// How far a conspiracy that a player holds has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ConspiracyStatus {
    Unprepared,
    Prepared,
    /// It was triggered, and lies face up.
    Used(Conspiracy),
}

/// Agora's part of the table. In a game without Agora it stays empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Senate {
    /// Each seat's cubes, by chamber.
    pub cubes: [[u8; Chamber::COUNT]; 2],
    /// Indexed by the chamber to which each was dealt.
    pub decrees: [PlacedDecree; Chamber::COUNT],
    /// Whether the player on turn has used the turn's one trigger.
    pub has_triggered: bool,
    /// The decrees in each seat's chambers. It follows from the cubes, and is kept for speed.
    held: [EnumSet<Decree>; 2],
    /// The conspiracies that either player has kept, in the order in which they were kept.
    conspiracies: [Option<(Seat, ConspiracyStatus)>; MOST_CONSPIRACIES],
}

impl Default for Senate {
    fn default() -> Senate {
        Senate {
            cubes: Default::default(),
            decrees: std::array::from_fn(|index| PlacedDecree {
                chamber: Chamber::VARIANTS[index],
                face: None,
            }),
            has_triggered: false,
            held: Default::default(),
            conspiracies: [None; MOST_CONSPIRACIES],
        }
    }
}

impl Senate {
    /// The seat that has more cubes in a chamber, if either has.
    pub fn controller(&self, chamber: Chamber) -> Option<Seat> {
        let cubes = |seat: Seat| self.cubes[seat][chamber as usize];
        Seat::BOTH
            .into_iter()
            .find(|&seat| cubes(seat) > cubes(seat.other()))
    }

    pub fn controlled_by(&self, seat: Seat) -> EnumSet<Chamber> {
        let chambers = Chamber::VARIANTS.iter().copied();
        chambers
            .filter(|&it| self.controller(it) == Some(seat))
            .collect()
    }

    #[inline]
    pub fn controls_all(&self, seat: Seat) -> bool {
        let mut chambers = self.cubes[seat].iter().zip(&self.cubes[seat.other()]);
        chambers.all(|(own, other)| own > other)
    }

    /// The chambers in which a seat has a cube.
    pub fn occupied_by(&self, seat: Seat) -> EnumSet<Chamber> {
        let chambers = Chamber::VARIANTS.iter().copied();
        chambers
            .filter(|&it| self.cubes[seat][it as usize] > 0)
            .collect()
    }

    pub fn cubes_placed(&self, seat: Seat) -> u8 {
        self.cubes[seat].iter().sum()
    }

    /// A seat's cubes in a chamber, less the opponent's.
    pub fn lead(&self, seat: Seat, chamber: Chamber) -> i8 {
        let cubes = |seat: Seat| self.cubes[seat][chamber as usize] as i8;
        cubes(seat) - cubes(seat.other())
    }

    /// How many actions a seat needs at least to control every chamber.
    pub fn cubes_lacking(&self, seat: Seat) -> u8 {
        let lacking = |&chamber: &Chamber| (1 - self.lead(seat, chamber)).max(0) as u8;
        Chamber::VARIANTS.iter().map(lacking).sum()
    }

    /// Whether that decree lies face up in a chamber.
    pub fn shows(&self, decree: Decree) -> bool {
        self.decrees
            .iter()
            .any(|placed| placed.face == Some(decree))
    }

    /// The cubes that a seat can still place.
    pub fn supply(&self, seat: Seat) -> u8 {
        CUBES_EACH - self.cubes_placed(seat)
    }

    /// The decrees in a chamber, with `None` for one that lies face down. There is one, unless
    /// Insider Influence has moved a decree.
    pub fn decrees_in(&self, chamber: Chamber) -> impl Iterator<Item = Option<Decree>> {
        let decrees = self.decrees.into_iter();
        decrees.filter_map(move |decree| (decree.chamber == chamber).then_some(decree.face))
    }

    /// The decrees that work for a seat.
    pub fn decrees_of(&self, seat: Seat) -> EnumSet<Decree> {
        self.held[seat]
    }

    pub fn holds(&self, seat: Seat, decree: Decree) -> bool {
        self.held[seat].contains(decree)
    }

    /// A seat's row of conspiracies, each with its position.
    ///
    /// A position names a face-down conspiracy without telling which it is. Those that were kept
    /// come first, from 0, and the deck follows, top first.
    pub fn conspiracies(&self, seat: Seat) -> impl Iterator<Item = (usize, ConspiracyStatus)> {
        let kept = self.conspiracies.iter().map_while(|it| *it).enumerate();
        kept.filter_map(move |(position, (owner, status))| {
            (owner == seat).then_some((position, status))
        })
    }

    /// Whether a seat that is about to take its turn may first trigger a conspiracy.
    pub fn may_trigger(&self, seat: Seat) -> bool {
        let mut row = self.conspiracies(seat);
        !self.has_triggered && row.any(|(_, status)| status == ConspiracyStatus::Prepared)
    }

    /// The position of the top card of the conspiracy deck.
    pub fn deck_top(&self) -> usize {
        self.conspiracies.iter().flatten().count()
    }

    pub(in crate::rules) fn set_conspiracy(
        &mut self,
        position: usize,
        owner: Seat,
        status: ConspiracyStatus,
    ) {
        self.conspiracies[position] = Some((owner, status));
    }

    /// Works out who holds which decrees, after a cube or a decree has moved.
    pub(in crate::rules) fn update_holders(&mut self) {
        self.held = Default::default();
        for PlacedDecree { chamber, face } in self.decrees {
            if let (Some(seat), Some(decree)) = (self.controller(chamber), face) {
                self.held[seat].insert(decree);
            }
        }
    }
}

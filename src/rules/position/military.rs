//! The conflict track.

use crate::rules::components::Seat;

/// The pawn and the looting tokens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Track {
    pawn: i8,
    /// How far the pawn has ever been in each seat's half. Looting tokens up to there are gone.
    deepest: [u8; 2],
}

impl Track {
    /// The distance from the centre to a capital.
    pub const CAPITAL: u8 = 9;
    /// For each looting token on one side, its distance from the centre and the coins that it takes.
    pub const LOOTING: [(u8, u16); 2] = [(3, 2), (6, 5)];

    /// The pawn's place, from -9 to 9: positive when the first seat leads.
    pub fn pawn(self) -> i8 {
        self.pawn
    }

    /// How many spaces that seat leads by; negative if it is behind.
    pub fn lead(self, seat: Seat) -> i8 {
        match seat {
            Seat::First => self.pawn,
            Seat::Second => -self.pawn,
        }
    }

    /// The seat that leads, unless the pawn is in the centre.
    pub fn leader(self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.lead(seat) > 0)
    }

    /// The entries of [`Track::LOOTING`] that still threaten that seat.
    pub fn looting_left(self, victim: Seat) -> impl Iterator<Item = (u8, u16)> {
        let tokens = Track::LOOTING.into_iter();
        tokens.filter(move |&(distance, _)| distance > self.deepest[victim])
    }

    /// The points for a lead of that many spaces.
    pub fn points_for(lead: i8) -> u16 {
        match lead {
            ..=0 => 0,
            1..=2 => 2,
            3..=5 => 5,
            6.. => 10,
        }
    }

    pub(in crate::rules) fn has_conquered(self, attacker: Seat) -> bool {
        self.lead(attacker) == Track::CAPITAL as i8
    }

    /// Moves the pawn, and returns the coins on the looting tokens that it reaches.
    pub(in crate::rules) fn advance(&mut self, attacker: Seat, shields: u8) -> u16 {
        let lead = (self.lead(attacker) + shields as i8).min(Track::CAPITAL as i8);
        self.pawn = match attacker {
            Seat::First => lead,
            Seat::Second => -lead,
        };
        let (victim, depth) = (attacker.other(), lead.max(0) as u8);
        let reached = self
            .looting_left(victim)
            .filter(|&(distance, _)| distance <= depth);
        let loot = reached.map(|(_, coins)| coins).sum();
        self.deepest[victim] = self.deepest[victim].max(depth);
        loot
    }
}

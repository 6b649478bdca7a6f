//! The conflict track.

use enumset::EnumSet;

use crate::rules::components::{MilitaryToken, Seat};

/// The pawn and the looting tokens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Track {
    pawn: i8,
    /// How far the pawn has ever been in each seat's half. Looting tokens up to there are gone.
    deepest: [u8; 2],
    /// The tokens that Neptune has removed.
    removed: EnumSet<MilitaryToken>,
    /// The position of Minerva's pawn, signed like that of the conflict pawn.
    minerva: Option<i8>,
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

    /// The entries of [`Track::LOOTING`] that still threaten that seat. With Agora, the tokens at
    /// these distances give actions in the senate and take no coins.
    pub fn looting_left(self, victim: Seat) -> impl Iterator<Item = (u8, u16)> {
        let tokens = self.tokens_in(victim).into_iter();
        tokens.map(|token| Track::LOOTING[token.rank()])
    }

    /// The military tokens that are still on the track.
    pub(crate) fn tokens(self) -> EnumSet<MilitaryToken> {
        self.tokens_in(Seat::First) | self.tokens_in(Seat::Second)
    }

    /// The position of Minerva's pawn, while it is on the track.
    pub(crate) fn minerva(self) -> Option<i8> {
        self.minerva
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

    #[inline]
    pub(in crate::rules) fn has_conquered(self, attacker: Seat) -> bool {
        self.lead(attacker) == Track::CAPITAL as i8
    }

    /// Moves the pawn, and returns the tokens that it reaches.
    #[inline]
    pub(in crate::rules) fn advance(
        &mut self,
        attacker: Seat,
        shields: u8,
    ) -> EnumSet<MilitaryToken> {
        let lead = (self.lead(attacker) + shields as i8).min(Track::CAPITAL as i8);
        self.pawn = match attacker {
            Seat::First => lead,
            Seat::Second => -lead,
        };
        let victim = attacker.other();
        let before = self.tokens_in(victim);
        self.deepest[victim] = self.deepest[victim].max(lead.max(0) as u8);
        before - self.tokens_in(victim)
    }

    /// If that many shields would run into Minerva's pawn, removes it and returns how many spaces
    /// the conflict pawn moves before it stops.
    pub(in crate::rules) fn meet_minerva(&mut self, attacker: Seat, shields: u8) -> Option<u8> {
        let distance = match attacker {
            Seat::First => self.minerva? - self.pawn,
            Seat::Second => self.pawn - self.minerva?,
        };
        (1..=shields as i8).contains(&distance).then(|| {
            self.minerva = None;
            distance as u8 - 1
        })
    }

    pub(in crate::rules) fn place_minerva(&mut self, position: i8) {
        self.minerva = Some(position);
    }

    pub(in crate::rules) fn remove(&mut self, token: MilitaryToken) {
        self.removed.insert(token);
    }

    /// The tokens that are left in that seat's half.
    #[inline]
    pub(crate) fn tokens_in(self, side: Seat) -> EnumSet<MilitaryToken> {
        let mut tokens = EnumSet::empty();
        for (token, (distance, _)) in MilitaryToken::in_half_of(side)
            .into_iter()
            .zip(Track::LOOTING)
        {
            if distance > self.deepest[side] {
                tokens.insert(token);
            }
        }
        tokens - self.removed
    }
}

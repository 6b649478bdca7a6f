//! The four tokens on the conflict track.

use enumset::EnumSetType;
use strum::{Display, EnumString};

use super::{ExpansionEffect, Seat};

/// A military token. Its text form is the pawn's position on first reaching it.
#[derive(Debug, Hash, EnumSetType, Display, EnumString)]
pub enum MilitaryToken {
    #[strum(serialize = "-3")]
    FirstSeatInner,
    #[strum(serialize = "-6")]
    FirstSeatOuter,
    #[strum(serialize = "3")]
    SecondSeatInner,
    #[strum(serialize = "6")]
    SecondSeatOuter,
}

impl MilitaryToken {
    /// The two tokens in a seat's half of the track, from the centre outwards.
    #[inline]
    pub(in crate::rules) fn in_half_of(seat: Seat) -> [MilitaryToken; 2] {
        match seat {
            Seat::First => [MilitaryToken::FirstSeatInner, MilitaryToken::FirstSeatOuter],
            Seat::Second => [
                MilitaryToken::SecondSeatInner,
                MilitaryToken::SecondSeatOuter,
            ],
        }
    }

    /// The pawn's position on first reaching it.
    pub(crate) fn position(self) -> i8 {
        [-3, -6, 3, 6][self as usize]
    }

    /// 0 for a token that is nearer to the centre, and 1 for one that is nearer to a capital.
    pub(crate) fn rank(self) -> usize {
        self as usize % 2
    }

    /// What it gives to the player who reaches it in a game with Agora, which has no looting.
    pub(crate) fn senate_effects(self) -> &'static [ExpansionEffect] {
        match self.rank() {
            0 => &[ExpansionEffect::PlaceCube],
            _ => &[ExpansionEffect::RemoveCube, ExpansionEffect::MoveCube],
        }
    }
}

//! Pantheon's mythologies, the spaces for its divinities, and the tokens that lie on cards.

use enumset::{EnumSet, EnumSetType};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::Seat;

/// One of the five families of divinities, each with its own deck, tokens and grand temple.
#[derive(Debug, Hash, EnumSetType, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Mythology {
    Mesopotamian,
    Phoenician,
    Greek,
    Egyptian,
    Roman,
}

impl Mythology {
    pub(crate) const DIVINITIES_EACH: usize = 3;
    pub(in crate::rules) const TOKENS_EACH: usize = 2;
}

/// A space of the Pantheon. Its text form is its number, from 1.
#[derive(Debug, Hash, EnumSetType, Display, EnumString, VariantArray)]
pub enum Space {
    #[strum(serialize = "1")]
    One,
    #[strum(serialize = "2")]
    Two,
    #[strum(serialize = "3")]
    Three,
    #[strum(serialize = "4")]
    Four,
    #[strum(serialize = "5")]
    Five,
    #[strum(serialize = "6")]
    Six,
}

impl Space {
    /// The printed price of activating a divinity here. It is lower for the seat that is nearer.
    pub(crate) fn cost(self, seat: Seat) -> u16 {
        match seat {
            Seat::First => 8 - self as u16,
            Seat::Second => 3 + self as u16,
        }
    }
}

/// A token that lowers the price of one activation. Its text form is its value.
#[derive(Debug, Hash, EnumSetType, Display, EnumString, VariantArray)]
pub enum Offering {
    #[strum(serialize = "2")]
    Two,
    #[strum(serialize = "3")]
    Three,
    #[strum(serialize = "4")]
    Four,
}

impl Offering {
    pub(crate) fn value(self) -> u16 {
        2 + self as u16
    }

    pub(crate) fn total(offerings: EnumSet<Offering>) -> u16 {
        offerings.iter().map(Offering::value).sum()
    }
}

/// A token that lies on a face-down card, and goes to the player who uncovers that card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CardToken {
    Mythology(Mythology),
    Offering(Offering),
}

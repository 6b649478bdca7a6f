//! Looks up what is printed on a card, through tables that are built at compile time.

use enumset::{EnumSet, enum_set};
use strum::VariantArray;

use super::card_faces::{FACES, Face};
use super::{Age, Back, Card, Colour, Cost, Effect, Mythology, Symbol};

impl Card {
    fn face(self) -> &'static Face {
        &FACES[self as usize]
    }

    /// The age in which the card can appear; for a senator, the first of the three.
    pub fn age(self) -> Age {
        self.face().age
    }

    /// The card's kind.
    pub fn colour(self) -> Colour {
        self.face().colour
    }

    /// The printed cost.
    pub fn cost(self) -> Cost {
        self.face().cost
    }

    /// What building it does.
    pub fn effects(self) -> &'static [Effect] {
        self.face().effects
    }

    /// Its fixed points, without those that depend on a count.
    #[inline]
    pub(in crate::rules) fn printed_points(self) -> u8 {
        PRINTED_POINTS[self as usize]
    }

    /// The earlier card that makes this one free.
    pub fn chains_from(self) -> Option<Card> {
        self.face().chains_from
    }

    /// Whether one of these cards makes this one free.
    #[inline]
    pub(in crate::rules) fn chains_from_any(self, cards: EnumSet<Card>) -> bool {
        CHAIN_SOURCES[self as usize] & cards.as_repr() != 0
    }

    /// The set of only this card. Reading it from a table is quicker than a 128-bit shift.
    #[inline]
    pub(in crate::rules) fn as_set(self) -> EnumSet<Card> {
        SINGLETONS[self as usize]
    }

    /// What it shows while it lies face down.
    pub(crate) fn back(self) -> Back {
        match self.colour() {
            Colour::Purple => Back::Guild,
            Colour::Temple => Back::Temple,
            Colour::White | Colour::Black => Back::Senator,
            _ => Back::Age(self.age()),
        }
    }

    /// For a grand temple, the mythology whose token makes it free.
    pub(crate) fn mythology(self) -> Option<Mythology> {
        let index = (self as usize).checked_sub(Card::MesopotamianGrandTemple as usize)?;
        Mythology::VARIANTS.get(index).copied()
    }

    /// The science symbol of a green card.
    pub(crate) fn symbol(self) -> Option<Symbol> {
        self.effects().iter().find_map(|effect| match *effect {
            Effect::Science(symbol) => Some(symbol),
            _ => None,
        })
    }

    /// The later card that this one makes free.
    pub fn chains_to(self) -> Option<Card> {
        let mut cards = Card::VARIANTS.iter().copied();
        cards.find(|later| later.chains_from() == Some(self))
    }
}

/// The cards of each colour, and the ordinary cards of each age, as bits, worked out at compile time.
static GROUPS: ([u128; Colour::VARIANTS.len()], [u128; Age::VARIANTS.len()]) = {
    let mut by_colour = [0; Colour::VARIANTS.len()];
    let mut by_age = [0; Age::VARIANTS.len()];
    let mut index = 0;
    while index < FACES.len() {
        let face = &FACES[index];
        by_colour[face.colour as usize] |= 1 << index;
        if (face.colour as u8) < Colour::Purple as u8 {
            by_age[face.age as usize] |= 1 << index;
        }
        index += 1;
    }
    (by_colour, by_age)
};

static PRINTED_POINTS: [u8; Card::VARIANTS.len()] = {
    let mut points = [0; Card::VARIANTS.len()];
    let mut index = 0;
    while index < FACES.len() {
        points[index] = Effect::printed_points(FACES[index].effects);
        index += 1;
    }
    points
};

static SINGLETONS: [EnumSet<Card>; Card::VARIANTS.len()] = {
    let mut sets = [EnumSet::empty(); Card::VARIANTS.len()];
    let mut index = 0;
    while index < sets.len() {
        let card = Card::VARIANTS[index];
        sets[index] = enum_set!(card);
        index += 1;
    }
    sets
};

static CHAIN_SOURCES: [u128; Card::VARIANTS.len()] = {
    let mut sources = [0; Card::VARIANTS.len()];
    let mut index = 0;
    while index < FACES.len() {
        if let Some(from) = FACES[index].chains_from {
            sources[index] = 1 << from as u32;
        }
        index += 1;
    }
    sources
};

impl Colour {
    /// Every card of this colour.
    pub fn cards(self) -> EnumSet<Card> {
        EnumSet::from_repr_truncated(GROUPS.0[self as usize])
    }
}

impl Back {
    /// Every card with this back.
    pub fn cards(self) -> EnumSet<Card> {
        match self {
            Back::Age(age) => EnumSet::from_repr_truncated(GROUPS.1[age as usize]),
            Back::Guild => Colour::Purple.cards(),
            Back::Temple => Colour::Temple.cards(),
            Back::Senator => Colour::White.cards() | Colour::Black.cards(),
        }
    }
}

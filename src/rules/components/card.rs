//! The 73 cards: their names, and look-ups of what is printed on them.

use enumset::{EnumSet, EnumSetType, enum_set};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::card_faces::{FACES, Face};
use super::{Cost, Effect};

/// A card. Its text form is its stable id, such as `lumber-yard`.
#[allow(missing_docs, reason = "the variants are the printed names")]
#[derive(
    Debug, Hash, PartialOrd, Ord, EnumSetType, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[enumset(repr = "u128")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Card {
    LumberYard,
    LoggingCamp,
    ClayPool,
    ClayPit,
    Quarry,
    StonePit,
    Glassworks,
    Press,
    GuardTower,
    Stable,
    Garrison,
    Palisade,
    Workshop,
    Apothecary,
    Scriptorium,
    Pharmacist,
    StoneReserve,
    ClayReserve,
    WoodReserve,
    Tavern,
    Theater,
    Altar,
    Baths,
    Sawmill,
    Brickyard,
    ShelfQuarry,
    Glassblower,
    DryingRoom,
    Walls,
    HorseBreeders,
    Barracks,
    ArcheryRange,
    ParadeGround,
    Library,
    Dispensary,
    School,
    Laboratory,
    Forum,
    Caravansery,
    CustomsHouse,
    Brewery,
    Courthouse,
    Statue,
    Temple,
    Aqueduct,
    Rostrum,
    Arsenal,
    Pretorium,
    Fortifications,
    SiegeWorkshop,
    Circus,
    Academy,
    Study,
    University,
    Observatory,
    ChamberOfCommerce,
    Port,
    Armory,
    Lighthouse,
    Arena,
    Palace,
    TownHall,
    Obelisk,
    Gardens,
    Pantheon,
    Senate,
    MerchantsGuild,
    ShipownersGuild,
    BuildersGuild,
    MagistratesGuild,
    ScientistsGuild,
    MoneylendersGuild,
    TacticiansGuild,
}

/// The kind of a card.
#[derive(Debug, Hash, EnumSetType, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Colour {
    /// Raw materials.
    Brown,
    /// Manufactured goods.
    Grey,
    /// Civilian buildings.
    Blue,
    /// Scientific buildings.
    Green,
    /// Commercial buildings.
    Yellow,
    /// Military buildings.
    Red,
    /// Guilds.
    Purple,
}

/// One of the game's three rounds of twenty cards.
#[allow(missing_docs, reason = "the variants are the printed names")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Display, VariantArray)]
pub enum Age {
    I,
    II,
    III,
}

/// What a face-down card shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Back {
    /// An ordinary card of that age.
    Age(Age),
    /// A guild, found only in age III.
    Guild,
}

impl Card {
    fn face(self) -> &'static Face {
        &FACES[self as usize]
    }

    /// The age in which the card can appear.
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

    /// The points that it gives whatever else is built.
    #[inline]
    pub(super) fn printed_points(self) -> u8 {
        PRINTED_POINTS[self as usize]
    }

    /// The earlier card that makes this one free.
    pub fn chains_from(self) -> Option<Card> {
        self.face().chains_from
    }

    /// Whether one of these cards makes this one free.
    #[inline]
    pub(super) fn chains_from_any(self, cards: EnumSet<Card>) -> bool {
        CHAIN_SOURCES[self as usize] & cards.as_repr() != 0
    }

    /// The set of this card alone, as looking it up is quicker than shifting 128 bits.
    #[inline]
    pub(super) fn alone(self) -> EnumSet<Card> {
        ALONE[self as usize]
    }

    /// The later card that this one makes free.
    pub fn chains_to(self) -> Option<Card> {
        let mut cards = Card::VARIANTS.iter().copied();
        cards.find(|later| later.chains_from() == Some(self))
    }
}

/// The cards of each colour and of each back, as bits, worked out at compile time.
static GROUPS: ([u128; Colour::VARIANTS.len()], [u128; Age::VARIANTS.len()]) = {
    let mut by_colour = [0; Colour::VARIANTS.len()];
    let mut by_age = [0; Age::VARIANTS.len()];
    let mut index = 0;
    while index < FACES.len() {
        let face = &FACES[index];
        by_colour[face.colour as usize] |= 1 << index;
        if !matches!(face.colour, Colour::Purple) {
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

static ALONE: [EnumSet<Card>; Card::VARIANTS.len()] = {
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
        }
    }
}

impl Age {
    /// The age that follows, if any.
    pub fn next(self) -> Option<Age> {
        Age::VARIANTS.get(self as usize + 1).copied()
    }
}

//! The names of the cards, and their backs.

use enumset::EnumSetType;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::Age;

/// A card. Its text form is its stable id, such as `lumber-yard`.
///
/// ```
/// use duelbot::rules::{Card, Colour, Effect, Resource};
///
/// let card: Card = "aqueduct".parse()?;
/// assert_eq!(card.colour(), Colour::Blue);
/// assert_eq!(card.cost().units.get(Resource::Stone), 3);
/// assert_eq!(card.effects(), [Effect::Points(5)]);
/// assert_eq!(card.chains_from(), Some(Card::Baths));
/// # Ok::<(), strum::ParseError>(())
/// ```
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
    // Pantheon
    MesopotamianGrandTemple,
    PhoenicianGrandTemple,
    GreekGrandTemple,
    EgyptianGrandTemple,
    RomanGrandTemple,
    // Agora. Senators that differ only in their number are alike.
    #[strum(serialize = "politician-left-1")]
    PoliticianLeft1,
    #[strum(serialize = "politician-left-2")]
    PoliticianLeft2,
    #[strum(serialize = "politician-centre-1")]
    PoliticianCentre1,
    #[strum(serialize = "politician-centre-2")]
    PoliticianCentre2,
    #[strum(serialize = "politician-centre-3")]
    PoliticianCentre3,
    #[strum(serialize = "politician-right-1")]
    PoliticianRight1,
    #[strum(serialize = "politician-right-2")]
    PoliticianRight2,
    #[strum(serialize = "conspirator-1")]
    Conspirator1,
    #[strum(serialize = "conspirator-2")]
    Conspirator2,
    #[strum(serialize = "conspirator-3")]
    Conspirator3,
    #[strum(serialize = "conspirator-4")]
    Conspirator4,
    #[strum(serialize = "conspirator-5")]
    Conspirator5,
    #[strum(serialize = "conspirator-6")]
    Conspirator6,
}

/// What a face-down card shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Back {
    /// An ordinary card of that age.
    Age(Age),
    /// A guild, found only in age III.
    Guild,
    /// A grand temple of Pantheon, found only in age III.
    Temple,
    /// A senator of Agora, found in every age.
    Senator,
}

//! The colours of the cards.

use enumset::EnumSetType;
use strum::{IntoStaticStr, VariantArray};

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
    /// Pantheon's grand temples.
    Temple,
    /// Agora's politicians.
    White,
    /// Agora's conspirators.
    Black,
}

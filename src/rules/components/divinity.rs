//! Pantheon's 15 divinities, and the Gate.

use enumset::{EnumSet, EnumSetType};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{Effect, Mythology, Symbol};

/// A card of the Pantheon. The variants are grouped by mythology, three to each.
#[derive(Debug, Hash, EnumSetType, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Divinity {
    Enki,
    Ishtar,
    Nisaba,
    Astarte,
    Baal,
    Tanit,
    Aphrodite,
    Hades,
    Zeus,
    Anubis,
    Isis,
    Ra,
    Mars,
    Minerva,
    Neptune,
    /// It belongs to no deck, and fills the space that age I leaves empty.
    Gate,
}

impl Divinity {
    /// The number of divinities in the five decks.
    pub(in crate::rules) const IN_DECKS: usize = 15;

    /// Its mythology; the Gate has none.
    pub(crate) fn mythology(self) -> Option<Mythology> {
        let index = self as usize / Mythology::DIVINITIES_EACH;
        Mythology::VARIANTS.get(index).copied()
    }

    /// The three divinities of a mythology.
    pub(in crate::rules) fn of(mythology: Mythology) -> EnumSet<Divinity> {
        let all = EnumSet::<Divinity>::all().iter();
        all.filter(|it| it.mythology() == Some(mythology)).collect()
    }

    /// What activating it does.
    pub(crate) fn effects(self) -> &'static [Effect] {
        use super::{Effect::*, ExpansionEffect::*};

        match self {
            Divinity::Enki => &[Expansion(TokenFromEnki)],
            Divinity::Ishtar => &[Science(Symbol::Scales)],
            Divinity::Nisaba => &[Expansion(CopySymbol)],
            Divinity::Astarte => &[Expansion(ProtectedCoins(7))],
            Divinity::Baal => &[Expansion(StealProducer)],
            Divinity::Tanit => &[Coins(12)],
            Divinity::Aphrodite => &[Points(9)],
            Divinity::Hades => &[Revive],
            Divinity::Zeus => &[Expansion(DiscardAnySlot)],
            Divinity::Anubis => &[Expansion(UnbuildWonder)],
            Divinity::Isis => &[Expansion(WonderFromDiscards)],
            Divinity::Ra => &[Expansion(StealWonder)],
            Divinity::Mars => &[Shields(2)],
            Divinity::Minerva => &[Expansion(BlockPawn)],
            Divinity::Neptune => &[Expansion(DropAndApplyMilitaryToken)],
            Divinity::Gate => &[Expansion(DivinityFromTops)],
        }
    }
}

//! The wonders.

use enumset::EnumSetType;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{Cost, Effect, ExpansionEffect};

/// A wonder. Its text form is its stable id, such as `great-library`.
#[allow(missing_docs, reason = "the variants are the printed names")]
#[derive(
    Debug, Hash, PartialOrd, Ord, EnumSetType, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[enumset(repr = "u32")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Wonder {
    AppianWay,
    CircusMaximus,
    Colossus,
    GreatLibrary,
    GreatLighthouse,
    HangingGardens,
    Mausoleum,
    Piraeus,
    Pyramids,
    Sphinx,
    StatueOfZeus,
    TempleOfArtemis,
    // Pantheon
    Sanctuary,
    DivineTheater,
    // Agora
    CuriaJulia,
    Knossos,
    // Promotional
    Messe,
    StatueOfLiberty,
}

/// Each wonder's cost and effects. A `match` would cost the move generator a mispredicted jump.
static FACES: [(Cost, &[Effect]); Wonder::VARIANTS.len()] = {
    let mut faces: [(Cost, &[Effect]); _] = [(Cost::new(0, &[]), &[]); _];
    let mut index = 0;
    while index < faces.len() {
        let wonder = Wonder::VARIANTS[index];
        faces[index] = (wonder.printed_cost(), wonder.printed_effects());
        index += 1;
    }
    faces
};

impl Wonder {
    /// How many wonders both cities may build together.
    pub const LIMIT: usize = 7;

    /// The printed cost.
    #[inline]
    pub fn cost(self) -> Cost {
        FACES[self as usize].0
    }

    const fn printed_cost(self) -> Cost {
        use super::Resource::*;

        match self {
            Wonder::AppianWay => Cost::new(0, &[Clay, Clay, Stone, Stone, Papyrus]),
            Wonder::CircusMaximus => Cost::new(0, &[Wood, Stone, Stone, Glass]),
            Wonder::Colossus => Cost::new(0, &[Clay, Clay, Clay, Glass]),
            Wonder::GreatLibrary => Cost::new(0, &[Wood, Wood, Wood, Glass, Papyrus]),
            Wonder::GreatLighthouse => Cost::new(0, &[Wood, Stone, Papyrus, Papyrus]),
            Wonder::HangingGardens => Cost::new(0, &[Wood, Wood, Glass, Papyrus]),
            Wonder::Mausoleum => Cost::new(0, &[Clay, Clay, Glass, Glass, Papyrus]),
            Wonder::Piraeus => Cost::new(0, &[Wood, Wood, Clay, Stone]),
            Wonder::Pyramids => Cost::new(0, &[Stone, Stone, Stone, Papyrus]),
            Wonder::Sphinx => Cost::new(0, &[Clay, Stone, Glass, Glass]),
            Wonder::StatueOfZeus => Cost::new(0, &[Wood, Clay, Stone, Papyrus, Papyrus]),
            Wonder::TempleOfArtemis => Cost::new(0, &[Wood, Stone, Glass, Papyrus]),
            Wonder::Sanctuary => Cost::new(0, &[Stone, Stone, Glass, Papyrus]),
            Wonder::DivineTheater => Cost::new(0, &[Wood, Wood, Glass, Papyrus, Papyrus]),
            Wonder::CuriaJulia => Cost::new(0, &[Wood, Clay, Stone, Glass, Papyrus]),
            Wonder::Knossos => Cost::new(0, &[Wood, Clay, Stone, Glass, Glass]),
            Wonder::Messe => Cost::new(0, &[Wood, Clay, Clay, Glass, Papyrus]),
            Wonder::StatueOfLiberty => Cost::new(0, &[Wood, Clay, Stone, Glass, Papyrus]),
        }
    }

    /// The points that it gives once built.
    #[inline]
    pub(in crate::rules) fn points(self) -> u16 {
        Effect::printed_points(self.effects()).into()
    }

    /// What building it does.
    #[inline]
    pub fn effects(self) -> &'static [Effect] {
        FACES[self as usize].1
    }

    /// What drafting it does.
    pub(crate) fn effect_when_picked(self) -> Option<ExpansionEffect> {
        match self {
            Wonder::CuriaJulia => Some(ExpansionEffect::Conspire),
            Wonder::Knossos => Some(ExpansionEffect::PlaceCube),
            _ => None,
        }
    }

    const fn printed_effects(self) -> &'static [Effect] {
        use super::{Colour::*, Effect::*, ExpansionEffect::*, Material::*};

        match self {
            Wonder::AppianWay => &[Coins(3), OpponentLosesCoins(3), ExtraTurn, Points(3)],
            Wonder::CircusMaximus => &[Shields(1), Destroy(Grey), Points(3)],
            Wonder::Colossus => &[Shields(2), Points(3)],
            Wonder::GreatLibrary => &[TokenFromBox, Points(4)],
            Wonder::GreatLighthouse => &[ProducesOneOf(Raw), Points(4)],
            Wonder::HangingGardens => &[Coins(6), ExtraTurn, Points(3)],
            Wonder::Mausoleum => &[Revive, Points(2)],
            Wonder::Piraeus => &[ProducesOneOf(Manufactured), ExtraTurn, Points(2)],
            Wonder::Pyramids => &[Points(9)],
            Wonder::Sphinx => &[ExtraTurn, Points(6)],
            Wonder::StatueOfZeus => &[Shields(1), Destroy(Brown), Points(3)],
            Wonder::TempleOfArtemis => &[Coins(12), ExtraTurn],
            Wonder::Sanctuary => &[Expansion(CheaperDivinities), ExtraTurn],
            Wonder::DivineTheater => &[Expansion(DivinityFromDeck), Points(2)],
            Wonder::CuriaJulia => &[Coins(6), Expansion(TriggerUnprepared), ExtraTurn],
            Wonder::Knossos => &[Expansion(PlaceCube), Expansion(MoveCube), Points(3)],
            Wonder::Messe => &[Expansion(BuildFromFarRow { senators: true }), Points(2)],
            Wonder::StatueOfLiberty => &[Expansion(ShareLeftOutCards), Points(5)],
        }
    }
}

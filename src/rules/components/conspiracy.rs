//! Agora's 16 conspiracies.

use enumset::EnumSetType;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{Colour, Effect};

/// A card that a player holds in secret, prepares with one turn and triggers in a later one.
#[derive(Debug, Hash, EnumSetType, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Conspiracy {
    Extortion,
    Blackmail,
    Expropriation,
    Swindle,
    Obscurantism,
    Coup,
    PropertyFraud,
    Treason,
    PoliticalManeuver,
    Espionage,
    TurnOfEvents,
    Embezzlement,
    Foreclosure,
    Coercion,
    InsiderInfluence,
    Sabotage,
}

impl Conspiracy {
    pub(in crate::rules) const COUNT: usize = Conspiracy::VARIANTS.len();

    /// What triggering it does, in order.
    pub(crate) fn effects(self) -> &'static [Effect] {
        use super::{Effect::*, ExpansionEffect::*};

        match self {
            Conspiracy::Extortion => &[Expansion(StealWonder), Expansion(MoveCube)],
            Conspiracy::Blackmail => &[Expansion(StealHalfCoins), Expansion(MoveCube)],
            Conspiracy::Expropriation => &[Destroy(Colour::Blue), Expansion(MoveCube)],
            Conspiracy::Swindle => &[Destroy(Colour::Yellow), Expansion(MoveCube)],
            Conspiracy::Obscurantism => &[Expansion(LockToken)],
            Conspiracy::Coup => &[Shields(2)],
            Conspiracy::PropertyFraud => &[Expansion(BuildFromFarRow { senators: false })],
            Conspiracy::Treason => &[Expansion(BuildLeftOutCard)],
            Conspiracy::PoliticalManeuver => &[
                Expansion(PlaceCube),
                Expansion(RemoveCube),
                Expansion(MoveCube),
            ],
            Conspiracy::Espionage => &[Expansion(AnyTokenFromBox)],
            Conspiracy::TurnOfEvents => &[Expansion(DiscardFreeCards), Expansion(MoveCube)],
            Conspiracy::Embezzlement => &[Expansion(CoinsPerCube)],
            Conspiracy::Foreclosure => &[Expansion(StealProducer)],
            Conspiracy::Coercion => &[Expansion(SwapCards), Expansion(MoveCube)],
            Conspiracy::InsiderInfluence => &[Expansion(MoveDecree), Expansion(MoveCube)],
            Conspiracy::Sabotage => &[Expansion(DestroyWonder)],
        }
    }
}

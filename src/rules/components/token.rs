//! The progress tokens.

use enumset::EnumSetType;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::Effect;

/// A progress token. Its text form is its stable id, such as `law`.
#[allow(missing_docs, reason = "the variants are the printed names")]
#[derive(
    Debug, Hash, PartialOrd, Ord, EnumSetType, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[enumset(repr = "u16")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Token {
    Agriculture,
    Architecture,
    Economy,
    Law,
    Masonry,
    Mathematics,
    Philosophy,
    Strategy,
    Theology,
    Urbanism,
    // Pantheon
    Mysticism,
    Poliorcetics,
    Engineering,
    // Agora
    Corruption,
    OrganizedCrime,
}

impl Token {
    /// What holding it does.
    pub fn effects(self) -> &'static [Effect] {
        use super::{Counted::*, Effect::*, ExpansionEffect::*, Symbol::*, Whose::*};

        match self {
            Token::Agriculture => &[Coins(6), Points(4)],
            Token::Architecture => &[CheaperWonders],
            Token::Economy => &[GainsOpponentTrade],
            Token::Law => &[Science(Scales)],
            Token::Masonry => &[CheaperBlueCards],
            Token::Mathematics => &[PointsPer(3, Tokens, Own)],
            Token::Philosophy => &[Points(7)],
            Token::Strategy => &[ExtraShieldOnRed],
            Token::Theology => &[WondersGiveExtraTurn],
            Token::Urbanism => &[Coins(6), CoinsPerChain],
            Token::Mysticism => &[Expansion(PointsPerPantheonToken(2))],
            Token::Poliorcetics => &[Expansion(OpponentLosesCoinPerSpace)],
            Token::Engineering => &[Expansion(ChainCardsCostOne)],
            Token::Corruption => &[Expansion(FreeSenators)],
            Token::OrganizedCrime => &[Expansion(KeepBothConspiracies)],
        }
    }
}

//! What cards, wonders and tokens do.

use enumset::EnumSetType;
use strum::{IntoStaticStr, VariantArray};

use super::{Colour, ExpansionEffect, Material, Resource};

/// One effect of a card, wonder or token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effect {
    /// That many units of a resource for every build.
    Produces(Resource, u8),
    /// One unit of any resource of the family, chosen afresh for every build.
    ProducesOneOf(Material),
    /// The resource costs its owner one coin a unit.
    PriceOne(Resource),
    /// A science symbol.
    Science(Symbol),
    /// Moves the pawn that far towards the opponent's capital.
    Shields(u8),
    /// Coins, once.
    Coins(u8),
    /// That many coins, once, for each thing counted.
    CoinsPer(u8, Counted, Whose),
    /// The opponent pays that many coins to the bank.
    OpponentLosesCoins(u8),
    /// Discards one of the opponent's cards of that colour.
    Destroy(Colour),
    /// Builds a discarded card for nothing.
    Revive,
    /// Draws three tokens from the box, to keep one.
    TokenFromBox,
    /// Wonders need two units fewer.
    CheaperWonders,
    /// Blue cards need two units fewer.
    CheaperBlueCards,
    /// Receives what the opponent pays for resources.
    GainsOpponentTrade,
    /// Each later red card has one more shield.
    ExtraShieldOnRed,
    /// Each later wonder gives an extra turn.
    WondersGiveExtraTurn,
    /// Four coins for each later build through a chain.
    CoinsPerChain,
    /// The builder moves again.
    ExtraTurn,
    /// Victory points.
    Points(u8),
    /// That many points, at the end, for each thing counted.
    PointsPer(u8, Counted, Whose),
    /// An effect of an expansion. Its details are not part of the public interface.
    Expansion(ExpansionEffect),
}

impl Effect {
    /// The fixed points among these effects. Every component lists its points last.
    pub(in crate::rules) const fn printed_points(effects: &[Effect]) -> u8 {
        match effects {
            [.., Effect::Points(points)] => *points,
            _ => 0,
        }
    }
}

/// The things that an effect counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Counted {
    /// Cards of one colour.
    Cards(Colour),
    /// Brown and grey cards together.
    Producers,
    /// Built wonders.
    Wonders,
    /// Progress tokens.
    Tokens,
    /// Whole sets of three coins.
    CoinTriples,
}

/// The city in which an effect counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whose {
    /// Its owner's.
    Own,
    /// Whichever has more.
    Most,
}

/// A science symbol.
#[allow(missing_docs, reason = "the variants are the printed symbols")]
#[derive(Debug, Hash, EnumSetType, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Symbol {
    Quill,
    Mortar,
    Wheel,
    PlumbLine,
    Globe,
    Sundial,
    Scales,
}

impl Symbol {
    /// How many different symbols win the game.
    pub const TO_WIN: usize = 6;
}

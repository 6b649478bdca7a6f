//! Agora's 16 decrees.

use enumset::EnumSetType;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::Colour;

/// A rule that works for whoever controls its chamber of the senate.
#[derive(Debug, Hash, EnumSetType, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Decree {
    /// Coins, as many as the number of the age, whenever either player builds a blue card.
    IncomeBlue,
    IncomeGreen,
    IncomeYellow,
    IncomeRed,
    IncomeWonder,
    /// Yellow cards cost one symbol less: a unit of a resource, or all the printed coins.
    DiscountYellow,
    DiscountRed,
    DiscountGreen,
    DiscountWonder,
    /// Wood, clay and stone cost one coin less to buy, but at least one.
    TradeBrown,
    /// The same for glass and papyrus.
    TradeGrey,
    /// Gaining it moves the pawn one space forward, and losing it one space back.
    Shield,
    /// A politician counts two more blue cards.
    SenateActions,
    /// A discard gives two more coins.
    DiscardBonus,
    /// A chain may begin in the opponent's city.
    OpponentChains,
    /// Recruiting a conspirator gives an extra turn.
    ConspiratorTurn,
}

impl Decree {
    /// The decree that pays when a card of that colour is built.
    pub(in crate::rules) fn income_on(colour: Colour) -> Option<Decree> {
        match colour {
            Colour::Blue => Some(Decree::IncomeBlue),
            Colour::Green => Some(Decree::IncomeGreen),
            Colour::Yellow => Some(Decree::IncomeYellow),
            Colour::Red => Some(Decree::IncomeRed),
            _ => None,
        }
    }

    /// The decree that makes cards of that colour cheaper.
    pub(in crate::rules) fn discount_on(colour: Colour) -> Option<Decree> {
        match colour {
            Colour::Green => Some(Decree::DiscountGreen),
            Colour::Yellow => Some(Decree::DiscountYellow),
            Colour::Red => Some(Decree::DiscountRed),
            _ => None,
        }
    }
}

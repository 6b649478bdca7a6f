//! The cheapest way to pay for a card or a wonder.

use std::hint::select_unpredictable;

use strum::VariantArray;

use super::City;
use crate::rules::components::{Card, Colour, Cost, Material, Resource, Resources, Token, Wonder};

/// The units that Masonry and Architecture waive.
const DISCOUNT_UNITS: u8 = 2;

/// How a city pays for one build. The four amounts add up to the units of the printed cost,
/// unless a chain waives it all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bill {
    /// The earlier card that makes the build free.
    pub chain: Option<Card>,
    /// Units from its own brown and grey cards.
    pub produced: Resources,
    /// Units from either-or producers.
    pub chosen: Resources,
    /// Units that Masonry or Architecture waives.
    pub waived: Resources,
    /// Units bought from the bank.
    pub bought: Resources,
    /// Coins for the units bought.
    pub trade: u8,
    /// Coins of the printed cost.
    pub coins: u8,
    /// Whether a mythology token makes this grand temple free, which counts as a chain.
    pub(crate) by_mythology_token: bool,
}

impl Bill {
    /// The coins to pay in all.
    pub fn total(&self) -> u16 {
        u16::from(self.trade + self.coins)
    }

    #[inline]
    pub(crate) fn is_chained(&self) -> bool {
        self.chain.is_some() || self.by_mythology_token
    }
}

impl City {
    /// How this city would pay for a card, whether or not it has the coins. With an expansion, use
    /// [`Table::card_bill`](crate::rules::Table::card_bill).
    #[inline(always)]
    pub fn card_bill(&self, card: Card) -> Bill {
        let discounted = self.tokens.contains(Token::Masonry) && card.colour() == Colour::Blue;
        // Working out both bills and selecting one is quicker than a branch that is hard to predict.
        let unchained = self.bill(card.cost(), discounted);
        let chained = Bill {
            chain: card.chains_from(),
            ..Bill::default()
        };
        let has_chain = card.chains_from_any(self.cards);
        select_unpredictable(has_chain, chained, unchained)
    }

    /// How this city would pay for a wonder, whether or not it has the coins. With an expansion,
    /// use [`Table::wonder_bill`](crate::rules::Table::wonder_bill).
    #[inline(always)]
    pub fn wonder_bill(&self, wonder: Wonder) -> Bill {
        self.bill(wonder.cost(), self.tokens.contains(Token::Architecture))
    }

    #[inline(always)]
    pub(in crate::rules) fn can_pay(&self, bill: Bill) -> bool {
        bill.total() <= self.coins
    }

    /// Either-or producers are used before the discount, because each can supply only some
    /// resources, whereas the discount can waive any.
    #[inline(always)]
    fn bill(&self, cost: Cost, discounted: bool) -> Bill {
        let missing = cost.units.minus(self.production);
        let mut unchosen = missing;
        if self.either_or != [0; 2] {
            for &material in Material::VARIANTS {
                unchosen =
                    self.strike_dearest(unchosen, material.resources(), self.either_or(material));
            }
        }
        let discount = if discounted { DISCOUNT_UNITS } else { 0 };
        let bought = self.strike_dearest(unchosen, Resource::VARIANTS, discount);
        Bill {
            chain: None,
            produced: cost.units.minus(missing),
            chosen: missing.minus(unchosen),
            waived: unchosen.minus(bought),
            bought,
            trade: bought.priced_at(self.trade_prices),
            coins: cost.coins,
            by_mythology_token: false,
        }
    }

    #[inline(always)]
    pub(super) fn strike_dearest(
        &self,
        mut units: Resources,
        among: &[Resource],
        times: u8,
    ) -> Resources {
        for _ in 0..times {
            units = units.minus(self.trade_prices.only_of(units).one_of_highest(among));
        }
        units
    }
}

//! Works out the cities' totals afresh from what they own.
//!
//! Gaining something adds to a total directly, which is quicker. Whatever takes something away
//! calls [`Table::recount`], and so needs no code of its own to undo each effect.

use enumset::EnumSet;

use super::{City, Table};
use crate::rules::components::{Card, Decree, Divinity, Effect, Material, Seat, Token, Wonder};

/// The only decrees that change a total.
const TRADE_DECREES: [(Decree, Material); 2] = [
    (Decree::TradeBrown, Material::Raw),
    (Decree::TradeGrey, Material::Manufactured),
];

impl Table {
    /// Brings a city's totals up to date, after it has gained or lost these decrees.
    pub(in crate::rules) fn recount_for(&mut self, seat: Seat, changed: EnumSet<Decree>) {
        if TRADE_DECREES.iter().any(|&(it, _)| changed.contains(it)) {
            self.recount(seat);
        }
    }

    /// Works out one city's totals, and the trade prices of both.
    pub(in crate::rules) fn recount(&mut self, seat: Seat) {
        self.cities[seat] = self.recounted(seat);
        for buyer in Seat::BOTH {
            self.update_trade_prices(buyer);
        }
    }

    #[inline]
    pub(in crate::rules) fn update_trade_prices(&mut self, buyer: Seat) {
        let production = self.cities[buyer.other()].production;
        self.cities[buyer].update_trade_prices(production);
    }

    fn recounted(&self, seat: Seat) -> City {
        let (owned, holdings) = (&self.cities[seat], &self.pantheon.holdings[seat]);
        let mut city = City {
            coins: owned.coins,
            wonders: owned.wonders,
            built_wonders: owned.built_wonders,
            tokens: owned.tokens,
            ..City::new()
        };
        for card in owned.cards {
            city.add_card(card);
            city.add_lasting_effects(card.effects());
        }
        let wonders = owned.built_wonders.iter().map(Wonder::effects);
        let tokens = owned.tokens.iter().map(Token::effects);
        let divinities = holdings.divinities.iter().map(Divinity::effects);
        for effects in wonders.chain(tokens).chain(divinities) {
            city.add_lasting_effects(effects);
        }
        if let Some(symbol) = holdings.snake.and_then(Card::symbol) {
            city.add_symbol(symbol);
        }
        for (decree, material) in TRADE_DECREES {
            if self.senate.holds(seat, decree) {
                for &resource in material.resources() {
                    city.add_trade_discount(resource, 1);
                }
            }
        }
        city
    }
}

impl City {
    fn add_lasting_effects(&mut self, effects: &[Effect]) {
        for &effect in effects {
            match effect {
                Effect::Produces(resource, units) => self.add_production(resource, units),
                Effect::ProducesOneOf(material) => self.add_either_or(material),
                Effect::PriceOne(resource) => self.add_reserve(resource),
                Effect::Science(symbol) => {
                    self.add_symbol(symbol);
                }
                _ => {}
            }
        }
    }
}

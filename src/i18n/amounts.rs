//! Coins, resources, costs and prices in words.

use super::{Locale, Named, t};
use crate::rules::{Bill, Cost, Resources};

impl Locale {
    /// "2 wood, 1 glass"; empty if there are no units.
    pub fn units(self, units: Resources) -> String {
        let amounts = units
            .iter()
            .map(|(resource, n)| t!(self, "units", n = n, resource = resource.name(self)));
        amounts.collect::<Vec<_>>().join(", ")
    }

    /// A printed cost: "3 coins, 1 clay".
    pub fn cost(self, cost: Cost) -> String {
        let coins = (cost.coins > 0).then(|| t!(self, "coins", n = cost.coins));
        let units = (!cost.units.is_empty()).then(|| self.units(cost.units));
        self.commas(coins.into_iter().chain(units))
    }

    /// What a city has to pay: "3 coins", "free" or "free by chain".
    pub fn price(self, bill: &Bill) -> String {
        match (bill.is_chained(), bill.total()) {
            (true, _) => t!(self, "price-chained"),
            (false, 0) => t!(self, "price-free"),
            (false, total) => t!(self, "coins", n = total),
        }
    }

    /// The price, and how many coins are missing if `coins` is not enough.
    pub fn price_within(self, bill: &Bill, coins: u16) -> String {
        match bill.total().saturating_sub(coins) {
            0 => self.price(bill),
            short => t!(self, "price-short", price = self.price(bill), n = short),
        }
    }

    /// The names of cards, wonders or the like, joined as in a sentence: "a, b and c".
    pub fn names(self, things: impl IntoIterator<Item = impl Named>) -> String {
        self.list(things.into_iter().map(|thing| thing.name(self)))
    }

    /// Joins items with commas alone.
    pub fn commas(self, items: impl IntoIterator<Item = String>) -> String {
        let items: Vec<String> = items.into_iter().collect();
        if items.is_empty() {
            t!(self, "list-empty")
        } else {
            items.join(", ")
        }
    }
}

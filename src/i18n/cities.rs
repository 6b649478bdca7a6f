//! The cities in words.

use strum::VariantArray;

use super::{Component, Named, Narrator, t};
use crate::rules::{Card, City, Colour, Material, Resource, Seat, Symbol, Table, Wonder};

impl Narrator {
    /// A player's coins, points and progress in science, in a phrase.
    pub fn standing(&self, table: &Table, seat: Seat) -> String {
        let (locale, city) = (self.locale, table.city(seat));
        t!(
            locale,
            "text-standing",
            coins = t!(locale, "coins", n = city.coins()),
            points = t!(locale, "points", n = table.score(seat).total()),
            symbols = city.symbols().len(),
            needed = Symbol::TO_WIN,
        )
    }

    /// What a city has that bears on its next move, with a line for each kind of holding, such as
    /// production.
    pub fn holdings(&self, table: &Table, seat: Seat) -> Vec<String> {
        let locale = self.locale;
        let tokens = table.city(seat).tokens().iter().map(|token| {
            let (token, effect) = (token.name(locale), token.summary(locale));
            t!(locale, "text-own-token", token = token, effect = effect)
        });
        let mut lines = self.holdings_but_tokens(table, seat);
        lines.extend(tokens);
        lines
    }

    pub(super) fn holdings_but_tokens(&self, table: &Table, seat: Seat) -> Vec<String> {
        let (locale, city) = (self.locale, table.city(seat));
        let prices = Resource::VARIANTS.iter().map(|&resource| {
            format!(
                "{} {}",
                resource.name(locale),
                city.trade_prices().get(resource)
            )
        });
        let mut lines = vec![
            self.standing(table, seat),
            t!(locale, "text-production", units = self.production(city)),
            t!(locale, "text-trade", prices = locale.commas(prices)),
        ];
        if !city.symbols().is_empty() {
            let symbols = city
                .symbols()
                .iter()
                .map(|symbol| match symbol.name(locale) {
                    name if city.pairs().contains(symbol) => t!(locale, "text-pair", symbol = name),
                    name => name,
                });
            lines.push(t!(locale, "text-symbols", symbols = locale.commas(symbols)));
        }
        let chains = city.cards().iter().filter_map(Card::chains_to);
        let chains: Vec<_> = chains.filter(|&card| table.may_come(card)).collect();
        if !chains.is_empty() {
            lines.push(t!(locale, "text-chains", cards = locale.names(chains)));
        }
        lines.extend(self.pantheon_holdings(table, seat));
        lines.extend(self.senate_holdings(table, seat));
        lines
    }

    fn production(&self, city: &City) -> String {
        let locale = self.locale;
        let fixed = (!city.production().is_empty()).then(|| locale.units(city.production()));
        let either_or = Material::VARIANTS.iter().filter_map(|&material| {
            match (material, city.either_or(material)) {
                (_, 0) => None,
                (Material::Raw, n) => Some(t!(locale, "text-one-raw", n = n)),
                (Material::Manufactured, n) => Some(t!(locale, "text-one-manufactured", n = n)),
            }
        });
        locale.commas(fixed.into_iter().chain(either_or))
    }

    /// How many cards of each colour a city has.
    pub fn card_counts(&self, city: &City) -> String {
        let locale = self.locale;
        let counts = Colour::VARIANTS.iter().filter_map(|&colour| {
            let n = (city.cards() & colour.cards()).len();
            (n > 0).then(|| t!(locale, "units", n = n, resource = colour.name(locale)))
        });
        t!(locale, "text-card-counts", counts = locale.commas(counts))
    }

    /// A line for each of a player's wonders, those still to be built first.
    pub fn wonders(&self, table: &Table, seat: Seat) -> Vec<String> {
        let locale = self.locale;
        let built = table.city(seat).built_wonders().iter().map(|wonder| {
            let (wonder, effect) = (wonder.name(locale), wonder.summary(locale));
            t!(locale, "text-built", wonder = wonder, effect = effect)
        });
        let mut lines = self.unbuilt_wonders(table, seat);
        lines.extend(built);
        lines.extend(self.lost_wonder(table, seat));
        lines
    }

    pub(super) fn unbuilt_wonders(&self, table: &Table, seat: Seat) -> Vec<String> {
        let locale = self.locale;
        let line = |wonder: Wonder| {
            t!(
                locale,
                "text-unbuilt",
                wonder = wonder.name(locale),
                price = locale.price(&table.wonder_bill(seat, wonder)),
                effect = wonder.summary(locale),
                cost = locale.cost(wonder.cost()),
            )
        };
        table.unbuilt_wonders(seat).iter().map(line).collect()
    }

    pub(super) fn lost_wonder(&self, table: &Table, seat: Seat) -> Option<String> {
        let (locale, owned) = (self.locale, table.city(seat).wonders());
        let lost = table.lost_wonder().filter(|&lost| owned.contains(lost))?;
        Some(t!(locale, "text-lost", wonder = lost.name(locale)))
    }

    /// A player's points by source.
    pub fn score_sheet(&self, table: &Table, seat: Seat) -> Vec<String> {
        let score = table.score(seat);
        let scoring = score.sources().filter(|&(_, points)| points > 0);
        let rows = scoring.chain([("total", score.total())]);
        let row = |(id, points): (&str, u16)| {
            let source = t!(self.locale, format!("source-{id}"));
            format!("{source}: {}", t!(self.locale, "points", n = points))
        };
        rows.map(row).collect()
    }
}

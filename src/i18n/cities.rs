//! The cities and the conflict track in words.

use std::iter;

use strum::VariantArray;

use super::{Component, Named, Narrator, t};
use crate::rules::{
    Back, Card, City, Colour, Material, Place, Resource, Seat, Symbol, Table, Track, Wonder,
};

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
        let chains: Vec<_> = chains.filter(|&card| may_come(table, card)).collect();
        if !chains.is_empty() {
            lines.push(t!(locale, "text-chains", cards = locale.names(chains)));
        }
        lines.extend(city.tokens().iter().map(|token| {
            let (token, effect) = (token.name(locale), token.summary(locale));
            t!(locale, "text-own-token", token = token, effect = effect)
        }));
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

    pub(super) fn card_counts(&self, city: &City) -> String {
        let locale = self.locale;
        let counts = Colour::VARIANTS.iter().filter_map(|&colour| {
            let n = (city.cards() & colour.cards()).len();
            (n > 0).then(|| t!(locale, "units", n = n, resource = colour.name(locale)))
        });
        t!(locale, "text-card-counts", counts = locale.commas(counts))
    }

    /// A line for each of a player's wonders, those still to be built first.
    pub fn wonders(&self, table: &Table, seat: Seat) -> Vec<String> {
        let (locale, city) = (self.locale, table.city(seat));
        let unbuilt = |wonder: Wonder| {
            t!(
                locale,
                "text-unbuilt",
                wonder = wonder.name(locale),
                price = locale.price(&city.wonder_bill(wonder)),
                effect = wonder.summary(locale),
                cost = locale.cost(wonder.cost()),
            )
        };
        let mut lines: Vec<_> = table.unbuilt_wonders(seat).iter().map(unbuilt).collect();
        lines.extend(city.built_wonders().iter().map(|wonder| {
            let (wonder, effect) = (wonder.name(locale), wonder.summary(locale));
            t!(locale, "text-built", wonder = wonder, effect = effect)
        }));
        let lost = table
            .lost_wonder()
            .filter(|&lost| city.wonders().contains(lost));
        lines.extend(lost.map(|lost| t!(locale, "text-lost", wonder = lost.name(locale))));
        lines
    }

    /// Where the conflict pawn stands.
    pub fn pawn(&self, track: Track) -> String {
        let locale = self.locale;
        let Some(leader) = track.leader() else {
            return t!(locale, "text-pawn-centre");
        };
        let lead = track.lead(leader);
        t!(
            locale,
            "text-pawn",
            name = self.name(leader),
            n = lead,
            left = Track::CAPITAL - lead.unsigned_abs(),
            points = t!(locale, "points", n = Track::points_for(lead)),
        )
    }

    /// The pawn, and the looting that still threatens each player.
    pub fn conflict(&self, track: Track) -> Vec<String> {
        let locale = self.locale;
        let threats = Seat::BOTH.into_iter().filter_map(|victim| {
            let losses: Vec<_> = track
                .looting_left(victim)
                .map(|(distance, n)| t!(locale, "text-loot", n = n, distance = distance))
                .collect();
            let name = self.name(victim);
            (!losses.is_empty()).then(|| {
                t!(
                    locale,
                    "text-looting",
                    name = name,
                    losses = locale.list(losses)
                )
            })
        });
        iter::once(self.pawn(track)).chain(threats).collect()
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

/// Whether a card could still be taken from the pyramid later in the game.
fn may_come(table: &Table, card: Card) -> bool {
    let structure = table.structure();
    let unseen = table.unseen(Back::Age(card.age())).contains(card);
    let on_table = structure
        .occupied()
        .any(|slot| structure.card(slot) == Some(card));
    let face_down = Place::FaceDown(Back::Age(card.age()));
    let may_lie_hidden = (structure.occupied()).any(|slot| structure.place(slot) == face_down);
    on_table || (unseen && (card.age() > structure.age() || may_lie_hidden))
}

#[cfg(test)]
mod tests {
    use super::may_come;
    use crate::rules::tests::prelude::*;

    #[test]
    fn an_unseen_card_cannot_come_once_its_age_has_none_face_down() {
        let at_the_end = Position::new().last_card_of(Age::II).free([Altar]);
        assert!(!may_come(&at_the_end, Aqueduct));
        assert!(may_come(&at_the_end, Senate));
        assert!(may_come(&Position::new(), Baths));
    }
}

//! The Pantheon, and what the players have gained from it, in words.

use enumset::EnumSet;
use strum::VariantArray;

use super::{Component, Locale, Named, Narrator, t};
use crate::rules::{
    Age, CardToken, Divinity, Mythology, Pantheon, Seat, Space, SpaceContent, Table,
};

impl Narrator {
    /// The spaces with both players' prices, the decks, and whatever is revealed. There are no
    /// lines in a game without Pantheon.
    pub fn pantheon(&self, table: &Table) -> Vec<String> {
        let locale = self.locale;
        self.pantheon_with(table, |divinity| {
            format!("{}: {}", divinity.name(locale), divinity.summary(locale))
        })
    }

    /// The same, with each divinity in these words.
    pub fn pantheon_with(
        &self,
        table: &Table,
        describe: impl Fn(Divinity) -> String,
    ) -> Vec<String> {
        let (locale, Some(pantheon)) = (self.locale, table.pantheon()) else {
            return Vec::new();
        };
        let space_line = |&space: &Space| {
            let content = match pantheon.spaces[space as usize] {
                SpaceContent::Empty if table.structure().age() == Age::I => {
                    t!(locale, "text-space-empty")
                }
                SpaceContent::Empty => return None,
                SpaceContent::FaceDown { card, placed_by } => t!(
                    locale,
                    "text-space-face-down",
                    mythology = Pantheon::mythology_at(card).name(locale),
                    name = self.name(placed_by)
                ),
                SpaceContent::FaceUp(divinity) => describe(divinity),
            };
            let [first, second] =
                Seat::BOTH.map(|seat| table.activation_price(seat, space, EnumSet::empty()));
            Some(t!(
                locale,
                "text-space",
                space = space.to_string(),
                first = first,
                second = second,
                content = content
            ))
        };
        let mut lines = Vec::from_iter(Space::VARIANTS.iter().filter_map(space_line));
        if !lines.is_empty() {
            let [first, second] = Seat::BOTH.map(|seat| self.name(seat));
            lines.insert(
                0,
                t!(
                    locale,
                    "text-pantheon-prices",
                    first = first,
                    second = second
                ),
            );
        }
        let revealed = pantheon.shown.iter().map(&describe);
        lines.extend(revealed.map(|divinity| t!(locale, "text-revealed", divinity = divinity)));
        if !pantheon.enki_tokens.is_empty() {
            lines.push(t!(
                locale,
                "text-on-enki",
                tokens = locale.names(pantheon.enki_tokens)
            ));
        }
        let decks = (Mythology::VARIANTS.iter()).map(|&mythology| {
            format!(
                "{} {}",
                mythology.name(locale),
                pantheon.deck(mythology).len()
            )
        });
        lines.push(t!(locale, "text-decks", decks = locale.commas(decks)));
        lines
    }

    /// A line for each kind of thing that a player has gained through Pantheon.
    pub fn pantheon_holdings(&self, table: &Table, seat: Seat) -> Vec<String> {
        let (locale, Some(pantheon)) = (self.locale, table.pantheon()) else {
            return Vec::new();
        };
        let (holdings, mut lines) = (&pantheon.holdings[seat], Vec::new());
        if !holdings.divinities.is_empty() {
            lines.push(t!(
                locale,
                "text-divinities",
                divinities = locale.names(holdings.divinities)
            ));
        }
        if holdings.protected_coins > 0 {
            lines.push(t!(locale, "text-on-astarte", n = holdings.protected_coins));
        }
        lines.extend(
            holdings
                .snake
                .map(|card| t!(locale, "text-snake", card = card.name(locale))),
        );
        let tokens = Vec::from_iter(pantheon.mythology_tokens(seat));
        if !tokens.is_empty() {
            lines.push(t!(
                locale,
                "text-mythology-tokens",
                tokens = locale.names(tokens)
            ));
        }
        if !holdings.offerings.is_empty() {
            let values = holdings.offerings.iter().map(|it| it.to_string());
            lines.push(t!(locale, "text-offerings", values = locale.list(values)));
        }
        lines
    }
}

impl Locale {
    /// The token that lies on a face-down card, as a sentence.
    pub fn token_on_card(self, token: CardToken) -> String {
        match token {
            CardToken::Mythology(mythology) => t!(
                self,
                "text-mythology-on-card",
                mythology = mythology.name(self)
            ),
            CardToken::Offering(offering) => {
                t!(self, "text-offering-on-card", n = offering.value())
            }
        }
    }
}

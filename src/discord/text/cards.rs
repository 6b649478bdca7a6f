//! How a card is described, in a game and in the guide alike.

use crate::i18n::{Component, Locale, Named, t};
use crate::rules::{Card, CardToken, Colour};

pub fn colour_emoji(colour: Colour) -> char {
    match colour {
        Colour::Brown => '🟫',
        Colour::Grey => '⬜',
        Colour::Blue => '🟦',
        Colour::Green => '🟩',
        Colour::Yellow => '🟨',
        Colour::Red => '🟥',
        Colour::Purple => '🟪',
        Colour::Temple => '🟧',
        Colour::White => '⚪',
        Colour::Black => '⚫',
    }
}

/// A card's kind and effect.
pub fn card_headline(card: Card, locale: Locale) -> String {
    let effect = card.summary(locale);
    match card.colour() {
        Colour::Purple => t!(locale, "panel-guild-effect", effect = effect),
        Colour::Temple => t!(locale, "headline-grand-temple", effect = effect),
        Colour::White | Colour::Black => t!(locale, "headline-senator", effect = effect),
        colour => t!(
            locale,
            "panel-effect",
            colour = colour.name(locale),
            effect = effect
        ),
    }
}

/// What a card chains from and to.
pub fn card_chains(card: Card, locale: Locale) -> Vec<String> {
    let from = match card.mythology() {
        Some(mythology) => Some(CardToken::Mythology(mythology).object(locale)),
        None => card.chains_from().map(|earlier| earlier.object(locale)),
    };
    let from = from.map(|source| t!(locale, "panel-chain-from", card = source));
    let to = card.chains_to();
    let to = to.map(|card| t!(locale, "panel-chain-to", card = card.object(locale)));
    from.into_iter().chain(to).collect()
}

//! What the game's components do, in words.

use super::{Locale, Named, t};
use crate::rules::{
    Card, CardToken, Colour, Conspiracy, Counted, Decree, Divinity, Effect, Material, Symbol,
    Token, Whose, Wonder,
};

/// Something with a name and an effect, such as a card, a wonder or a decree.
pub trait Component: Named {
    /// All that it does, in a phrase of at most 100 characters: "2 shields, 3 points".
    fn summary(self, locale: Locale) -> String;

    /// The rules behind its effects, in sentences, for someone who has forgotten them.
    fn notes(self, locale: Locale) -> Vec<String>;
}

macro_rules! described_by_effects {
    ($($component:ty),*) => {$(
        impl Component for $component {
            fn summary(self, locale: Locale) -> String {
                summary(locale, self.effects())
            }

            fn notes(self, locale: Locale) -> Vec<String> {
                notes(locale, self.effects())
            }
        }
    )*};
}

described_by_effects!(Token, Divinity, Conspiracy);

impl Component for Card {
    fn summary(self, locale: Locale) -> String {
        match self.colour() {
            Colour::Temple => t!(locale, "effect-grand-temple"),
            _ => summary(locale, self.effects()),
        }
    }

    fn notes(self, locale: Locale) -> Vec<String> {
        match self.colour() {
            Colour::Temple => vec![t!(locale, "note-grand-temple")],
            _ => notes(locale, self.effects()),
        }
    }
}

impl Component for Wonder {
    fn summary(self, locale: Locale) -> String {
        let built = summary(locale, self.effects());
        let Some(picked) = self.effect_when_picked() else {
            return built;
        };
        let picked = locale.expansion_effect_phrase(picked);
        t!(locale, "effect-when-picked", built = built, picked = picked)
    }

    fn notes(self, locale: Locale) -> Vec<String> {
        let picked = self.effect_when_picked().map(Effect::Expansion);
        notes(locale, &[picked.as_slice(), self.effects()].concat())
    }
}

impl Component for Decree {
    fn summary(self, locale: Locale) -> String {
        t!(locale, format!("effect-decree-{self}"))
    }

    fn notes(self, locale: Locale) -> Vec<String> {
        vec![locale.decree_note(self)]
    }
}

impl Component for CardToken {
    fn summary(self, locale: Locale) -> String {
        match self {
            CardToken::Mythology(_) => t!(locale, "effect-mythology-token"),
            CardToken::Offering(offering) => t!(locale, "effect-offering", n = offering.value()),
        }
    }

    fn notes(self, locale: Locale) -> Vec<String> {
        match self {
            CardToken::Mythology(_) => vec![t!(locale, "note-mythology-token")],
            CardToken::Offering(_) => vec![t!(locale, "note-offering")],
        }
    }
}

fn summary(locale: Locale, effects: &[Effect]) -> String {
    match *effects {
        [
            Effect::CoinsPer(coins, things, whose),
            Effect::PointsPer(points, ..),
        ] => {
            let gains = [
                t!(locale, "coins", n = coins),
                t!(locale, "points", n = points),
            ];
            for_each(locale, locale.list(gains), things, whose)
        }
        _ => locale.commas(effects.iter().map(|&effect| phrase(locale, effect))),
    }
}

fn notes(locale: Locale, effects: &[Effect]) -> Vec<String> {
    let mut notes = Vec::from_iter(effects.iter().filter_map(|&effect| note(locale, effect)));
    notes.dedup();
    notes
}

fn phrase(locale: Locale, effect: Effect) -> String {
    match effect {
        Effect::Produces(resource, n) => {
            let units = t!(locale, "units", n = n, resource = resource.object(locale));
            t!(locale, "effect-produces", units = units)
        }
        Effect::ProducesOneOf(Material::Raw) => t!(locale, "effect-one-raw"),
        Effect::ProducesOneOf(Material::Manufactured) => t!(locale, "effect-one-manufactured"),
        Effect::PriceOne(resource) => {
            t!(locale, "effect-price-one", resource = resource.name(locale))
        }
        Effect::Science(symbol) => t!(locale, "effect-science", symbol = symbol.name(locale)),
        Effect::Shields(n) => t!(locale, "shields", n = n),
        Effect::Coins(n) => t!(locale, "effect-coins", n = n),
        Effect::CoinsPer(n, things, whose) => {
            for_each(locale, t!(locale, "coins", n = n), things, whose)
        }
        Effect::OpponentLosesCoins(n) => t!(locale, "effect-opponent-loses", n = n),
        Effect::Destroy(colour) => t!(locale, "effect-destroy", colour = colour.object(locale)),
        Effect::Revive => t!(locale, "effect-revive"),
        Effect::TokenFromBox => t!(locale, "effect-token-from-box"),
        Effect::CheaperWonders => t!(locale, "effect-cheaper-wonders"),
        Effect::CheaperBlueCards => t!(locale, "effect-cheaper-blue"),
        Effect::GainsOpponentTrade => t!(locale, "effect-opponent-trade"),
        Effect::ExtraShieldOnRed => t!(locale, "effect-extra-shield"),
        Effect::WondersGiveExtraTurn => t!(locale, "effect-wonders-extra-turn"),
        Effect::CoinsPerChain => t!(locale, "effect-coins-per-chain"),
        Effect::ExtraTurn => t!(locale, "effect-extra-turn"),
        Effect::Expansion(effect) => locale.expansion_effect_phrase(effect),
        Effect::Points(n) => t!(locale, "points", n = n),
        Effect::PointsPer(n, things, whose) => {
            for_each(locale, t!(locale, "points", n = n), things, whose)
        }
    }
}

fn for_each(locale: Locale, gain: String, things: Counted, whose: Whose) -> String {
    let each = match things {
        Counted::Cards(colour) => t!(locale, "effect-per-card", colour = colour.object(locale)),
        Counted::Producers => t!(locale, "effect-per-producer"),
        Counted::Wonders => t!(locale, "effect-per-wonder"),
        Counted::Tokens => t!(locale, "effect-per-token"),
        Counted::CoinTriples => t!(locale, "effect-per-three-coins"),
    };
    match whose {
        Whose::Own => t!(locale, "effect-in-own-city", gain = gain, each = each),
        Whose::Most => t!(locale, "effect-in-fuller-city", gain = gain, each = each),
    }
}

fn note(locale: Locale, effect: Effect) -> Option<String> {
    Some(match effect {
        Effect::Produces(..) => t!(locale, "note-produces"),
        Effect::ProducesOneOf(_) => t!(locale, "note-one-of"),
        Effect::PriceOne(_) => t!(locale, "note-price-one"),
        Effect::Science(Symbol::Scales) => t!(locale, "note-law"),
        Effect::Science(_) => t!(locale, "note-science"),
        Effect::Shields(_) => t!(locale, "note-shields"),
        Effect::CoinsPer(..) => t!(locale, "note-coins-per"),
        Effect::PointsPer(..) => t!(locale, "note-points-per"),
        Effect::Destroy(_) => t!(locale, "note-destroy"),
        Effect::Revive => t!(locale, "note-revive"),
        Effect::TokenFromBox => t!(locale, "note-token-from-box"),
        Effect::CheaperWonders | Effect::CheaperBlueCards => t!(locale, "note-cheaper"),
        Effect::GainsOpponentTrade => t!(locale, "note-opponent-trade"),
        Effect::ExtraShieldOnRed => t!(locale, "note-extra-shield"),
        Effect::WondersGiveExtraTurn => t!(locale, "note-wonders-extra-turn"),
        Effect::ExtraTurn => t!(locale, "note-extra-turn"),
        Effect::Expansion(effect) => locale.expansion_effect_note(effect),
        Effect::Coins(_)
        | Effect::OpponentLosesCoins(_)
        | Effect::CoinsPerChain
        | Effect::Points(_) => return None,
    })
}

//! The names of the game's components.

use super::Locale;
use crate::rules::{
    Card, CardToken, Colour, Conspiracy, Decree, Divinity, Mythology, Resource, Section, Symbol,
    Token, Wonder,
};

/// Something with a name in every language.
pub trait Named: Copy {
    fn name(self, locale: Locale) -> String;

    /// The form that the name takes as the object of a verb. Polish turns "Tawerna" into "Tawernę".
    fn object(self, locale: Locale) -> String;

    /// The name as it is shortened where a picture has no room for it. Most have no such form.
    fn short_name(self, locale: Locale) -> String {
        self.name(locale)
    }
}

macro_rules! named_by_id {
    ($($component:ty => $key:literal),* $(,)?) => {$(
        impl Named for $component {
            fn name(self, locale: Locale) -> String {
                locale.message(&format!($key, <&str>::from(self)), [])
            }

            fn object(self, locale: Locale) -> String {
                locale.message(&(format!($key, <&str>::from(self)) + ".object"), [])
            }

            fn short_name(self, locale: Locale) -> String {
                locale.message(&(format!($key, <&str>::from(self)) + ".short"), [])
            }
        }
    )*};
}

named_by_id! {
    Card => "card-{}",
    Wonder => "wonder-{}",
    Token => "token-{}",
    Resource => "resource-{}",
    Symbol => "symbol-{}",
    Colour => "colour-{}",
    Divinity => "divinity-{}",
    Mythology => "mythology-{}",
    Conspiracy => "conspiracy-{}",
    Decree => "decree-{}",
    Section => "section-{}",
}

impl Named for CardToken {
    fn name(self, locale: Locale) -> String {
        locale.message(&card_token_key(self), [])
    }

    fn object(self, locale: Locale) -> String {
        locale.message(&(card_token_key(self) + ".object"), [])
    }
}

fn card_token_key(token: CardToken) -> String {
    match token {
        CardToken::Mythology(mythology) => format!("mythology-token-{mythology}"),
        CardToken::Offering(offering) => format!("offering-{offering}"),
    }
}

//! One thing that a player can choose, as a button or a line of a menu shows it.

use crate::discord::text::colour_emoji;
use crate::i18n::{Component, Locale};
use crate::rules::Card;

/// `T` is what choosing it asks for: a move, or the first part of one.
#[derive(Clone)]
pub(super) struct Offer<T> {
    pub value: T,
    pub label: String,
    /// What it does, where the label does not say so.
    pub detail: Option<String>,
    pub emoji: Option<char>,
}

impl<T> Offer<T> {
    pub fn new(value: T, label: String) -> Offer<T> {
        Offer {
            value,
            label,
            detail: None,
            emoji: None,
        }
    }

    /// A component by its name, with its effect.
    pub fn of(value: T, component: impl Component, locale: Locale) -> Offer<T> {
        Offer::new(value, component.name(locale)).detailed(component.summary(locale))
    }

    pub fn of_card(value: T, card: Card, locale: Locale) -> Offer<T> {
        Offer {
            emoji: Some(colour_emoji(card.colour())),
            ..Offer::of(value, card, locale)
        }
    }

    pub fn labelled(self, label: String) -> Offer<T> {
        Offer { label, ..self }
    }

    pub fn detailed(self, detail: String) -> Offer<T> {
        Offer {
            detail: Some(detail),
            ..self
        }
    }

    /// Its line in a panel's text; nothing if the label says it all.
    pub fn line(&self) -> Option<String> {
        Some(format!("**{}**: {}", self.label, self.detail.as_ref()?))
    }
}

//! What `/card` says of a card, wonder or token.

use serenity::all::CreateEmbed;

use super::search::{Fit, Hit, name};
use crate::discord::text::{Message, card_chains, card_headline, titled_embed};
use crate::i18n::{Component as _, Locale, Section, t};
use crate::render::Component;

/// Enough for the six other guilds.
const MAX_ALTERNATIVES: usize = 6;

/// The words hold all that the picture does, so they stand alone if it could not be drawn.
pub fn entry(hit: &Hit, others: &[Hit], picture: Option<Vec<u8>>, locale: Locale) -> Message {
    let mut message = Message::default();
    if hit.fit != Fit::Whole && !others.is_empty() {
        let names = others
            .iter()
            .take(MAX_ALTERNATIVES)
            .map(|other| other.label.clone());
        message = Message::text(t!(locale, "lookup-also", names = locale.commas(names)));
    }
    let embed = describe(hit.component, locale);
    match picture {
        Some(png) => {
            let alt_text = t!(locale, "lookup-alt", name = name(hit.component, locale));
            message.picture(embed, png, "card.png", &alt_text)
        }
        None => message.embed(embed),
    }
}

fn describe(component: Component, locale: Locale) -> CreateEmbed {
    let mut sections = Vec::new();
    let mut add = |title: String, lines| sections.extend(Section::fitted(&title, lines));
    let (headline, notes) = match component {
        Component::Card(card) => {
            let age = t!(locale, "age", age = card.age().to_string());
            add(t!(locale, "lookup-cost"), vec![locale.cost(card.cost())]);
            add(t!(locale, "panel-chain"), card_chains(card, locale));
            (
                format!("{age} · {}", card_headline(card, locale)),
                card.notes(locale),
            )
        }
        Component::Wonder(wonder) => {
            add(t!(locale, "lookup-cost"), vec![locale.cost(wonder.cost())]);
            (
                t!(locale, "lookup-wonder", effect = wonder.summary(locale)),
                wonder.notes(locale),
            )
        }
        Component::Token(token) => (
            t!(locale, "lookup-token", effect = token.summary(locale)),
            token.notes(locale),
        ),
    };
    titled_embed(
        name(component, locale),
        [headline, notes.join("\n")],
        sections,
    )
}

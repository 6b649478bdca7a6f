//! The pictures on the pages of `/rules`. Each page's text says the same without them.

use serenity::all::CreateEmbed;
use strum::VariantArray;

use super::rules::{Page, rules_page};
use crate::discord::interaction::Interaction;
use crate::discord::text::Message;
use crate::i18n::{Locale, t};
use crate::render::{self, Component, Legend};
use crate::rules::{Card, Colour, Conspiracy, Decree, Divinity, RuleSet};

/// One card of each colour, in the order of the page's text.
const EXAMPLE_CARDS: [Card; 7] = [
    Card::LumberYard,
    Card::Glassworks,
    Card::Baths,
    Card::Tavern,
    Card::Workshop,
    Card::Stable,
    Card::BuildersGuild,
];

enum Picture {
    Legend(Legend),
    Components(Vec<Component>),
}

impl Picture {
    fn of<T>(all: impl IntoIterator<Item = T>, kind: fn(T) -> Component) -> Picture {
        Picture::Components(all.into_iter().map(kind).collect())
    }

    fn png(&self, locale: Locale) -> anyhow::Result<Vec<u8>> {
        match self {
            Picture::Legend(legend) => render::legend(*legend, locale),
            Picture::Components(components) => render::components(components, locale),
        }
    }
}

fn pictures(page: Page) -> Vec<Picture> {
    let cards = |cards: &[Card]| Picture::of(cards.iter().copied(), Component::Card);
    match page {
        Page::Winning => vec![Picture::Legend(Legend::Winning)],
        Page::Turn => vec![Picture::Legend(Legend::Turn)],
        Page::Paying => vec![
            cards(&[Card::Walls, Card::Baths, Card::Aqueduct]),
            Picture::Legend(Legend::Paying),
        ],
        Page::Cards => vec![cards(&EXAMPLE_CARDS)],
        Page::Symbols => Vec::from([Legend::CardSigns, Legend::MoreSigns].map(Picture::Legend)),
        Page::Tokens => vec![Picture::of(RuleSet::BASE.tokens(), Component::Token)],
        Page::Guilds => vec![Picture::of(Colour::Purple.cards(), Component::Card)],
        Page::Wonders => vec![Picture::of(RuleSet::BASE.wonders(), Component::Wonder)],
        Page::Pantheon => vec![Picture::Legend(Legend::Pantheon)],
        Page::Divinities => vec![Picture::of(
            Divinity::VARIANTS.iter().copied(),
            Component::Divinity,
        )],
        Page::Agora => vec![Picture::Legend(Legend::Agora)],
        Page::Conspiracies => vec![Picture::of(
            Conspiracy::VARIANTS.iter().copied(),
            Component::Conspiracy,
        )],
        Page::Decrees => vec![Picture::of(
            Decree::VARIANTS.iter().copied(),
            Component::Decree,
        )],
        Page::Details | Page::Expansions | Page::Additions | Page::Secrets | Page::Disputes => {
            Vec::new()
        }
    }
}

/// A page with its pictures, unless the caller plays by text. One that cannot be drawn is left out.
pub async fn illustrated_page(interaction: &Interaction, number: u8) -> Message {
    let (page, locale) = (Page::numbered(number), interaction.locale);
    let mut message = rules_page(number, locale);
    if interaction.preferences.text_board {
        return message;
    }
    let alt_text = t!(locale, "legend-alt", title = page.title(locale));
    for (index, picture) in pictures(page).into_iter().enumerate() {
        let name = format!("{}-{index}.png", <&str>::from(page));
        match interaction.bot.draw(move || picture.png(locale)).await {
            Ok(png) => message = message.picture(CreateEmbed::new(), png, &name, &alt_text),
            Err(error) => tracing::error!("{name} could not be drawn: {error}"),
        }
    }
    message
}

//! What `/card` says of a component.

use serenity::all::CreateEmbed;

use super::disputes::Dispute;
use super::rules::Page;
use super::search::{Fit, Hit};
use super::subject::Subject;
use crate::discord::text::{Message, card_chains, card_headline, titled_embed};
use crate::i18n::{Component, Locale, Named, Section, t};
use crate::rules::{Back, Card, Divinity, Expansion};

/// Enough for the other divinities, conspiracies or decrees.
const MAX_ALTERNATIVES: usize = 15;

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
    let message = message.buttons(related_page(hit.subject).map(|page| page.link(locale)));
    let embed = describe(hit.subject, locale);
    match picture {
        Some(png) => {
            let alt_text = t!(locale, "lookup-alt", name = hit.subject.name(locale));
            message.picture(embed, png, "card.png", &alt_text)
        }
        None => message.embed(embed),
    }
}

fn describe(subject: Subject, locale: Locale) -> CreateEmbed {
    let expansion = subject.expansion();
    let expansion = expansion.map(|it| t!(locale, format!("lookup-from-{it}")));
    let (age, chains) = match subject {
        Subject::Card(card) if !is_senator(card) => (
            Some(t!(locale, "age", age = card.age().to_string())),
            card_chains(card, locale),
        ),
        _ => (None, Vec::new()),
    };
    let opening = [expansion, age, Some(headline(subject, locale))];
    let opening = Vec::from_iter(opening.into_iter().flatten()).join(" · ");
    let disputes = Dispute::about(subject).iter().map(|it| it.text(locale));
    let sections = [
        Section::fitted(&t!(locale, "lookup-cost"), cost(subject, locale)),
        Section::fitted(&t!(locale, "panel-chain"), chains),
        Section::fitted(&t!(locale, "lookup-use"), how_to_use(subject, locale)),
        Section::fitted(&t!(locale, "lookup-disputes"), disputes),
    ];
    titled_embed(
        subject.name(locale),
        [opening, subject.notes(locale).join("\n")],
        sections.concat(),
    )
}

/// Its kind and its effect.
fn headline(subject: Subject, locale: Locale) -> String {
    let effect = subject.summary(locale);
    match subject {
        Subject::Card(card) => card_headline(card, locale),
        Subject::Wonder(_) => t!(locale, "lookup-wonder", effect = effect),
        Subject::Token(_) => t!(locale, "lookup-token", effect = effect),
        Subject::Divinity(divinity) => match divinity.mythology() {
            Some(mythology) => t!(
                locale,
                "lookup-divinity",
                mythology = mythology.name(locale),
                effect = effect
            ),
            None => t!(locale, "lookup-gate", effect = effect),
        },
        Subject::CardToken(_) => t!(locale, "lookup-card-token", effect = effect),
        Subject::Conspiracy(_) => t!(locale, "lookup-conspiracy", effect = effect),
        Subject::Decree(_) => t!(locale, "lookup-decree", effect = effect),
    }
}

fn cost(subject: Subject, locale: Locale) -> Option<String> {
    Some(match subject {
        Subject::Card(card) if is_senator(card) => t!(locale, "lookup-senator-cost"),
        Subject::Card(card) => locale.cost(card.cost()),
        Subject::Wonder(wonder) => locale.cost(wonder.cost()),
        Subject::Divinity(Divinity::Gate) => t!(locale, "lookup-gate-cost"),
        Subject::Divinity(_) => t!(locale, "lookup-divinity-cost"),
        Subject::Token(_) | Subject::CardToken(_) | Subject::Conspiracy(_) | Subject::Decree(_) => {
            return None;
        }
    })
}

/// For the kinds of component that are not built like a card.
fn how_to_use(subject: Subject, locale: Locale) -> Option<String> {
    match subject {
        Subject::Divinity(_) => Some(t!(locale, "lookup-divinity-use")),
        Subject::Conspiracy(_) => Some(t!(locale, "lookup-conspiracy-use")),
        Subject::Decree(_) => Some(t!(locale, "lookup-decree-use")),
        Subject::Card(_) | Subject::Wonder(_) | Subject::Token(_) | Subject::CardToken(_) => None,
    }
}

/// The page of `/rules` on its expansion. Whoever finds the blue card Pantheon or Senate may have
/// meant the board of that name.
fn related_page(subject: Subject) -> Option<Page> {
    match (subject, subject.expansion()) {
        (Subject::Card(Card::Pantheon), _) | (_, Some(Expansion::Pantheon)) => Some(Page::Pantheon),
        (Subject::Card(Card::Senate), _) | (_, Some(Expansion::Agora)) => Some(Page::Agora),
        (_, Some(Expansion::Promos)) => Some(Page::Expansions),
        (_, None) => None,
    }
}

fn is_senator(card: Card) -> bool {
    card.back() == Back::Senator
}

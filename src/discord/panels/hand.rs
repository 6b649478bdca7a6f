//! The private hand: what just happened, what is due, and what the player has to work with.

use super::buttons::{self, swatch};
use super::{Seen, choice};
use crate::discord::view::{View, sheet};
use crate::i18n::{Component, Named, Section, letters, t};
use crate::rules::Phase;

/// How many moves of the latest turn are recalled.
const RECALLED_STEPS: usize = 2;

/// The viewer's hand, with any choice that is theirs to make. It leaves one row free.
pub fn hand(seen: &Seen) -> View {
    let (locale, table, narrator) = (seen.locale, seen.table(), seen.narrator());
    let stage = narrator.stage(table);
    let title = match seen.viewer {
        Some(_) => t!(locale, "hand-title", stage = stage),
        None => t!(locale, "hand-title-watching", stage = stage),
    };
    let status = match table.outcome() {
        // The last move's line has just told the outcome.
        Some(_) => format!("**{}**", t!(locale, "refusal-game-over")),
        None => format!("**{}**", seen.status()),
    };
    let mut sections = match table.phase() {
        _ if seen.text_board => narrator.board_for(table, seen.buyer()),
        Phase::Draft => draft_summary(seen),
        _ => summary(seen),
    };
    sections.extend(choice::sections(seen));

    let view = View::default().embed(sheet(title, [recalled(seen), status], sections));
    let view = if seen.is_choosing() {
        choice::controls(view, seen)
    } else {
        let cards = buttons::free_cards(seen.id, table, seen.buyer(), locale);
        let wonders = buttons::offer(seen.id, table, locale);
        view.buttons(cards.map(|(_, button)| button))
            .buttons(wonders.map(|(_, button)| button))
    };
    view.buttons(buttons::looks(seen.id, locale).map(|(_, button)| button))
}

fn recalled(seen: &Seen) -> String {
    let narrator = seen.narrator();
    let turn = seen.steps.chunk_by(|a, b| a.seat == b.seat).next_back();
    let latest = turn.and_then(|turn| turn.rchunks(RECALLED_STEPS).next());
    let lines: Vec<_> = latest
        .into_iter()
        .flatten()
        .map(|step| narrator.line(step))
        .collect();
    lines.join("\n")
}

fn draft_summary(seen: &Seen) -> Vec<Section> {
    let (locale, table, narrator) = (seen.locale, seen.table(), seen.narrator());
    let mut sections = Section::fitted(&t!(locale, "text-tokens"), narrator.board_tokens(table));
    for seat in [seen.buyer().other(), seen.buyer()] {
        let title = if seen.viewer == Some(seat) {
            t!(locale, "hand-wonders")
        } else {
            t!(locale, "look-wonders", name = narrator.name(seat))
        };
        sections.extend(Section::fitted(&title, narrator.wonders(table, seat)));
    }
    sections.extend(Section::fitted(
        &t!(locale, "text-offer"),
        narrator.offer(table),
    ));
    sections
}

/// A choice in mid-turn gets only the cities, so that the question and its buttons fit one screen.
fn summary(seen: &Seen) -> Vec<Section> {
    let (locale, table, narrator) = (seen.locale, seen.table(), seen.narrator());
    let in_full = !seen.is_choosing() || table.phase() == Phase::Start;
    let mut sections = Vec::new();
    let mut add = |title: String, lines| sections.extend(Section::fitted(&title, lines));
    if in_full {
        add(t!(locale, "text-free"), free_cards(seen));
    }
    for seat in [seen.buyer(), seen.buyer().other()] {
        if seen.viewer != Some(seat) {
            let title = t!(locale, "text-city", name = narrator.name(seat));
            add(title, vec![narrator.standing(table, seat)]);
            continue;
        }
        add(t!(locale, "hand-city"), narrator.holdings(table, seat));
        if in_full {
            add(t!(locale, "hand-wonders"), own_wonders(seen));
        }
    }
    add(
        t!(locale, "text-conflict"),
        vec![narrator.pawn(table.track())],
    );
    sections
}

fn free_cards(seen: &Seen) -> Vec<String> {
    let (locale, city) = (seen.locale, seen.table().city(seen.buyer()));
    letters(seen.table().structure().free_cards())
        .map(|(letter, (_, card))| {
            format!(
                "{} **{letter} · {}** · {}\n{}",
                swatch(card.colour()),
                card.name(locale),
                locale.price_within(&city.card_bill(card), city.coins()),
                card.summary(locale),
            )
        })
        .collect()
}

fn own_wonders(seen: &Seen) -> Vec<String> {
    let (locale, table) = (seen.locale, seen.table());
    let city = table.city(seen.buyer());
    let unbuilt = table.unbuilt_wonders(seen.buyer()).iter().map(|wonder| {
        format!(
            "**{}** · {}\n{} ({})",
            wonder.name(locale),
            locale.price_within(&city.wonder_bill(wonder), city.coins()),
            wonder.summary(locale),
            t!(locale, "hand-cost", cost = locale.cost(wonder.cost())),
        )
    });
    let built = Some(city.built_wonders()).filter(|built| !built.is_empty());
    let built = built.map(|built| t!(locale, "hand-built", wonders = locale.names(built)));
    let lost = table
        .lost_wonder()
        .filter(|&lost| city.wonders().contains(lost));
    let lost = lost.map(|lost| t!(locale, "text-lost", wonder = lost.name(locale)));
    unbuilt.chain(built).chain(lost).collect()
}

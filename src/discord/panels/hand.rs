//! The private hand: what just happened, what is due, and what the player has to work with.

use super::buttons::{self, swatch};
use super::{Seen, choice, sheet};
use crate::discord::view::View;
use crate::i18n::{Component, Named, Section, letters, t};
use crate::rules::{Phase, Seat};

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
    let status = format!("**{}**", seen.status());
    let mut sections = choice::sections(seen);
    if seen.text_board {
        sections.extend(narrator.board_for(table, seen.buyer()));
    } else {
        sections.extend(summary(seen));
    }

    let view = View::default().embed(sheet(title, [recalled(seen), status], sections));
    let view = if seen.is_deciding() && table.phase() != Phase::Turn {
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

fn summary(seen: &Seen) -> Vec<Section> {
    let (locale, table, narrator) = (seen.locale, seen.table(), seen.narrator());
    let mut sections = Vec::new();
    let mut add = |title: String, lines| sections.extend(Section::fitted(&title, lines));
    add(t!(locale, "text-offer"), narrator.offer(table));
    add(t!(locale, "text-free"), free_cards(seen));
    for seat in [seen.buyer(), seen.buyer().other()] {
        if seen.viewer == Some(seat) {
            if table.phase() != Phase::Draft {
                add(t!(locale, "hand-city"), narrator.holdings(table, seat));
            }
            add(t!(locale, "hand-wonders"), narrator.wonders(table, seat));
        } else {
            add(
                t!(locale, "text-city", name = narrator.name(seat)),
                glance(seen, seat),
            );
        }
    }
    match table.phase() {
        Phase::Draft => add(t!(locale, "text-tokens"), narrator.board_tokens(table)),
        _ => add(
            t!(locale, "text-conflict"),
            vec![narrator.pawn(table.track())],
        ),
    }
    sections
}

/// The little that a hand says of someone else's city.
fn glance(seen: &Seen, seat: Seat) -> Vec<String> {
    let (table, narrator) = (seen.table(), seen.narrator());
    match table.phase() {
        Phase::Draft => narrator.wonders(table, seat),
        _ => vec![narrator.standing(table, seat)],
    }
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

//! The private hand: what just happened, what is due, and what the player has to work with.

use super::buttons;
use super::{PanelContext, choice};
use crate::discord::text::{Message, colour_emoji, titled_embed};
use crate::i18n::{Component, Named, Section, lettered_cards, t};
use crate::rules::Phase;

/// How many moves of the latest turn are recalled.
const RECALLED_STEPS: usize = 2;

/// The viewer's hand, with any choice that is theirs to make. It uses four rows of controls at
/// most, so that `/games` can add one.
pub fn hand(context: &PanelContext) -> Message {
    let (locale, table, narrator) = (context.locale, context.table(), context.narrator());
    let stage = narrator.stage(table);
    let title = match context.viewer {
        Some(_) => t!(locale, "hand-title", stage = stage),
        None => t!(locale, "hand-title-watching", stage = stage),
    };
    let status = match table.outcome() {
        // The last move's line has just told the outcome.
        Some(_) => format!("**{}**", t!(locale, "refusal-game-over")),
        None => format!("**{}**", context.status()),
    };
    let mut sections = match table.phase() {
        _ if context.text_board => narrator.board_for(table, context.buyer()),
        Phase::Draft => draft_summary(context),
        _ => summary(context),
    };
    sections.extend(choice::sections(context));

    let message =
        Message::default().embed(titled_embed(title, [recalled(context), status], sections));
    // The cards come last, because the last rows of a card's panel make no move. So the second
    // half of a double tap on a card is harmless.
    let message = message.buttons(buttons::looks(context.id, locale).map(|(_, button)| button));
    if context.is_choosing() {
        return choice::controls(message, context);
    }
    let cards = buttons::free_cards(
        context.id,
        table,
        buttons::CardLabel::Price(context.buyer()),
        locale,
    );
    let wonders = buttons::offer(context.id, table, locale);
    message
        .buttons(cards.map(|(_, button)| button))
        .buttons(wonders.map(|(_, button)| button))
}

fn recalled(context: &PanelContext) -> String {
    let narrator = context.narrator();
    let turn = context.steps.chunk_by(|a, b| a.seat == b.seat).next_back();
    let latest = turn.and_then(|turn| turn.rchunks(RECALLED_STEPS).next());
    let lines: Vec<_> = latest
        .into_iter()
        .flatten()
        .map(|step| narrator.line(step))
        .collect();
    lines.join("\n")
}

fn draft_summary(context: &PanelContext) -> Vec<Section> {
    let (locale, table, narrator) = (context.locale, context.table(), context.narrator());
    let mut sections = Section::fitted(&t!(locale, "text-tokens"), narrator.board_tokens(table));
    for seat in [context.buyer().other(), context.buyer()] {
        let title = if context.viewer == Some(seat) {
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

/// The cards, the cities and the conflict. During a choice in mid-turn the cards and wonders are
/// left out, so that the question and its controls fit one screen.
fn summary(context: &PanelContext) -> Vec<Section> {
    let (locale, table, narrator) = (context.locale, context.table(), context.narrator());
    let in_full = !context.is_choosing() || table.phase() == Phase::Start;
    let mut sections = Vec::new();
    let mut add = |title: String, lines| sections.extend(Section::fitted(&title, lines));
    if in_full {
        add(t!(locale, "text-free"), free_cards(context));
    }
    for seat in [context.buyer(), context.buyer().other()] {
        if context.viewer != Some(seat) {
            let title = t!(locale, "text-city", name = narrator.name(seat));
            add(title, vec![narrator.standing(table, seat)]);
            continue;
        }
        add(t!(locale, "hand-city"), narrator.holdings(table, seat));
        if in_full {
            add(t!(locale, "hand-wonders"), own_wonders(context));
        }
    }
    add(
        t!(locale, "text-conflict"),
        vec![narrator.pawn(table.track())],
    );
    sections
}

fn free_cards(context: &PanelContext) -> Vec<String> {
    let (locale, city) = (context.locale, context.table().city(context.buyer()));
    lettered_cards(context.table().structure())
        .map(|(letter, (_, card))| {
            format!(
                "{} **{letter} · {}** · {}\n{}",
                colour_emoji(card.colour()),
                card.name(locale),
                locale.price_within(&city.card_bill(card), city.coins()),
                card.summary(locale),
            )
        })
        .collect()
}

fn own_wonders(context: &PanelContext) -> Vec<String> {
    let (locale, table) = (context.locale, context.table());
    let city = table.city(context.buyer());
    let unbuilt = table.unbuilt_wonders(context.buyer()).iter().map(|wonder| {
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

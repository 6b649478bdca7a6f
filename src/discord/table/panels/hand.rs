//! The private hand: what just happened, what is due, and what the player has to work with.

use serenity::all::CreateEmbed;

use super::choice::{self, Question};
use super::tips::Tip;
use super::{PanelContext, buttons, memory, pantheon, senate, senate_text};
use crate::discord::table::custom_id::{FirstPart, TableButton};
use crate::discord::text::{Message, button, colour_emoji, titled_embed};
use crate::i18n::{Component, Named, Section, lettered_cards, t};
use crate::rules::{Choice, Phase};

/// How many moves of the latest turn are recalled.
const RECALLED_STEPS: usize = 2;
/// The rest of the 6000 characters of a message is left to the title and the recalled moves.
const MAX_SECTIONS: usize = 5000;
/// One row is left free, so that `/games` can add its own.
const MAX_ROWS: usize = 4;

/// The viewer's hand, with any choice that is theirs to make.
pub fn hand(context: &PanelContext) -> Message {
    with_question(context, None)
}

/// The hand, once the first part of a choice is chosen. Nothing is stored for that, so a player who
/// leaves it begins the choice again.
pub fn second_part(context: &PanelContext, first: FirstPart) -> Message {
    with_question(context, Some(first))
}

/// What is left of the hand where pictures show the position: the viewer's secrets, their choice if
/// they have one, and the controls.
pub fn below_pictures(context: &PanelContext) -> Message {
    let question = context
        .is_choosing()
        .then(|| choice::question(context, None));
    let options = question.iter().flat_map(|it| it.sections.clone());
    let sections = Vec::from_iter(memory::sections(context).into_iter().chain(options));
    let mut message = Message::default();
    if question.is_some() || !sections.is_empty() {
        let status = question
            .as_ref()
            .map_or_else(|| context.status(), |it| it.task.clone());
        let title = context.narrator().stage(context.table);
        message = message.embed(titled_embed(title, [format!("**{status}**")], sections));
    }
    match question {
        Some(question) => with_answers(message, context, question),
        None => with_ways_to_move(message, context),
    }
}

/// The senate or the Pantheon in words, while the viewer's choice changes it.
pub fn text_for_picture(context: &PanelContext) -> Option<CreateEmbed> {
    let sections = subject_of_choice(context)?;
    Some(titled_embed(
        context.narrator().stage(context.table),
        [],
        sections,
    ))
}

fn with_question(context: &PanelContext, first: Option<FirstPart>) -> Message {
    let (locale, table) = (context.locale, context.table);
    let stage = context.narrator().stage(table);
    let title = match context.viewer() {
        Some(_) => t!(locale, "hand-title", stage = stage),
        None => t!(locale, "hand-title-watching", stage = stage),
    };
    let question = context
        .is_choosing()
        .then(|| choice::question(context, first));
    let status = match &question {
        Some(question) => question.task.clone(),
        // The last move's line has just told the outcome.
        None if table.outcome().is_some() => t!(locale, "refusal-game-over"),
        None => context.status(),
    };
    let options = question.iter().flat_map(|it| it.sections.clone());
    let tip = Tip::on_position(context).map(|tip| tip.line(context));
    let paragraphs = [recalled(context), format!("**{status}**")]
        .into_iter()
        .chain(tip);
    let embed = titled_embed(title, paragraphs, sections(context, options.collect()));
    let message = Message::default().embed(embed);
    match question {
        Some(question) => with_answers(message, context, question),
        None => with_ways_to_move(message, context),
    }
}

/// The options come last, next to their controls. If not all fits, the position gives way, as it
/// has buttons of its own.
fn sections(context: &PanelContext, options: Vec<Section>) -> Vec<Section> {
    let (table, secrets) = (context.table, memory::sections(context));
    let room = MAX_SECTIONS.saturating_sub(Section::length(&secrets) + Section::length(&options));
    let text_board = context
        .text_board
        .then(|| context.narrator().board_for(table, context.buyer()));
    let (secrets_first, brief) = match subject_of_choice(context) {
        Some(subject) => (true, subject),
        None if table.phase() == Phase::Draft => (false, draft_summary(context)),
        None => (false, summary(context)),
    };
    let mut position = text_board
        .filter(|it| Section::length(it) <= room)
        .unwrap_or(brief);
    while Section::length(&position) > room {
        position.pop();
    }
    match secrets_first {
        true => [secrets, position, options].concat(),
        false => [position, secrets, options].concat(),
    }
}

/// The senate or the Pantheon, while the viewer's choice changes it.
fn subject_of_choice(context: &PanelContext) -> Option<Vec<Section>> {
    match context.choice()? {
        Choice::Enthrone(_) => Some(pantheon::spaces(context, context.table.pantheon()?)),
        Choice::SenateAction { .. }
        | Choice::PlaceCubeOrConspire
        | Choice::PlaceCube
        | Choice::RemoveCube
        | Choice::MoveCube
        | Choice::MoveDecree => Some(senate_text::chambers(context, context.table.senate()?)),
        _ => None,
    }
}

/// The buttons for looking things up give way to a choice that needs every row.
fn with_answers(message: Message, context: &PanelContext, question: Question) -> Message {
    let (id, locale) = (context.id, context.locale);
    let back = question
        .is_second_part
        .then(|| button(TableButton::Hand(id), t!(locale, "panel-confirm-back")));
    let rows = question.rows_above.len() + question.rows_below.len();
    let looks = buttons::looks(id, locale).filter(|_| rows + back.iter().len() < MAX_ROWS);
    message
        .rows(question.rows_above)
        .buttons(looks.map(|(_, button)| button))
        .rows(question.rows_below)
        .buttons(back)
}

/// The cards come last, because the last rows of a card's panel make no move. So the second half
/// of a double tap on a card is harmless.
fn with_ways_to_move(message: Message, context: &PanelContext) -> Message {
    let (id, locale, table) = (context.id, context.locale, context.table);
    let label = buttons::CardLabel::Price(context.buyer());
    let cards = buttons::free_cards(id, table, label, locale).map(|(_, button)| button);
    let wonders = buttons::offer(id, table, locale).map(|(_, button)| button);
    let areas = buttons::areas(id, table, locale).map(|(_, button)| button);
    message
        .buttons(buttons::looks(id, locale).map(|(_, button)| button))
        .buttons(cards.chain(wonders).chain(areas))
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
    let (locale, table, narrator) = (context.locale, context.table, context.narrator());
    let mut sections = Section::fitted(&t!(locale, "text-tokens"), narrator.board_tokens(table));
    for seat in [context.buyer().other(), context.buyer()] {
        let title = if context.viewer() == Some(seat) {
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
    let (locale, table, narrator) = (context.locale, context.table, context.narrator());
    let in_full = !context.is_choosing() || table.phase() == Phase::Start;
    let mut sections = Vec::new();
    let mut add = |title: String, lines| sections.extend(Section::fitted(&title, lines));
    if in_full {
        add(t!(locale, "text-free"), free_cards(context));
    }
    for seat in [context.buyer(), context.buyer().other()] {
        if context.viewer() != Some(seat) {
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
    if let Some(senate) = table.senate() {
        let opponent = senate::conspiracy_row(context, senate, context.buyer().other());
        let lines = vec![
            senate_text::standing(context, senate),
            t!(locale, "hand-conspiracies-of", row = opponent),
        ];
        add(t!(locale, "senate-title"), lines);
    }
    sections
}

fn free_cards(context: &PanelContext) -> Vec<String> {
    let (locale, table, seat) = (context.locale, context.table, context.buyer());
    lettered_cards(table.structure())
        .map(|(letter, (_, card))| {
            format!(
                "{} **{letter} · {}** · {}\n{}",
                colour_emoji(card.colour()),
                card.name(locale),
                locale.price_within(&table.card_bill(seat, card), table.funds(seat)),
                card.summary(locale),
            )
        })
        .collect()
}

fn own_wonders(context: &PanelContext) -> Vec<String> {
    let (locale, table, seat) = (context.locale, context.table, context.buyer());
    let city = table.city(seat);
    let unbuilt = table.unbuilt_wonders(seat).iter().map(|wonder| {
        format!(
            "**{}** · {}\n{} ({})",
            wonder.name(locale),
            locale.price_within(&table.wonder_bill(seat, wonder), table.funds(seat)),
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

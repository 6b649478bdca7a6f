//! The panel of one free card: what a player needs to judge it, and the things to do with it.
//!
//! It must fit a phone's screen together with its buttons, so it has no headings and gives one
//! short line to each fact.

use serenity::all::{ButtonStyle, CreateActionRow};

use super::buttons::CardLabel;
use super::controls::Controls;
use super::offer::Offer;
use super::tips::Tip;
use super::{PanelContext, buttons, card_facts, hand, wording};
use crate::discord::table::custom_id::{Look, TableButton};
use crate::discord::text::{BUTTONS_PER_ROW, Message, button, colour_emoji, titled_embed};
use crate::i18n::{Component, Named, lettered_cards, t};
use crate::rules::{Action, Card, Move, Phase, Seat, SecretMove, Wonder};

/// With more wonders or conspiracies to choose from, their effects and their buttons would not
/// both fit.
const MAX_DESCRIBED: usize = 2;
const MAX_NAMED_CARDS: usize = 3;

/// The first tap's panel. It is the hand if the card has gone since the button was drawn, or if
/// the viewer must make a choice first.
pub fn card(context: &PanelContext, card: Card) -> Message {
    let (locale, table) = (context.locale, context.table);
    let mut free = lettered_cards(table.structure());
    let Some((letter, (slot, _))) = free.find(|&(_, (_, free))| free == card) else {
        let gone = t!(locale, "panel-card-gone", card = card.name(locale));
        return hand(context).with_first_line(&gone);
    };
    if context.is_choosing() || table.phase() == Phase::Draft {
        return hand(context);
    }

    let title = format!(
        "{} {letter} · {}",
        colour_emoji(card.colour()),
        card.name(locale)
    );
    let preparations = preparations(context, card);
    let lines: Vec<String> = (!context.is_deciding())
        .then(|| context.status())
        .into_iter()
        .chain(card_facts::effect(context, card))
        .chain(card_facts::price(context, card))
        .chain(card_facts::uncovered(context, slot))
        .chain(wonders(context))
        .chain(conspiracies(context, &preparations))
        .chain(Tip::on_card(context, slot, card).map(|tip| tip.line(context)))
        .collect();
    let mut controls = Controls::new(context, moves(context, card, &preparations));
    let embed = titled_embed(title, [lines.join("\n")], controls.warnings());
    let rows = move_rows(context, &mut controls, card, preparations);
    with_way_on(Message::default().embed(embed).rows(rows), context, card)
}

/// Adds the buttons of the other cards, if there is room for them, and that of the hand.
fn with_way_on(message: Message, context: &PanelContext, card: Card) -> Message {
    let (id, locale, table) = (context.id, context.locale, context.table);
    // Many names would take three rows of a phone's screen. Someone who plays by text cannot look
    // the letters up in the picture, and so keeps the names.
    let is_crowded = table.structure().free_cards().count() > MAX_NAMED_CARDS;
    let label = if is_crowded && !context.text_board {
        CardLabel::Letter
    } else {
        CardLabel::Name
    };
    let others = Vec::from_iter(buttons::others(
        card,
        buttons::free_cards(id, table, label, locale),
    ));
    let hand = [buttons::hand(id, locale)];
    if others.len().div_ceil(BUTTONS_PER_ROW) < message.rows_left() {
        message.buttons(others).buttons(hand)
    } else if others.len() < BUTTONS_PER_ROW * message.rows_left() {
        message.buttons(others.into_iter().chain(hand))
    } else {
        message.buttons(hand)
    }
}

fn moves(context: &PanelContext, card: Card, preparations: &[Offer<Action>]) -> Vec<Action> {
    let wonders = context.table.unbuilt_wonders(context.buyer()).iter();
    let wonders = wonders.map(|wonder| Move::Wonder(wonder, card));
    let moves = [Move::Build(card), Move::Discard(card)].into_iter();
    let preparations = preparations.iter().map(|offer| offer.value);
    moves
        .chain(wonders)
        .map(Action::from)
        .chain(preparations)
        .collect()
}

/// The conspiracies that the viewer can prepare with this card.
fn preparations(context: &PanelContext, card: Card) -> Vec<Offer<Action>> {
    let prepares = |action: &Action| matches!(*action, Action::Secret(SecretMove::Prepare(_, spent)) if spent == card);
    let actions = context.actions().into_iter().filter(prepares);
    actions.map(|it| wording::offer(context, it)).collect()
}

/// That player's unbuilt wonders: those that they can pay for, and the others.
fn wonders_by_price(context: &PanelContext, seat: Seat) -> (Vec<Wonder>, Vec<Wonder>) {
    let table = context.table;
    let unbuilt = table.unbuilt_wonders(seat).iter();
    unbuilt.partition(|&wonder| table.wonder_bill(seat, wonder).total() <= table.funds(seat))
}

/// What the wonders with a button do, and one line for all that cannot be afforded.
fn wonders(context: &PanelContext) -> Vec<String> {
    let Some(seat) = context.viewer() else {
        return Vec::new();
    };
    let locale = context.locale;
    let (affordable, too_dear) = wonders_by_price(context, seat);
    let mut lines = Vec::new();
    if affordable.len() > MAX_DESCRIBED {
        lines.push(t!(locale, "panel-many-wonders"));
    } else if !affordable.is_empty() {
        lines.push(t!(locale, "panel-wonders"));
        lines.extend(
            affordable
                .iter()
                .map(|wonder| format!("**{}**: {}", wonder.name(locale), wonder.summary(locale))),
        );
    }
    if !too_dear.is_empty() {
        lines.push(t!(
            locale,
            "panel-too-dear",
            wonders = locale.names(too_dear)
        ));
    }
    lines
}

/// What the card can prepare, and a reminder that a trigger must come before the move.
fn conspiracies(context: &PanelContext, preparations: &[Offer<Action>]) -> Vec<String> {
    let (locale, table) = (context.locale, context.table);
    let mut lines = Vec::new();
    if preparations.len() > MAX_DESCRIBED {
        lines.push(t!(locale, "panel-many-conspiracies"));
    } else if !preparations.is_empty() {
        lines.push(t!(locale, "panel-conspiracies"));
        lines.extend(preparations.iter().filter_map(Offer::line));
    }
    if context.is_deciding()
        && table
            .senate()
            .is_some_and(|it| it.may_trigger(table.seat()))
    {
        lines.push(format!("-# {}", t!(locale, "panel-trigger-first")));
    }
    lines
}

/// The row of wonders is always there, so that a slip of the thumb cannot turn Build into Discard.
fn move_rows(
    context: &PanelContext,
    controls: &mut Controls,
    card: Card,
    preparations: Vec<Offer<Action>>,
) -> Vec<CreateActionRow> {
    let Some(seat) = context.viewer().filter(|_| context.open) else {
        return Vec::new();
    };
    let (locale, table, name) = (context.locale, context.table, card.object(context.locale));
    let price = locale.price(&table.card_bill(seat, card));
    let build = t!(locale, "panel-build", card = &name, price = price);
    let build = controls.button(Move::Build(card).into(), &build);
    let discard = t!(
        locale,
        "panel-discard",
        card = &name,
        n = table.discard_gain(seat)
    );
    let discard = controls.button(Move::Discard(card).into(), &discard);

    let mut rows = vec![CreateActionRow::Buttons(vec![
        build.style(ButtonStyle::Success),
    ])];
    rows.push(wonder_row(context, controls, seat, card));
    rows.push(CreateActionRow::Buttons(vec![
        discard.style(ButtonStyle::Danger),
    ]));
    rows.extend(controls.row(&t!(locale, "panel-choose-conspiracy"), preparations));
    rows
}

fn wonder_row(
    context: &PanelContext,
    controls: &mut Controls,
    seat: Seat,
    card: Card,
) -> CreateActionRow {
    let (locale, table) = (context.locale, context.table);
    let (affordable, too_dear) = wonders_by_price(context, seat);
    let offers = affordable.into_iter().map(|wonder| {
        let price = locale.price(&table.wonder_bill(seat, wonder));
        Offer::of(Move::Wonder(wonder, card).into(), wonder, locale)
            .labelled(format!("{} · {price}", wonder.name(locale)))
    });
    let title = t!(locale, "panel-choose-wonder");
    let (has_affordable, row) = (offers.len() > 0, controls.row(&title, offers.collect()));
    row.unwrap_or_else(|| {
        // A menu has no lines while it is not the viewer's turn.
        let label = if has_affordable {
            title
        } else if too_dear.is_empty() {
            t!(locale, "panel-no-wonder")
        } else {
            t!(locale, "panel-no-affordable-wonder")
        };
        let stand_in = button(TableButton::Look(context.id, Look::Cities), label);
        CreateActionRow::Buttons(vec![stand_in.disabled(true)])
    })
}

//! Reads the panels as Discord gets them, over whole games and in chosen positions.

mod expansions;
mod games;
mod limits;
mod secrets;
mod taps;
mod tips;
mod wording;

use serde_json::Value;

use self::games::{Style, WITH_EXPANSIONS, base_games};
use super::PanelContext;
use crate::discord::table::custom_id::{Look, TableButton};
use crate::discord::text::Message;
use crate::discord::text::tests::{controls, items};
use crate::i18n::Locale;
use crate::rules::{Action, Game, Seat, Step, Table, View};

const VIEWERS: [Option<Seat>; 3] = [Some(Seat::First), Some(Seat::Second), None];

/// A game as one viewer may see it.
struct Seen {
    table: Table,
    view: Option<View>,
    steps: Vec<Step>,
}

impl Seen {
    fn by(viewer: Option<Seat>, game: &Game) -> Seen {
        Seen {
            table: *game.table(),
            view: viewer.map(|seat| game.view(seat)),
            steps: game.steps().to_vec(),
        }
    }

    fn by_mover(game: &Game) -> Seen {
        Seen::by(Some(game.table().seat()), game)
    }

    /// A position that was built for a test, and so has no moves behind it.
    fn of(view: View) -> Seen {
        Seen {
            table: *view.table(),
            view: Some(view),
            steps: Vec::new(),
        }
    }

    /// In English, with no preference set.
    fn context(&self) -> PanelContext<'_> {
        PanelContext {
            id: "7fffffffffffffff",
            stamp: self.steps.len(),
            table: &self.table,
            view: self.view.as_ref(),
            steps: &self.steps,
            names: ["Ada", "Bo"],
            open: self.table.outcome().is_none(),
            locale: Locale::default(),
            confirm: false,
            text_board: false,
            warns: true,
            is_newcomer: false,
        }
    }
}

/// What an enabled control asks for. A line of a menu is given as the button that does the same.
fn taps_on(message: &Message) -> Vec<TableButton> {
    let body = message.body();
    let enabled = controls(&body).filter(|control| control["disabled"] != true);
    enabled.flat_map(taps_of).collect()
}

fn taps_of(control: &Value) -> Vec<TableButton> {
    use TableButton::*;

    let id = control["custom_id"].as_str().unwrap().parse().unwrap();
    let values = items(&control["options"]).map(|option| option["value"].as_str().unwrap());
    let as_button = |value: &str| match id {
        PlayMenu(game, ply, _) => Play(game, ply, value.parse().unwrap()),
        AskMenu(game, ply, _) => Ask(game, ply, value.parse().unwrap()),
        WarnMenu(game, ply, _) => Warn(game, ply, value.parse().unwrap()),
        FirstPartMenu(game, _) => FirstPart(game, value.parse().unwrap()),
        _ => panic!("{id} is no menu"),
    };
    match control.get("options") {
        Some(_) => values.map(as_button).collect(),
        None => vec![id],
    }
}

/// The moves that one tap on this message would commit.
fn playable(message: &Message) -> Vec<Action> {
    let moves = taps_on(message).into_iter().filter_map(|tap| match tap {
        TableButton::Play(_, _, action) => Some(action),
        _ => None,
    });
    moves.collect()
}

/// The panel that a tap opens; nothing if it makes a move.
fn opened_by(context: &PanelContext, tap: TableButton) -> Option<Message> {
    Some(match tap {
        TableButton::Hand(_) => super::hand(context),
        TableButton::Card(_, card) => super::card(context, card),
        TableButton::Wonder(_, wonder) => super::wonder(context, wonder),
        TableButton::Area(_, area) => super::look(context, Look::Area(area)),
        TableButton::Look(_, look) => super::look(context, look),
        TableButton::FirstPart(_, part) => super::second_part(context, part),
        TableButton::Ask(_, _, action) | TableButton::Warn(_, _, action) => {
            super::confirm(context, action)
        }
        _ => return None,
    })
}

fn board(context: &PanelContext) -> Message {
    super::board_buttons(
        Message::default(),
        context.id,
        context.table,
        [],
        context.locale,
    )
}

/// Each panel that can be reached from the board by the taps that `follow` accepts, with the number
/// of taps that it takes.
fn reachable(
    context: &PanelContext,
    follow: impl Fn(TableButton) -> bool,
) -> Vec<(usize, Message)> {
    let (mut messages, mut followed) = (vec![(0, board(context))], Vec::new());
    let mut next = 0;
    while let Some((depth, message)) = messages.get(next) {
        let depth = depth + 1;
        for tap in taps_on(message) {
            if follow(tap) && !followed.contains(&tap) {
                followed.push(tap);
                messages.extend(opened_by(context, tap).map(|panel| (depth, panel)));
            }
        }
        next += 1;
    }
    messages
}

/// The board's buttons and every panel, with only the latest page of the log and one confirmation.
fn every_panel(context: &PanelContext) -> Vec<Message> {
    let follow = |tap| {
        !matches!(
            tap,
            TableButton::Ask(..) | TableButton::Look(_, Look::LogPage(_))
        )
    };
    let panels = reachable(context, follow)
        .into_iter()
        .map(|(_, panel)| panel);
    let confirmation = context
        .actions()
        .pop()
        .map(|it| super::confirm(context, it));
    panels
        .chain(confirmation)
        .chain([super::receipt(context)])
        .collect()
}

//! One position of a finished game, and the controls that step through it.

use serenity::all::{ButtonStyle, CreateEmbed};

use super::custom_id::LadderButton;
use super::format::menu;
use super::hidden::hidden_sections;
use super::history::{pairing, summary};
use crate::discord::computer::ComputerButton;
use crate::discord::text::{Message, button, titled_embed, wording};
use crate::i18n::{Locale, t};
use crate::rules::Action;
use crate::service::HistoryFilter;
use crate::service::ladder::Replay;

/// The menu offers every fifth move, or fewer where a game is too long for that.
const MOVES_BETWEEN_STOPS: usize = 5;
/// A menu has 25 options, and the last is the game's end.
const MAX_STOPS: usize = 24;

pub fn replay_embed(replay: &Replay, text_board: bool, locale: Locale) -> CreateEmbed {
    let Replay { game, view, .. } = replay;
    let narrator = wording::narrator(&game.duel, locale);
    let (n, total, stage) = (
        view.steps.len(),
        game.duel.ply,
        narrator.stage(view.table()),
    );
    let position = t!(
        locale,
        "history-position",
        n = n,
        total = total,
        stage = stage
    );
    let last_move = match view.steps.last() {
        Some(step) => narrator.line(step),
        None => t!(locale, "did-nothing-yet"),
    };
    let ending = replay.is_at_end().then(|| summary(game, locale));
    let secret = match replay.last_action {
        Some(Action::Secret(mv)) => {
            format!(
                "\n{}",
                t!(locale, "hidden-move", deed = locale.secret_move_phrase(mv))
            )
        }
        _ => String::new(),
    };
    let paragraphs = [format!("{position}\n{last_move}{secret}")]
        .into_iter()
        .chain(ending);
    let hidden = hidden_sections(&replay.hidden, view.table(), &narrator);
    let board = text_board.then(|| narrator.board(view.table()));
    let sections = board.into_iter().flatten().chain(hidden);
    titled_embed(pairing(&narrator), paragraphs, sections)
}

/// At either end a button is disabled rather than left out, so that the other one does not move.
pub fn replay_controls(message: Message, replay: &Replay, locale: Locale) -> Message {
    let (id, ply, total) = (
        replay.game.duel.id,
        replay.view.steps.len(),
        replay.game.duel.ply,
    );
    let back = button(
        LadderButton::Replay(id, ply.saturating_sub(1)),
        t!(locale, "history-back"),
    );
    let forward = button(
        LadderButton::Replay(id, ply + 1),
        t!(locale, "history-forward"),
    );
    let gap = total
        .div_ceil(MAX_STOPS)
        .next_multiple_of(MOVES_BETWEEN_STOPS)
        .max(MOVES_BETWEEN_STOPS);
    let stops = (0..total).step_by(gap).map(|n| match n {
        0 => (n, t!(locale, "history-start")),
        _ => (n, t!(locale, "history-move", n = n)),
    });
    let stops = stops.chain([(total, t!(locale, "history-end"))]);
    message
        .buttons([
            back.disabled(ply == 0),
            forward
                .style(ButtonStyle::Primary)
                .disabled(replay.is_at_end()),
        ])
        .menu(menu(
            LadderButton::PickMove(id),
            t!(locale, "history-jump"),
            stops,
            None,
        ))
        .buttons([
            button(ComputerButton::Review(id), t!(locale, "review-button")),
            button(LadderButton::Record(id), t!(locale, "history-download")),
            button(
                LadderButton::History(HistoryFilter::All, 0),
                t!(locale, "history-title"),
            ),
        ])
}

//! The buttons and the menu that lead from one part of a review to another.

use std::collections::BTreeMap;

use serenity::all::{
    ButtonStyle, CreateButton, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption,
};

use super::custom_id::{AttemptKey, StudyButton};
use super::verdict;
use crate::discord::computer::PracticeButton;
use crate::discord::ladder::LadderButton;
use crate::discord::table::{Ply, TableButton};
use crate::discord::text::{Message, button, truncate, wording};
use crate::i18n::{Locale, Narrator, t};
use crate::ids::GameId;
use crate::service::HistoryFilter;
use crate::service::study::{Decision, ReviewedGame};

/// The menu offers every fifth move, or fewer where a game is too long for that.
const MOVES_BETWEEN_STOPS: usize = 5;
/// A menu has 25 options, which also hold eight turning points and the game's end.
const MAX_STOPS: usize = 16;
const MAX_OPTION: usize = 100;

pub fn to_summary(game: GameId, locale: Locale) -> CreateButton {
    button(StudyButton::Summary(game), t!(locale, "study-summary"))
}

pub fn to_history(locale: Locale) -> CreateButton {
    let list = LadderButton::History(HistoryFilter::All, 0);
    button(list, t!(locale, "history-title"))
}

pub fn to_attempt(game: GameId, ply: Ply, label: String) -> CreateButton {
    button(TableButton::Board(AttemptKey { game, ply }), label)
}

/// At either end a button is disabled rather than left out, so that the others do not move.
pub fn with_steps(message: Message, reviewed: &ReviewedGame, ply: Ply, locale: Locale) -> Message {
    let (game, end) = (reviewed.id(), reviewed.moves());
    let back = button(
        StudyButton::Step(game, ply.saturating_sub(1)),
        t!(locale, "study-back"),
    );
    let forward = button(
        StudyButton::Step(game, ply + 1),
        t!(locale, "study-forward"),
    );
    let next = (reviewed.review.turning_points().into_iter()).find(|&point| point > ply);
    let turning_point = button(
        StudyButton::TurningPoint(game, next.unwrap_or(end)),
        t!(locale, "study-next-turning-point"),
    );
    message
        .buttons([
            back.disabled(ply == 0),
            forward.style(ButtonStyle::Primary).disabled(ply == end),
            turning_point.disabled(next.is_none()),
        ])
        .menu(jump_menu(reviewed, locale))
}

/// What can be done with one position. Someone who did not play goes on as the player on turn.
pub fn with_uses(
    message: Message,
    reviewed: &ReviewedGame,
    decision: &Decision,
    locale: Locale,
) -> Message {
    let (game, ply, analysis) = (reviewed.id(), decision.ply, &decision.analysis);
    let seat = reviewed.asker.unwrap_or(analysis.seat);
    message
        .buttons([
            button(StudyButton::Ranking(game, ply, 0), t!(locale, "study-rank")),
            to_attempt(game, ply, t!(locale, "study-try")).disabled(analysis.forced),
            button(
                PracticeButton::PlayOn(game, ply, seat),
                t!(locale, "study-play-on"),
            ),
        ])
        .buttons([
            button(StudyButton::Share(game, ply), t!(locale, "study-share")),
            to_summary(game, locale),
        ])
}

/// The turning points among evenly spaced moves, in the order of the game.
pub fn jump_menu(reviewed: &ReviewedGame, locale: Locale) -> CreateSelectMenu {
    let end = reviewed.moves();
    let gap = end
        .div_ceil(MAX_STOPS)
        .next_multiple_of(MOVES_BETWEEN_STOPS)
        .max(MOVES_BETWEEN_STOPS);
    let numbered = |ply: Ply| (ply, t!(locale, "study-move", n = ply + 1));
    let mut labels = BTreeMap::from_iter((gap - 1..end).step_by(gap).map(numbered));
    labels.insert(0, t!(locale, "study-start"));
    labels.insert(end, t!(locale, "study-end"));
    let names = wording::names(&reviewed.finished.duel, locale);
    let plain = &Narrator { locale, names };
    for ply in reviewed.review.turning_points() {
        labels.insert(ply, verdict::turning_point(plain, &reviewed.review, ply));
    }
    let option = |(ply, label): (Ply, String)| {
        CreateSelectMenuOption::new(truncate(&label, MAX_OPTION), ply.to_string())
    };
    let options = labels.into_iter().map(option).collect();
    let id = StudyButton::PickStep(reviewed.id()).to_string();
    CreateSelectMenu::new(id, CreateSelectMenuKind::String { options })
        .placeholder(t!(locale, "study-jump"))
}

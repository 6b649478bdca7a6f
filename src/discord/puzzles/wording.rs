//! What is said about a puzzle: its task, a move that was tried, and its solution.

use crate::discord::ladder::{rating, signed};
use crate::discord::text::{countdown, wording};
use crate::i18n::{Locale, t};
use crate::puzzle::{Answer, Theme};
use crate::rules::{Action, Move, Seat, Step};
use crate::service::puzzles::{AttemptState, PuzzleKind, PuzzleView};

/// The names on a puzzle's board, by seat.
pub fn names(solver: Seat, own_name: String, locale: Locale) -> [String; 2] {
    let mut names = Seat::BOTH.map(|_| t!(locale, "puzzle-opponent"));
    names[solver] = own_name;
    names
}

/// What is asked for. It does not say which kind of victory is to be had.
pub fn task(answer: &Answer, locale: Locale) -> String {
    match (answer.turns, answer.theme) {
        (Some(turns), _) => t!(locale, "puzzle-task-win", n = turns),
        (None, Theme::Defence) => t!(locale, "puzzle-task-defence"),
        (None, Theme::LastCard) => t!(locale, "puzzle-task-last-card"),
        (None, _) => t!(locale, "puzzle-task-best-move"),
    }
}

pub fn present_task(shown: &PuzzleView, locale: Locale) -> String {
    let (table, ply) = &shown.start;
    let task = match shown.kind {
        PuzzleKind::Mistake => t!(locale, "puzzle-task-mistake"),
        _ if shown.steps.len() > *ply => t!(locale, "puzzle-task-go-on"),
        _ => task(&shown.answer, locale),
    };
    let rules = wording::rules_sentence(table.rules(), locale);
    Vec::from_iter([task].into_iter().chain(rules)).join("\n")
}

/// Nothing if the puzzle is over. `ply` is the number of moves before the right one.
pub fn right_move(shown: &PuzzleView, ply: usize, locale: Locale) -> Option<String> {
    let answers = shown.steps.iter().skip(ply + 1);
    let answers = answers.map(|step| line(step, shown, locale));
    let lines = [t!(locale, "puzzle-right")].into_iter().chain(answers);
    (shown.state == AttemptState::Open).then(|| Vec::from_iter(lines).join("\n"))
}

pub fn wrong_move(
    shown: &PuzzleView,
    tried: Action,
    reply: Option<Move>,
    locale: Locale,
) -> String {
    let deed = locale.action_phrase(tried, shown.view.table());
    let verdict = t!(locale, "puzzle-wrong", deed = deed);
    let reply = reply.map(|reply| {
        let deed = locale.move_phrase(reply, shown.view.seat().other());
        t!(locale, "puzzle-wrong-reply", deed = deed)
    });
    Vec::from_iter([verdict].into_iter().chain(reply)).join("\n")
}

/// The paragraphs about a puzzle that is over.
pub fn conclusion(shown: &PuzzleView, locale: Locale) -> [String; 3] {
    let (answer, (table, ply)) = (&shown.answer, &shown.start);
    let is_mistake = shown.kind == PuzzleKind::Mistake;
    let mut verdict = vec![match shown.state {
        AttemptState::Solved if shown.has_missed => t!(locale, "puzzle-solved"),
        AttemptState::Solved => t!(locale, "puzzle-solved-at-once"),
        AttemptState::Open | AttemptState::Shown => t!(locale, "puzzle-shown"),
    }];
    if is_mistake && (shown.has_missed || shown.state == AttemptState::Shown) {
        verdict.push(t!(locale, "puzzle-comes-back"));
    }

    let steps = shown.steps.iter().skip(*ply);
    let moves = Vec::from_iter(steps.map(|step| line(step, shown, locale)));

    let mut notes = Vec::new();
    if answer.solution.len() > 1 {
        notes.push(t!(locale, "puzzle-several", n = answer.solution.len()));
    }
    if !answer.proven {
        let (chance, other) = (answer.chance, answer.other_chance);
        notes.push(t!(locale, "puzzle-chances", chance = chance, other = other));
    }
    notes.push(match shown.played {
        Some(played) => {
            let deed = locale.action_phrase(played, table);
            t!(locale, "puzzle-played", deed = deed)
        }
        None => {
            let theme = theme(answer.theme, locale);
            t!(
                locale,
                "puzzle-about",
                theme = theme,
                rating = answer.rating
            )
        }
    });
    [verdict.join(" "), moves.join("\n"), notes.join("\n")]
}

/// The solver's streak or rating, whichever this kind of puzzle counts for.
pub fn progress(shown: &PuzzleView, locale: Locale) -> String {
    match (shown.kind, shown.rating.map(rating), shown.rating_change) {
        (PuzzleKind::Daily, ..) => {
            let streak = (shown.streak > 0).then(|| t!(locale, "puzzle-streak", n = shown.streak));
            let next = (shown.state != AttemptState::Open).then(|| {
                let time = countdown(shown.next_daily_at);
                t!(locale, "puzzle-next-daily", time = time)
            });
            Vec::from_iter(streak.into_iter().chain(next)).join(" ")
        }
        (PuzzleKind::Rated, Some(rating), Some(change)) => {
            let change = signed(change);
            t!(
                locale,
                "puzzle-rating-change",
                rating = rating,
                change = change
            )
        }
        (PuzzleKind::Rated, Some(rating), None) => t!(locale, "puzzle-rating", rating = rating),
        (PuzzleKind::Rated, None, _) | (PuzzleKind::Mistake, ..) => String::new(),
    }
}

fn line(step: &Step, shown: &PuzzleView, locale: Locale) -> String {
    let deed = locale.move_phrase(step.mv, step.seat);
    if step.seat == shown.view.seat() {
        t!(locale, "puzzle-own-move", deed = deed)
    } else {
        t!(locale, "puzzle-opponents-move", deed = deed)
    }
}

fn theme(theme: Theme, locale: Locale) -> String {
    match theme {
        Theme::Military => t!(locale, "puzzle-theme-military"),
        Theme::Science => t!(locale, "puzzle-theme-science"),
        Theme::Political => t!(locale, "puzzle-theme-political"),
        Theme::Points => t!(locale, "puzzle-theme-points"),
        Theme::Defence => t!(locale, "puzzle-theme-defence"),
        Theme::LastCard => t!(locale, "puzzle-theme-last-card"),
        Theme::BestMove => t!(locale, "puzzle-theme-best-move"),
    }
}

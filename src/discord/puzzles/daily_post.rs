//! Sends a server's post of the daily puzzle, with its solvers and their streaks.

use serenity::all::{ButtonStyle, CreateEmbed};

use super::custom_id::PuzzleButton;
use super::wording::{names, task};
use crate::discord::Bot;
use crate::discord::api::{Failure, Reason};
use crate::discord::publish::{Publish, delete, show};
use crate::discord::table::{draw_board, with_pictures};
use crate::discord::text::{Message, button, countdown, escape, titled_embed, wording};
use crate::i18n::{Locale, Narrator, Section, t};
use crate::service::publishing::{Delivery, PostContext, Uploads};
use crate::service::puzzles::{DailyPost, DailyPuzzle, DailySolver, OldDailyPost};

/// With the longest names, more might not fit in one message.
const MOST_NAMED: usize = 20;

impl Publish for DailyPost {
    async fn send(&self, bot: &Bot, context: &PostContext) -> Result<Delivery, Failure> {
        let Some(puzzle) = &self.0 else {
            return delete(bot, &context.row).await;
        };
        let locale = Locale::closest(context.language.as_ref().unwrap_or(&puzzle.locale));
        let solve = button(PuzzleButton::Daily, t!(locale, "puzzle-solve"));
        let finish = |message: Message| {
            let solve = solve.clone().style(ButtonStyle::Primary);
            message.embed(heading(puzzle, locale)).buttons([solve])
        };
        if context.uploads != Uploads::Refused {
            let message = finish(board(bot, puzzle, locale).await);
            let sent = show(bot, &context.row, &message).await;
            if !sent.as_ref().is_err_and(|it| it.is_for(Reason::Upload)) {
                return sent;
            }
        }
        show(bot, &context.row, &finish(Message::default())).await
    }
}

impl Publish for OldDailyPost {
    async fn send(&self, bot: &Bot, context: &PostContext) -> Result<Delivery, Failure> {
        delete(bot, &context.row).await
    }
}

/// It is empty if drawing fails. The post's button shows the board in any case.
async fn board(bot: &Bot, puzzle: &DailyPuzzle, locale: Locale) -> Message {
    let (table, (message, embed)) = (&puzzle.table, Default::default());
    let names = names(table.seat(), t!(locale, "puzzle-solver"), locale);
    let narrator = Narrator { locale, names };
    match draw_board(bot, *table, &puzzle.steps, &narrator, None, Vec::new()).await {
        Some(pictures) => {
            let status = narrator.task(table);
            with_pictures(message, embed, pictures, table, &narrator, &status)
        }
        None => message,
    }
}

fn heading(puzzle: &DailyPuzzle, locale: Locale) -> CreateEmbed {
    let solvers = &puzzle.solvers;
    let named = solvers.iter().take(MOST_NAMED);
    let mut lines = Vec::from_iter(named.map(|solver| line(solver, locale)));
    match solvers.len().saturating_sub(MOST_NAMED) {
        0 => {}
        more => lines.push(t!(locale, "puzzle-more-solvers", n = more)),
    }
    lines.push(match solvers.is_empty() {
        true => t!(locale, "puzzle-no-solvers"),
        false => t!(locale, "puzzle-solvers-legend"),
    });
    let time = countdown(puzzle.day.next().start());
    titled_embed(
        t!(locale, "puzzle-title-daily"),
        [
            task(&puzzle.answer, locale),
            t!(locale, "puzzle-next-daily", time = time),
        ],
        Section::fitted(&t!(locale, "puzzle-solvers", n = solvers.len()), lines),
    )
}

fn line(solver: &DailySolver, locale: Locale) -> String {
    let mark = if solver.has_missed { "✅" } else { "⭐" };
    let name = escape(&wording::visible_name(&solver.name, locale));
    format!("{mark} {name} · 🔥 {}", solver.streak)
}

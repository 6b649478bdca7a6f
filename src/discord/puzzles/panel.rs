//! The private message in which a puzzle is solved.

use serenity::all::{ButtonStyle, CreateButton};

use super::custom_id::{PuzzleButton, PuzzleKey};
use super::wording;
use crate::discord::interaction::Interaction;
use crate::discord::table::Position;
use crate::discord::text::{Message, button, titled_embed};
use crate::i18n::{Locale, t};
use crate::service::puzzles::{AttemptState, PuzzleKind, PuzzleView};

/// `news` says what came of the move that was just tried.
pub async fn panel(interaction: &Interaction, shown: &PuzzleView, news: Option<String>) -> Message {
    let (locale, position) = (interaction.locale, position(interaction, shown));
    let title = match shown.kind {
        PuzzleKind::Daily => t!(locale, "puzzle-title-daily"),
        PuzzleKind::Rated => t!(locale, "puzzle-title-rated"),
        PuzzleKind::Mistake => t!(locale, "puzzle-title-mistake"),
    };
    let progress = wording::progress(shown, locale);
    let message = if shown.state == AttemptState::Open {
        let task = wording::present_task(shown, locale);
        let heading = titled_embed(title, [news.unwrap_or_default(), task, progress], []);
        position.board(interaction, heading).await
    } else {
        let paragraphs = wording::conclusion(shown, locale).into_iter();
        let heading = titled_embed(title, paragraphs.chain([progress]), []);
        position.picture(interaction, heading).await
    };
    message.buttons(buttons(shown, locale))
}

pub fn position(interaction: &Interaction, shown: &PuzzleView) -> Position {
    let own_name = interaction.caller.user.name.clone();
    let names = wording::names(shown.view.seat(), own_name, interaction.locale);
    let (view, steps) = (shown.view.clone(), shown.steps.clone());
    Position::new(PuzzleKey(shown.id), view, steps, names)
}

fn buttons(shown: &PuzzleView, locale: Locale) -> Vec<CreateButton> {
    let rated = PuzzleButton::Rated(shown.view.table().rules());
    let (next, other_kind) = match shown.kind {
        PuzzleKind::Mistake => (
            button(PuzzleButton::Mistake, t!(locale, "puzzle-next-mistake")),
            button(rated, t!(locale, "choice-puzzle-rated")),
        ),
        PuzzleKind::Daily | PuzzleKind::Rated => (
            button(rated, t!(locale, "puzzle-next")),
            button(PuzzleButton::Mistake, t!(locale, "choice-puzzle-mistakes")),
        ),
    };
    let solution = button(
        PuzzleButton::Solution(shown.id),
        t!(locale, "puzzle-show-solution"),
    );
    match shown.state {
        AttemptState::Open if shown.has_missed => vec![solution, next],
        AttemptState::Open => vec![solution],
        AttemptState::Solved | AttemptState::Shown => {
            vec![next.style(ButtonStyle::Primary), other_kind]
        }
    }
}

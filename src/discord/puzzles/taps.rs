//! Answers the buttons of a puzzle.

use super::custom_id::{PuzzleButton, PuzzleKey};
use super::panel::{panel, position};
use super::wording;
use crate::discord::interaction::Interaction;
use crate::discord::table::{TableButton, Tap};
use crate::discord::text::Message;
use crate::service::Result;
use crate::service::puzzles::{self, AttemptState, Judged};

pub async fn tapped(interaction: &Interaction, button: PuzzleButton) -> Result<Message> {
    let (service, caller) = (interaction.service(), &interaction.caller);
    let shown = match button {
        PuzzleButton::Daily => puzzles::daily(service, caller).await?,
        PuzzleButton::Rated(rules) => puzzles::rated(service, caller, rules).await?,
        PuzzleButton::Mistake => puzzles::own_mistake(service, caller).await?,
        PuzzleButton::Solution(id) => puzzles::give_up(service, caller, id).await?,
        PuzzleButton::Table(button) => return tapped_on_board(interaction, button).await,
    };
    Ok(panel(interaction, &shown, None).await)
}

async fn tapped_on_board(
    interaction: &Interaction,
    button: TableButton<PuzzleKey>,
) -> Result<Message> {
    let (service, caller) = (interaction.service(), &interaction.caller);
    let shown = puzzles::resume(service, caller, button.key().0).await?;
    let tap = match shown.state {
        AttemptState::Open => position(interaction, &shown).tapped(interaction, button)?,
        AttemptState::Solved | AttemptState::Shown => Tap::Board,
    };
    let action = match tap {
        Tap::Board => return Ok(panel(interaction, &shown, None).await),
        Tap::Panel(message) => return Ok(message),
        Tap::Move(action) => action,
    };
    let locale = interaction.locale;
    let (next, news) = match puzzles::play(service, caller, &shown, action).await? {
        Judged::Right(next) => {
            let news = wording::right_move(&next, shown.steps.len(), locale);
            (next, news)
        }
        Judged::Wrong(next, reply) => {
            let news = wording::wrong_move(&next, action, reply, locale);
            (next, Some(news))
        }
        Judged::Overtaken(next) => (next, None),
    };
    Ok(panel(interaction, &next, news).await)
}

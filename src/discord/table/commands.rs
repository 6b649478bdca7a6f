//! `/duel hand` and `/duel resign`.

use std::sync::OnceLock;

use super::{moves, resigning};
use crate::discord::interaction::{Context, Outcome, reply, reply_with_outcome};
use crate::service::time::begin_move_attempt;
use crate::service::{self, Result};

#[poise::command(slash_command)]
pub async fn hand(context: Context<'_>) -> Result<()> {
    // It is a step towards a move, so if it fails the player gets the time back.
    let (service, attempt) = (&context.data().service, OnceLock::new());
    let outcome = reply_with_outcome(context, async |interaction| {
        let game = service::game::game_here(service, &interaction.caller).await?;
        attempt.get_or_init(|| begin_move_attempt(service, &interaction.caller, game));
        moves::show_hand(&interaction, game).await
    })
    .await;
    if let (Some(attempt), Outcome::Answered) = (attempt.into_inner(), outcome) {
        attempt.answered();
    }
    Ok(())
}

#[poise::command(slash_command)]
pub async fn resign(context: Context<'_>) -> Result<()> {
    reply(context, async |interaction| {
        let game = service::game::game_here(interaction.service(), &interaction.caller).await?;
        resigning::ask(&interaction, game).await
    })
    .await
}

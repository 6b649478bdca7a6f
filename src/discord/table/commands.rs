//! `/duel hand` and `/duel resign`.

use super::{moves, panels, resigning};
use crate::discord::interaction::{Context, reply};
use crate::service::{self, Result};

#[poise::command(slash_command)]
pub async fn hand(context: Context<'_>) -> Result<()> {
    reply(context, async |interaction| {
        let game = service::game::game_here(interaction.service(), &interaction.caller).await?;
        moves::show(&interaction, game, panels::hand).await
    })
    .await
}

#[poise::command(slash_command)]
pub async fn resign(context: Context<'_>) -> Result<()> {
    reply(context, async |interaction| {
        let game = service::game::game_here(interaction.service(), &interaction.caller).await?;
        resigning::ask(&interaction, game).await
    })
    .await
}

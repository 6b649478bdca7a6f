//! `/duel hand` and `/duel resign`.

use super::{moves, panels, resigning};
use crate::discord::interaction::{Context, reply};
use crate::service::Result;

#[poise::command(slash_command)]
pub async fn hand(context: Context<'_>) -> Result<()> {
    reply(context, async |interaction| {
        let game = interaction
            .service()
            .game_here(&interaction.visitor)
            .await?;
        moves::show(&interaction, game, panels::hand).await
    })
    .await
}

#[poise::command(slash_command)]
pub async fn resign(context: Context<'_>) -> Result<()> {
    reply(context, async |interaction| {
        let game = interaction
            .service()
            .game_here(&interaction.visitor)
            .await?;
        resigning::ask(&interaction, game).await
    })
    .await
}

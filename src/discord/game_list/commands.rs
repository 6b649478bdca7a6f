//! `/games`.

use super::actions;
use crate::discord::interaction::{Context, reply};
use crate::service::Result;

#[poise::command(slash_command, interaction_context = "Guild|BotDm")]
pub async fn games(context: Context<'_>) -> Result<()> {
    reply(context, async |interaction| {
        actions::page(&interaction, 0).await
    })
    .await
}

//! `/forget-me`.

use super::actions;
use crate::discord::interaction::{Context, reply};
use crate::service::Result;

#[poise::command(
    slash_command,
    rename = "forget-me",
    interaction_context = "Guild|BotDm"
)]
pub async fn forget_me(context: Context<'_>) -> Result<()> {
    reply(context, async |interaction| {
        actions::ask(&interaction).await
    })
    .await
}

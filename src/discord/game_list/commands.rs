//! `/games`.

use super::list;
use crate::discord::interaction::{Context, reply};
use crate::discord::queue::with_place_in_queue;
use crate::service::Result;

#[poise::command(slash_command, interaction_context = "Guild|BotDm")]
pub async fn games(context: Context<'_>) -> Result<()> {
    reply(context, async |interaction| {
        with_place_in_queue(&interaction, list::page(&interaction, 0).await?).await
    })
    .await
}

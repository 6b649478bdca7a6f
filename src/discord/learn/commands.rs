//! `/learn`.

use super::taps::resume;
use crate::discord::interaction::{Context, reply};
use crate::service::Result;

#[poise::command(slash_command, interaction_context = "Guild|BotDm|PrivateChannel")]
pub async fn learn(context: Context<'_>) -> Result<()> {
    reply(context, async |interaction| resume(&interaction).await).await
}

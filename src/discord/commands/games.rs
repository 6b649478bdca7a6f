//! `/games`.

use super::{Context, reply};
use crate::discord::actions::game_list;
use crate::service::Result;

#[poise::command(slash_command, interaction_context = "Guild|BotDm")]
pub async fn games(context: Context<'_>) -> Result<()> {
    reply(context, async |call| game_list::page(&call, 0).await).await
}

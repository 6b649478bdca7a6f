//! `/duel board`.

use crate::discord::interaction::{Context, reply};
use crate::discord::text::Message;
use crate::i18n::t;
use crate::service::{self, Result};

#[poise::command(slash_command)]
pub async fn board(context: Context<'_>) -> Result<()> {
    reply(context, async |interaction| {
        service::game::repost_here(interaction.service(), &interaction.caller).await?;
        Ok(Message::text(t!(interaction.locale, "board-coming")))
    })
    .await
}

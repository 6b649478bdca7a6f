//! `/study`.

use serenity::all::CreateAutocompleteResponse;

use super::summary;
use crate::discord::interaction::{Context, reply};
use crate::discord::ladder;
use crate::service::{self, HistoryFilter, Result};

#[poise::command(slash_command, interaction_context = "Guild|BotDm")]
pub async fn study(
    context: Context<'_>,
    #[autocomplete = "finished_games"] game: Option<String>,
) -> Result<()> {
    reply(context, async |interaction| {
        let game = match game {
            Some(typed) => ladder::game_id(&typed)?,
            None => service::study::latest_game(interaction.service(), &interaction.caller).await?,
        };
        summary::show(&interaction, game).await
    })
    .await
}

async fn finished_games(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    ladder::commands::suggest_games(context, typed, HistoryFilter::All, |_| true).await
}

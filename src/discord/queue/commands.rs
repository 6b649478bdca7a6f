//! `/duel find` and `/duel seats`.

use super::custom_id::FindOptions;
use super::{actions, open_seats};
use crate::discord::interaction::choices::{ModeChoice, PaceChoice};
use crate::discord::interaction::{Context, reply};
use crate::discord::invitations::{BoardChoice, Chosen};
use crate::service::Result;

#[poise::command(slash_command)]
pub async fn find(
    context: Context<'_>,
    pace: Option<PaceChoice>,
    mode: Option<ModeChoice>,
    board: Option<BoardChoice>,
) -> Result<()> {
    let options = FindOptions {
        pace: Chosen(pace),
        mode: Chosen(mode),
        board: Chosen(board),
    };
    reply(context, async |interaction| {
        actions::find(&interaction, options).await
    })
    .await
}

#[poise::command(slash_command)]
pub async fn seats(context: Context<'_>) -> Result<()> {
    reply(context, async |interaction| {
        open_seats::list(&interaction).await
    })
    .await
}

//! `/duel find` and `/duel seats`.

use super::custom_id::FindOptions;
use super::{actions, open_seats};
use crate::discord::interaction::choices::{ExpansionsChoice, ModeChoice, PaceChoice, RuleOptions};
use crate::discord::interaction::{Context, reply};
use crate::discord::invitations::{BoardChoice, Chosen};
use crate::rules::RuleSet;
use crate::service::Result;

#[poise::command(slash_command)]
pub async fn find(
    context: Context<'_>,
    pace: Option<PaceChoice>,
    mode: Option<ModeChoice>,
    expansions: Option<ExpansionsChoice>,
    promos: Option<bool>,
    board: Option<BoardChoice>,
) -> Result<()> {
    let options = FindOptions {
        pace: Chosen(pace),
        mode: Chosen(mode),
        rules: RuleOptions { expansions, promos }.or(RuleSet::BASE),
        board: Chosen(board),
    };
    let has_options = !context.args.is_empty();
    reply(context, async |interaction| {
        actions::find(&interaction, options, has_options).await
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

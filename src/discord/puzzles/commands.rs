//! `/puzzle`.

use super::panel::panel;
use crate::discord::interaction::choices::{ExpansionsChoice, RuleOptions};
use crate::discord::interaction::{Context, reply};
use crate::service::{Result, puzzles};

#[derive(Clone, Copy, poise::ChoiceParameter)]
enum KindChoice {
    #[name = "puzzle-daily"]
    Daily,
    #[name = "puzzle-rated"]
    Rated,
    #[name = "puzzle-mistakes"]
    Mistakes,
}

#[poise::command(slash_command, interaction_context = "Guild|BotDm|PrivateChannel")]
pub async fn puzzle(
    context: Context<'_>,
    kind: Option<KindChoice>,
    expansions: Option<ExpansionsChoice>,
    promos: Option<bool>,
) -> Result<()> {
    let options = RuleOptions { expansions, promos };
    reply(context, async |interaction| {
        let (service, caller) = (interaction.service(), &interaction.caller);
        let rules = options.or_server_default(&interaction).await?;
        let shown = match kind {
            Some(KindChoice::Daily) => puzzles::daily(service, caller).await?,
            Some(KindChoice::Mistakes) => puzzles::own_mistake(service, caller).await?,
            None if options == RuleOptions::default() => {
                puzzles::daily_or_rated(service, caller, rules).await?
            }
            Some(KindChoice::Rated) | None => puzzles::rated(service, caller, rules).await?,
        };
        Ok(panel(&interaction, &shown, None).await)
    })
    .await
}

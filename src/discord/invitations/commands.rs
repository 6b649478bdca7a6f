//! `/duel start`, and Challenge in a user's context menu.

use serenity::all::User;

use super::actions;
use crate::discord::interaction::choices::{ModeChoice, PaceChoice};
use crate::discord::interaction::{Context, reply};
use crate::ids::PlayerId;
use crate::service::invitations::Challenge;
use crate::service::{Refusal, Result};

#[poise::command(slash_command)]
pub async fn start(
    context: Context<'_>,
    opponent: Option<User>,
    pace: Option<PaceChoice>,
    mode: Option<ModeChoice>,
) -> Result<()> {
    challenge(context, opponent, pace, mode).await
}

/// Challenges someone on the server's usual terms, from the menu that opens on their name.
#[poise::command(context_menu_command = "Challenge", interaction_context = "Guild")]
pub async fn challenge_from_menu(context: Context<'_>, opponent: User) -> Result<()> {
    challenge(context, Some(opponent), None, None).await
}

async fn challenge(
    context: Context<'_>,
    opponent: Option<User>,
    pace: Option<PaceChoice>,
    mode: Option<ModeChoice>,
) -> Result<()> {
    let members = &context.interaction.data.resolved.members;
    reply(context, async |interaction| {
        interaction.caller.server()?;
        match &opponent {
            Some(user) if user.bot => return Err(Refusal::BotChallenge.into()),
            Some(user) if !members.contains_key(&user.id) => {
                return Err(Refusal::NotOnServer.into());
            }
            _ => {}
        }
        let challenge = Challenge {
            opponent: opponent.map(|user| PlayerId(user.id.into())),
            pace: pace.map(Into::into),
            rated: mode != Some(ModeChoice::Casual),
            locale: interaction.public_locale().code().to_owned(),
        };
        actions::challenge(&interaction, challenge).await
    })
    .await
}

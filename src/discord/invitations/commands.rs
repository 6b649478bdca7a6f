//! `/duel start`, `/duel join`, and Challenge in a user's context menu.

use serenity::all::User;

use super::custom_id::CodeTerms;
use super::own_board::BoardChoice;
use super::{actions, codes};
use crate::discord::interaction::choices::{ExpansionsChoice, ModeChoice, PaceChoice, RuleOptions};
use crate::discord::interaction::{Context, reply};
use crate::ids::{GuildId, PlayerId};
use crate::rules::RuleSet;
use crate::service::invitations::Challenge;
use crate::service::{Refusal, Result};

#[poise::command(slash_command)]
pub async fn start(
    context: Context<'_>,
    opponent: Option<User>,
    pace: Option<PaceChoice>,
    mode: Option<ModeChoice>,
    expansions: Option<ExpansionsChoice>,
    promos: Option<bool>,
    board: Option<BoardChoice>,
) -> Result<()> {
    let rules = RuleOptions { expansions, promos };
    challenge(context, opponent, pace, mode, rules, board).await
}

#[poise::command(slash_command)]
pub async fn join(context: Context<'_>, code: String, board: Option<BoardChoice>) -> Result<()> {
    reply(context, async |interaction| {
        let code = code.parse().map_err(|_| Refusal::NotACode)?;
        codes::ask_to_join(&interaction, code, board).await
    })
    .await
}

/// Challenges someone on the server's usual terms, from the menu that opens on their name.
#[poise::command(context_menu_command = "Challenge", interaction_context = "Guild")]
pub async fn challenge_from_menu(context: Context<'_>, opponent: User) -> Result<()> {
    challenge(
        context,
        Some(opponent),
        None,
        None,
        RuleOptions::default(),
        None,
    )
    .await
}

/// Posts an invitation in the channel. It makes a code instead where no game can be played in the
/// channel, or if the caller wants a board of their own.
async fn challenge(
    context: Context<'_>,
    opponent: Option<User>,
    pace: Option<PaceChoice>,
    mode: Option<ModeChoice>,
    rules: RuleOptions,
    board: Option<BoardChoice>,
) -> Result<()> {
    let members = &context.interaction.data.resolved.members;
    reply(context, async |interaction| {
        let is_by_code = board.is_some()
            || interaction.caller.location.guild == GuildId::NONE
            || interaction.is_bot_absent();
        match &opponent {
            Some(user) if user.bot => return Err(Refusal::BotChallenge.into()),
            Some(user) if !is_by_code && !members.contains_key(&user.id) => {
                return Err(Refusal::NotOnServer.into());
            }
            _ => {}
        }
        let opponent = opponent.map(|user| PlayerId(user.id.into()));
        if is_by_code {
            // The game belongs to no server, so no server's defaults apply.
            let terms = CodeTerms::new(opponent, pace, board, rules.or(RuleSet::BASE));
            return codes::ask_for_code(&interaction, terms).await;
        }
        let challenge = Challenge {
            opponent,
            pace: pace.map(Into::into),
            rated: mode != Some(ModeChoice::Casual),
            rules: rules.or_server_default(&interaction).await?,
            locale: interaction.public_locale().code().to_owned(),
        };
        actions::challenge(&interaction, challenge).await
    })
    .await
}

//! `/league` and its subcommands. The `league` option can be left out where it is clear which is meant.

use serenity::all::User as DiscordUser;

use super::custom_id::{LeagueButton, LeagueControl};
use super::options::{FormatChoice, Length, games, leagues, ruled_games, which_game};
use super::organiser::{organiser, recorded};
use super::{actions, rulings};
use crate::discord::interaction::choices::{ExpansionsChoice, ModeChoice, PaceChoice, RuleOptions};
use crate::discord::interaction::{Context, Interaction, named_user, reply};
use crate::discord::text::{Message, is_blank, plain};
use crate::ids::{LeagueId, PlayerId};
use crate::service::leagues::LeagueScope::{self, Any, NotOver};
use crate::service::leagues::{NewLeague, RulingRequest};
use crate::service::{self, LeagueRefusal, Refusal, Result};

#[poise::command(
    slash_command,
    subcommands(
        "create", "list", "show", "export", "leave", "add", "remove", "start", "extend", "award",
        "void", "undo", "bring", "cancel"
    ),
    interaction_context = "Guild"
)]
pub async fn league(_: Context<'_>) -> Result<()> {
    // Discord never sends a command that has subcommands on its own.
    Ok(())
}

/// Finds the league that the command is about, and answers with what the handler returns for it.
async fn about<F>(
    context: Context<'_>,
    named: Option<String>,
    scope: LeagueScope,
    handler: impl FnOnce(Interaction, LeagueId) -> F,
) -> Result<()>
where
    F: Future<Output = Result<Message>>,
{
    reply(context, |interaction| async move {
        let id = service::leagues::which_league(
            interaction.service(),
            &interaction.caller,
            named.as_deref(),
            scope,
        )
        .await?;
        handler(interaction, id).await
    })
    .await
}

/// Does what that button of the league does.
async fn tap(
    context: Context<'_>,
    named: Option<String>,
    scope: LeagueScope,
    control: LeagueControl,
) -> Result<()> {
    about(context, named, scope, async |interaction, id| {
        actions::tapped(&interaction, LeagueButton(id, control)).await
    })
    .await
}

#[expect(
    clippy::too_many_arguments,
    reason = "each is an option of the command"
)]
#[poise::command(slash_command)]
async fn create(
    context: Context<'_>,
    #[max_length = 50] name: String,
    format: FormatChoice,
    pace: Option<PaceChoice>,
    deadline: Option<Length>,
    mode: Option<ModeChoice>,
    #[min = 1]
    #[max = 15]
    rounds: Option<u8>,
    #[min = 1]
    #[max = 20]
    at_once: Option<u8>,
    expansions: Option<ExpansionsChoice>,
    promos: Option<bool>,
) -> Result<()> {
    reply(context, async |interaction| {
        let name = plain(&name);
        if is_blank(&name) {
            return Err(LeagueRefusal::NeedsName.into());
        }
        let rules = RuleOptions { expansions, promos };
        let new_league = NewLeague {
            name,
            locale: interaction.public_locale().code().to_owned(),
            format: format.into(),
            swiss_rounds: rounds,
            pace: pace.map(Into::into),
            round_length: deadline.map(Into::into),
            at_once,
            rated: mode != Some(ModeChoice::Casual),
            rules: rules.or_server_default(&interaction).await?,
        };
        let league = service::leagues::create_league(
            interaction.service(),
            &organiser(&interaction),
            new_league,
        )
        .await?;
        Ok(actions::created(&interaction, &league))
    })
    .await
}

#[poise::command(slash_command)]
async fn list(context: Context<'_>) -> Result<()> {
    reply(context, async |interaction| {
        actions::list(&interaction).await
    })
    .await
}

#[poise::command(slash_command)]
async fn show(
    context: Context<'_>,
    #[autocomplete = "leagues"] league: Option<String>,
) -> Result<()> {
    tap(context, league, Any, LeagueControl::Standings(0)).await
}

#[poise::command(slash_command)]
async fn export(
    context: Context<'_>,
    #[autocomplete = "leagues"] league: Option<String>,
) -> Result<()> {
    tap(context, league, Any, LeagueControl::Export).await
}

#[poise::command(slash_command)]
async fn leave(
    context: Context<'_>,
    #[autocomplete = "leagues"] league: Option<String>,
) -> Result<()> {
    tap(context, league, NotOver, LeagueControl::Leave).await
}

#[poise::command(slash_command)]
async fn add(
    context: Context<'_>,
    player: DiscordUser,
    #[autocomplete = "leagues"] league: Option<String>,
) -> Result<()> {
    let member = context.interaction.data.resolved.members.get(&player.id);
    about(context, league, NotOver, async |interaction, id| {
        if player.bot {
            return Err(LeagueRefusal::BotEntrant.into());
        }
        let nick = member.ok_or(Refusal::NotOnServer)?.nick.as_deref();
        let user = named_user(&player, nick, interaction.public_locale().code());
        let league = service::leagues::add_entrant(
            interaction.service(),
            &organiser(&interaction),
            id,
            user,
        )
        .await?;
        Ok(recorded(&interaction, &league))
    })
    .await
}

#[poise::command(slash_command)]
async fn remove(
    context: Context<'_>,
    player: DiscordUser,
    #[autocomplete = "leagues"] league: Option<String>,
) -> Result<()> {
    let player = PlayerId(player.id.into());
    about(context, league, NotOver, async |interaction, id| {
        let league = service::leagues::remove_entrant(
            interaction.service(),
            &organiser(&interaction),
            id,
            player,
        )
        .await?;
        Ok(recorded(&interaction, &league))
    })
    .await
}

#[poise::command(slash_command)]
async fn start(
    context: Context<'_>,
    #[autocomplete = "leagues"] league: Option<String>,
) -> Result<()> {
    about(context, league, NotOver, async |interaction, id| {
        let league =
            service::leagues::start_league(interaction.service(), &organiser(&interaction), id)
                .await?;
        Ok(actions::started(&interaction, &league))
    })
    .await
}

#[poise::command(slash_command)]
async fn extend(
    context: Context<'_>,
    by: Length,
    #[autocomplete = "leagues"] league: Option<String>,
    #[autocomplete = "games"] game: Option<String>,
) -> Result<()> {
    about(context, league, NotOver, async |interaction, id| {
        let (organiser, game) = (organiser(&interaction), which_game(game)?);
        let league =
            service::leagues::extend_round(interaction.service(), &organiser, id, game, by.into())
                .await?;
        Ok(recorded(&interaction, &league))
    })
    .await
}

#[poise::command(slash_command)]
async fn award(
    context: Context<'_>,
    winner: DiscordUser,
    #[autocomplete = "leagues"] league: Option<String>,
    #[autocomplete = "games"] game: Option<String>,
) -> Result<()> {
    let winner = PlayerId(winner.id.into());
    ask_to_rule(context, league, game, RulingRequest::Award(winner)).await
}

#[poise::command(slash_command)]
async fn void(
    context: Context<'_>,
    #[autocomplete = "leagues"] league: Option<String>,
    #[autocomplete = "games"] game: Option<String>,
    replay: Option<bool>,
) -> Result<()> {
    let replay = replay.unwrap_or_default();
    ask_to_rule(context, league, game, RulingRequest::Void { replay }).await
}

#[poise::command(slash_command)]
async fn undo(
    context: Context<'_>,
    #[autocomplete = "leagues"] league: Option<String>,
    #[autocomplete = "ruled_games"] game: Option<String>,
) -> Result<()> {
    ask_to_rule(context, league, game, RulingRequest::Undo).await
}

async fn ask_to_rule(
    context: Context<'_>,
    named: Option<String>,
    game: Option<String>,
    request: RulingRequest,
) -> Result<()> {
    about(context, named, Any, async |interaction, id| {
        rulings::ask(&interaction, id, which_game(game)?, request).await
    })
    .await
}

#[poise::command(slash_command)]
async fn bring(
    context: Context<'_>,
    #[autocomplete = "leagues"] league: Option<String>,
) -> Result<()> {
    about(context, league, NotOver, async |interaction, id| {
        let league =
            service::leagues::bring_league(interaction.service(), &organiser(&interaction), id)
                .await?;
        Ok(actions::brought(&interaction, &league))
    })
    .await
}

#[poise::command(slash_command)]
async fn cancel(
    context: Context<'_>,
    #[autocomplete = "leagues"] league: Option<String>,
) -> Result<()> {
    about(context, league, NotOver, async |interaction, id| {
        actions::ask_to_cancel(&interaction, id).await
    })
    .await
}

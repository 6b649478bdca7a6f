//! `/league` and its subcommands. Each may leave out its league where that is plain.

mod options;

use serenity::all::User;

use self::options::{FormatChoice, Length, games, leagues, which_game};
use super::choices::{PaceChoice, Stakes};
use super::{Context, reply};
use crate::discord::actions::league::{self as actions, organiser};
use crate::discord::call::{Call, shown_name};
use crate::discord::custom_id::LeagueControl;
use crate::discord::markup::plain;
use crate::discord::view::View;
use crate::ids::{LeagueId, PlayerId};
use crate::service::{LeagueRefusal, Person, Proposal, Refusal, Result};

#[poise::command(
    slash_command,
    subcommands(
        "create", "list", "show", "export", "leave", "add", "remove", "start", "extend", "award",
        "void", "bring", "cancel"
    ),
    interaction_context = "Guild"
)]
pub async fn league(_: Context<'_>) -> Result<()> {
    // Discord never sends a command that has subcommands on its own.
    Ok(())
}

/// Answers with what the handler makes of the league that is named or meant.
async fn about<F>(
    context: Context<'_>,
    named: Option<String>,
    handler: impl FnOnce(Call, LeagueId) -> F,
) -> Result<()>
where
    F: Future<Output = Result<View>>,
{
    reply(context, |call| async move {
        let id = call
            .service()
            .which_league(&call.visitor, named.as_deref())
            .await?;
        handler(call, id).await
    })
    .await
}

/// Does what that button of the league does.
async fn tap(context: Context<'_>, named: Option<String>, control: LeagueControl) -> Result<()> {
    about(context, named, async |call, id| {
        actions::tapped(&call, id, control).await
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
    mode: Option<Stakes>,
    #[min = 1]
    #[max = 15]
    rounds: Option<u8>,
    #[min = 1]
    #[max = 20]
    at_once: Option<u8>,
) -> Result<()> {
    reply(context, async |call| {
        let proposal = Proposal {
            name: plain(&name),
            locale: call.public_locale().code().to_owned(),
            format: format.into(),
            swiss_rounds: rounds,
            pace: pace.map(Into::into),
            round_length: deadline.map(Into::into),
            at_once,
            rated: mode != Some(Stakes::Casual),
        };
        let league = call
            .service()
            .create_league(&organiser(&call), proposal)
            .await?;
        Ok(actions::created(&call, &league))
    })
    .await
}

#[poise::command(slash_command)]
async fn list(context: Context<'_>) -> Result<()> {
    reply(context, async |call| actions::list(&call).await).await
}

#[poise::command(slash_command)]
async fn show(
    context: Context<'_>,
    #[autocomplete = "leagues"] league: Option<String>,
) -> Result<()> {
    tap(context, league, LeagueControl::Standings(0)).await
}

#[poise::command(slash_command)]
async fn export(
    context: Context<'_>,
    #[autocomplete = "leagues"] league: Option<String>,
) -> Result<()> {
    tap(context, league, LeagueControl::Export).await
}

#[poise::command(slash_command)]
async fn leave(
    context: Context<'_>,
    #[autocomplete = "leagues"] league: Option<String>,
) -> Result<()> {
    tap(context, league, LeagueControl::Leave).await
}

#[poise::command(slash_command)]
async fn add(
    context: Context<'_>,
    player: User,
    #[autocomplete = "leagues"] league: Option<String>,
) -> Result<()> {
    let member = context.interaction.data.resolved.members.get(&player.id);
    about(context, league, async |call, id| {
        if player.bot {
            return Err(LeagueRefusal::BotEntrant.into());
        }
        let nick = member.ok_or(Refusal::NotOnServer)?.nick.as_deref();
        let person = Person {
            id: PlayerId(player.id.into()),
            name: shown_name(&player, nick),
            locale: call.public_locale().code().to_owned(),
        };
        let league = call
            .service()
            .add_entrant(&organiser(&call), id, person)
            .await?;
        Ok(actions::recorded(&call, &league))
    })
    .await
}

#[poise::command(slash_command)]
async fn remove(
    context: Context<'_>,
    player: User,
    #[autocomplete = "leagues"] league: Option<String>,
) -> Result<()> {
    let player = PlayerId(player.id.into());
    about(context, league, async |call, id| {
        let league = call
            .service()
            .remove_entrant(&organiser(&call), id, player)
            .await?;
        Ok(actions::recorded(&call, &league))
    })
    .await
}

#[poise::command(slash_command)]
async fn start(
    context: Context<'_>,
    #[autocomplete = "leagues"] league: Option<String>,
) -> Result<()> {
    about(context, league, async |call, id| {
        let league = call.service().start_league(&organiser(&call), id).await?;
        Ok(actions::started(&call, &league))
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
    about(context, league, async |call, id| {
        let (organiser, game) = (organiser(&call), which_game(game)?);
        let league = call
            .service()
            .extend_round(&organiser, id, game, by.into())
            .await?;
        Ok(actions::recorded(&call, &league))
    })
    .await
}

#[poise::command(slash_command)]
async fn award(
    context: Context<'_>,
    winner: User,
    #[autocomplete = "leagues"] league: Option<String>,
    #[autocomplete = "games"] game: Option<String>,
) -> Result<()> {
    let winner = PlayerId(winner.id.into());
    about(context, league, async |call, id| {
        let (organiser, game) = (organiser(&call), which_game(game)?);
        let league = call
            .service()
            .award_game(&organiser, id, game, winner)
            .await?;
        Ok(actions::recorded(&call, &league))
    })
    .await
}

#[poise::command(slash_command)]
async fn void(
    context: Context<'_>,
    #[autocomplete = "leagues"] league: Option<String>,
    #[autocomplete = "games"] game: Option<String>,
    replay: Option<bool>,
) -> Result<()> {
    let replay = replay.unwrap_or_default();
    about(context, league, async |call, id| {
        let (organiser, game) = (organiser(&call), which_game(game)?);
        let league = call
            .service()
            .void_league_game(&organiser, id, game, replay)
            .await?;
        Ok(actions::recorded(&call, &league))
    })
    .await
}

#[poise::command(slash_command)]
async fn bring(
    context: Context<'_>,
    #[autocomplete = "leagues"] league: Option<String>,
) -> Result<()> {
    about(context, league, async |call, id| {
        let league = call.service().bring_league(&organiser(&call), id).await?;
        Ok(actions::brought(&call, &league))
    })
    .await
}

#[poise::command(slash_command)]
async fn cancel(
    context: Context<'_>,
    #[autocomplete = "leagues"] league: Option<String>,
) -> Result<()> {
    about(context, league, async |call, id| {
        actions::ask_to_cancel(&call, id).await
    })
    .await
}

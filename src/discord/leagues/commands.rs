//! `/league` and its subcommands. The `league` option can be left out where it is clear which is meant.

use serenity::all::User as DiscordUser;

use super::creating::{create, next};
use super::custom_id::{LeagueButton, LeagueControl};
use super::options::{Length, games, leagues, ruled_games, which_game};
use super::organiser::{confirmation, organiser, recorded};
use super::{actions, entry, lists, phrases, removal, rulings, starting};
use crate::discord::interaction::{Context, Interaction, PickedUser, reply};
use crate::discord::text::Message;
use crate::i18n::t;
use crate::ids::{LeagueId, PlayerId};
use crate::service::leagues::LeagueScope::{self, Any, NotOver};
use crate::service::leagues::RulingRequest;
use crate::service::{self, LeagueRefusal, Result};

#[poise::command(
    slash_command,
    subcommands(
        "create", "list", "show", "export", "leave", "add", "remove", "start", "extend", "award",
        "void", "undo", "bring", "cancel", "next"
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

#[poise::command(slash_command)]
async fn list(context: Context<'_>) -> Result<()> {
    reply(context, async |interaction| {
        lists::leagues(&interaction).await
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
    player: Option<DiscordUser>,
    #[autocomplete = "leagues"] league: Option<String>,
) -> Result<()> {
    let resolved = &context.interaction.data.resolved;
    about(context, league, NotOver, async |interaction, id| {
        let Some(player) = player else {
            return entry::ask_whom_to_add(&interaction, id).await;
        };
        let picked = PickedUser::new(&player, resolved, interaction.public_locale());
        entry::add(&interaction, id, &[picked]).await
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
        removal::remove(&interaction, id, player, false).await
    })
    .await
}

#[poise::command(slash_command)]
async fn start(
    context: Context<'_>,
    #[autocomplete = "leagues"] league: Option<String>,
    #[max_length = 40] at: Option<String>,
) -> Result<()> {
    about(context, league, NotOver, async |interaction, id| match at {
        Some(typed) => starting::schedule(&interaction, id, &typed).await,
        None => starting::start(&interaction, id, false).await,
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
    player: Option<DiscordUser>,
) -> Result<()> {
    let Some(player) = player else {
        return ask_to_rule(context, league, game, RulingRequest::Undo).await;
    };
    about(context, league, Any, async |interaction, id| match game {
        Some(_) => Err(LeagueRefusal::GameOrPlayer.into()),
        None => removal::ask_to_reinstate(&interaction, id, PlayerId(player.id.into())).await,
    })
    .await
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
        Ok(Message::text(t!(
            interaction.locale,
            "league-brought",
            league = phrases::title(&league)
        )))
    })
    .await
}

#[poise::command(slash_command)]
async fn cancel(
    context: Context<'_>,
    #[autocomplete = "leagues"] league: Option<String>,
) -> Result<()> {
    about(context, league, NotOver, async |interaction, id| {
        let (by, locale) = (organiser(&interaction), interaction.locale);
        let league = service::leagues::may_cancel_league(interaction.service(), &by, id).await?;
        let question = t!(
            locale,
            "league-cancel-question",
            league = phrases::title(&league)
        );
        Ok(confirmation(
            &interaction,
            id,
            question,
            LeagueControl::Cancel,
            t!(locale, "league-cancel"),
        ))
    })
    .await
}

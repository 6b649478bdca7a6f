//! `/duel` and its subcommands.

use serenity::all::User;

use super::choices::{PaceChoice, Stakes};
use super::computer::computer;
use super::{Context, reply};
use crate::clock::Span;
use crate::discord::actions::{invitation, lateness, resignation, table};
use crate::discord::panels;
use crate::discord::view::View;
use crate::i18n::t;
use crate::ids::PlayerId;
use crate::service::{Challenge, Refusal, Result};

#[derive(Clone, Copy, poise::ChoiceParameter)]
enum PauseLength {
    #[name = "pause-1d"]
    OneDay,
    #[name = "pause-3d"]
    ThreeDays,
    #[name = "pause-7d"]
    OneWeek,
    #[name = "pause-14d"]
    TwoWeeks,
    #[name = "pause-30d"]
    OneMonth,
    #[name = "pause-end"]
    End,
}

#[poise::command(
    slash_command,
    subcommands("start", "computer", "board", "hand", "pause", "resign"),
    interaction_context = "Guild|BotDm"
)]
pub async fn duel(_: Context<'_>) -> Result<()> {
    // Discord never sends a command that has subcommands on its own.
    Ok(())
}

#[poise::command(slash_command)]
async fn start(
    context: Context<'_>,
    opponent: Option<User>,
    pace: Option<PaceChoice>,
    mode: Option<Stakes>,
) -> Result<()> {
    let members = &context.interaction.data.resolved.members;
    reply(context, async |call| {
        call.visitor.server()?;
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
            rated: mode != Some(Stakes::Casual),
            locale: call.public_locale().code().to_owned(),
        };
        invitation::challenge(&call, challenge).await
    })
    .await
}

#[poise::command(slash_command)]
async fn board(context: Context<'_>) -> Result<()> {
    reply(context, async |call| {
        call.service().repost_here(&call.visitor).await?;
        Ok(View::text(t!(call.locale, "board-coming")))
    })
    .await
}

#[poise::command(slash_command)]
async fn hand(context: Context<'_>) -> Result<()> {
    reply(context, async |call| {
        let game = call.service().game_here(&call.visitor).await?;
        table::show(&call, game, panels::hand).await
    })
    .await
}

#[poise::command(slash_command)]
async fn pause(context: Context<'_>, length: PauseLength) -> Result<()> {
    let days = match length {
        PauseLength::OneDay => 1,
        PauseLength::ThreeDays => 3,
        PauseLength::OneWeek => 7,
        PauseLength::TwoWeeks => 14,
        PauseLength::OneMonth => 30,
        PauseLength::End => 0,
    };
    reply(context, async |call| {
        let game = call.service().game_here(&call.visitor).await?;
        lateness::offer_pause(&call, game, Span::days(days)).await
    })
    .await
}

#[poise::command(slash_command)]
async fn resign(context: Context<'_>) -> Result<()> {
    reply(context, async |call| {
        let game = call.service().game_here(&call.visitor).await?;
        resignation::ask(&call, game).await
    })
    .await
}

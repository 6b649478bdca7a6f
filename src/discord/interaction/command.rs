//! What every slash command uses to answer.

use std::sync::Arc;

use poise::FrameworkError;

use super::answer::{Outcome, answer};
use super::caller::Interaction;
use super::host::{Access, with_ban_and_notice};
use crate::discord::Bot;
use crate::discord::api::ReplyMode;
use crate::discord::text::Message;
use crate::service::{Error, Refusal, Result};

pub type Command = poise::Command<Arc<Bot>, Error>;
pub type Context<'a> = poise::ApplicationContext<'a, Arc<Bot>, Error>;

/// Answers a command privately with what the handler returns.
pub async fn reply<F>(context: Context<'_>, handler: impl FnOnce(Interaction) -> F) -> Result<()>
where
    F: Future<Output = Result<Message>>,
{
    reply_with_outcome(context, handler).await;
    Ok(())
}

/// As [`reply`], and says whether the user got their answer.
pub async fn reply_with_outcome<F>(
    context: Context<'_>,
    handler: impl FnOnce(Interaction) -> F,
) -> Outcome
where
    F: Future<Output = Result<Message>>,
{
    let (interaction, target) = Interaction::of_command(context.data(), context.interaction);
    let access = match &*context.command().qualified_name {
        "help" | "forget-me" => Access::EvenIfBanned,
        _ => Access::UnlessBanned,
    };
    let mode = ReplyMode::NewPanel;
    let handler = |interaction| with_ban_and_notice(interaction, access, mode, handler);
    answer(interaction, target, mode, handler).await
}

/// Handlers answer their own faults, so this sees only what poise could not hand to one, such as a
/// command from a client that has not yet heard of an upgrade.
pub async fn on_error(error: FrameworkError<'_, Arc<Bot>, Error>) {
    let (bot, event) = match (&error, error.ctx()) {
        (
            FrameworkError::UnknownInteraction {
                framework,
                interaction,
                ..
            },
            _,
        ) => (framework.user_data, *interaction),
        (_, Some(poise::Context::Application(context))) => (context.data(), context.interaction),
        (FrameworkError::EventHandler { error, .. }, _) => {
            return tracing::error!("an event was lost: {error}");
        }
        _ => return tracing::error!("{error}"),
    };
    tracing::warn!("{error}");
    let (interaction, target) = Interaction::of_command(bot, event);
    let refuse = async |_| Err(Refusal::UnknownControl.into());
    answer(interaction, target, ReplyMode::NewPanel, refuse).await;
}

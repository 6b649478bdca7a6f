//! The slash commands. Each only reads its options and hands over to an action.
//!
//! Names, descriptions and choices come from the catalogues; see [`localise`]. A choice is sent as
//! its position, so new ones go at the end.

mod choices;
mod computer;
mod duel;
mod games;
mod guide;
mod ladder;
mod league;
mod localise;
mod players;
mod preferences;
#[cfg(test)]
mod reference;
mod setup;

use std::sync::Arc;

use poise::FrameworkError;
use serenity::all::CreateCommand;

use super::Bot;
use super::api::Way;
use super::call::Call;
use super::view::View;
use crate::service::{Error, Refusal, Result};

type Command = poise::Command<Arc<Bot>, Error>;
type Context<'a> = poise::ApplicationContext<'a, Arc<Bot>, Error>;

pub fn all() -> Vec<Command> {
    let mut commands = vec![
        duel::duel(),
        games::games(),
        ladder::leaderboard(),
        ladder::ladder(),
        players::profile(),
        players::history(),
        players::forget_me(),
        league::league(),
        guide::card(),
        guide::rules(),
        guide::help(),
        preferences::preferences(),
        setup::setup(),
    ];
    for command in &mut commands {
        localise::command(command, "command");
    }
    commands
}

/// The commands as they are registered with Discord.
pub fn definitions() -> Vec<CreateCommand> {
    poise::builtins::create_application_commands(&all())
}

/// Answers a command privately with what the handler returns.
async fn reply<F>(context: Context<'_>, handler: impl FnOnce(Call) -> F) -> Result<()>
where
    F: Future<Output = Result<View>>,
{
    let (call, ticket) = Call::of_command(context.data(), context.interaction);
    super::answer::answer(call, ticket, Way::NewPanel, handler).await;
    Ok(())
}

/// Handlers answer their own faults, so this sees only what poise could not hand to one, such as a
/// command from a client that has not yet heard of an upgrade.
pub async fn on_error(error: FrameworkError<'_, Arc<Bot>, Error>) {
    let (bot, interaction) = match (&error, error.ctx()) {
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
    let (call, ticket) = Call::of_command(bot, interaction);
    let refuse = async |_| Err(Refusal::UnknownControl.into());
    super::answer::answer(call, ticket, Way::NewPanel, refuse).await;
}

//! Makes sure that every interaction gets one private answer in time, whatever its handler does.

use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::time::{Duration, Instant};

use futures_util::FutureExt;
use tracing::Instrument;

use super::caller::Interaction;
use super::cleanup::clean_up;
use super::host::storage_apology;
use super::obstacle;
use super::refusals::Explain;
use super::sending::Sender;
use crate::discord::api::{Failure, ReplyMode, ReplyTarget, code};
use crate::discord::text::{Message, Retention};
use crate::i18n::{Locale, t};
use crate::service::{self, Error, Refusal, Result};

/// Discord waits three seconds. A quick answer needs one request, so only a slow one is deferred.
const DEFER_AFTER: Duration = Duration::from_millis(1200);

/// Whether the user got what their interaction called for, which may have been a refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Answered,
    /// They got an apology, or nothing.
    Failed,
}

enum Answer {
    Normal(Message),
    /// The handler failed. The tapped panel stays as it is, so that the tap can be repeated.
    Apology(Message),
}

impl Answer {
    fn outcome(&self) -> Outcome {
        match self {
            Answer::Normal(_) => Outcome::Answered,
            Answer::Apology(_) => Outcome::Failed,
        }
    }

    fn retention(&self) -> Retention {
        match self {
            Answer::Normal(message) => message.retention(),
            Answer::Apology(_) => Retention::Kept,
        }
    }

    async fn send(&self, sender: Sender<'_>, locale: Locale) -> std::result::Result<(), Failure> {
        match self {
            Answer::Normal(message) => sender.answer(message, locale).await,
            Answer::Apology(message) => sender.new_panel(message).await,
        }
    }
}

pub async fn answer<F>(
    interaction: Interaction,
    target: ReplyTarget,
    mode: ReplyMode,
    handler: impl FnOnce(Interaction) -> F,
) -> Outcome
where
    F: Future<Output = Result<Message>>,
{
    answer_within(DEFER_AFTER, interaction, target, mode, handler).await
}

/// Acknowledges at once, for a handler that is known to take its time.
pub async fn answer_slowly<F>(
    interaction: Interaction,
    target: ReplyTarget,
    mode: ReplyMode,
    handler: impl FnOnce(Interaction) -> F,
) -> Outcome
where
    F: Future<Output = Result<Message>>,
{
    answer_within(Duration::ZERO, interaction, target, mode, handler).await
}

async fn answer_within<F>(
    defer_after: Duration,
    interaction: Interaction,
    target: ReplyTarget,
    mode: ReplyMode,
    handler: impl FnOnce(Interaction) -> F,
) -> Outcome
where
    F: Future<Output = Result<Message>>,
{
    let bot = interaction.bot.clone();
    let _shutdown_waits = bot.answering.token();
    let _until_answered = interaction.answered.clone().drop_guard();
    let span = tracing::error_span!("interaction", server = %interaction.caller.location.guild, game = tracing::field::Empty);
    let viewer = (
        interaction.caller.user.id,
        interaction.caller.location.channel,
    );
    let (arrived, arrived_at) = (Instant::now(), bot.service.now());
    let exchange = async {
        // The work is never dropped half done: a cancelled commit may or may not have happened.
        let mut work = pin!(prepare(interaction, handler));
        let sender = |is_deferred| Sender {
            api: &bot.api,
            target: &target,
            mode,
            is_deferred,
        };
        if let Ok((answer, locale)) = tokio::time::timeout(defer_after, &mut work).await {
            let sent = answer.send(sender(false), locale).await;
            bot.metrics.acknowledged(arrived.elapsed());
            return sent.map(|()| (answer.outcome(), answer.retention()));
        }
        let defer = bot
            .api
            .defer(&target, mode)
            .inspect(|_| bot.metrics.acknowledged(arrived.elapsed()));
        let (deferred, (answer, locale)) = tokio::join!(defer, work);
        deferred?;
        let sent = answer.send(sender(true), locale).await;
        sent.map(|()| (answer.outcome(), answer.retention()))
    };
    let finish = |sent| match sent {
        Ok((outcome, retention)) => {
            clean_up(&bot, viewer, target.clone(), mode, retention, arrived_at);
            outcome
        }
        Err(failure) => report(&failure),
    };
    exchange.map(finish).instrument(span).await
}

fn report(failure: &Failure) -> Outcome {
    if failure.is(code::UNKNOWN_MESSAGE) {
        // The user has dismissed the panel that the answer was to go in.
        return Outcome::Answered;
    }
    if failure.is(code::INVALID_BODY) {
        tracing::error!("a faulty answer: {failure}");
    } else {
        tracing::warn!("an answer was lost: {failure}");
    }
    Outcome::Failed
}

/// Also returns the language that the caller prefers.
async fn prepare<F>(
    mut interaction: Interaction,
    handler: impl FnOnce(Interaction) -> F,
) -> (Answer, Locale)
where
    F: Future<Output = Result<Message>>,
{
    let bot = interaction.bot.clone();
    let work = async {
        interaction.preferences =
            service::players::begin_interaction(interaction.service(), &interaction.caller).await?;
        interaction.locale = interaction
            .preferences
            .speaks()
            .map_or(interaction.locale, Locale::closest);
        let warning = obstacle::check(&mut interaction).await?;
        let message = match handler(interaction.clone()).await {
            Err(Error::Refused(refusal @ (Refusal::CannotPost | Refusal::CannotOpenThread))) => {
                return Ok(Message::text(refusal.explain(&interaction)));
            }
            Err(Error::Refused(refusal)) => Message::text(refusal.explain(&interaction)),
            outcome => outcome?,
        };
        obstacle::add_warning(&interaction, warning, message).await
    };
    let outcome = AssertUnwindSafe(work).catch_unwind().await;
    let outcome = outcome.unwrap_or_else(|_| Err(anyhow::anyhow!("a handler panicked").into()));
    let outcome = outcome.inspect_err(|error| bot.service.report_failure(error));
    let answer = outcome.map_or_else(
        |error| Answer::Apology(apology(&error, interaction.locale)),
        Answer::Normal,
    );
    (answer, interaction.locale)
}

fn apology(error: &Error, locale: Locale) -> Message {
    tracing::error!("{error}");
    Message::text(if let Some(fault) = error.storage_fault() {
        storage_apology(fault, locale)
    } else if error.is_storage() {
        t!(locale, "fault-storage")
    } else if error.is_damage() {
        t!(locale, "fault-damage")
    } else {
        t!(locale, "fault-other")
    })
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use serenity::all::Permissions;

    use super::*;
    use crate::clock::Clock;
    use crate::discord::{Api, Bot, Host};
    use crate::ids::{ChannelId, GuildId, PlayerId};
    use crate::metrics::Metrics;
    use crate::service::{Caller, Location, LocationKind, Preferences, Service, User};
    use crate::store::Database;

    /// What a Polish user is told when the handler does that.
    async fn apology_for(handler: impl AsyncFnOnce() -> Result<Message>) -> String {
        let folder = tempfile::tempdir().unwrap();
        let database = Database::open(&folder.path().join("duelbot.db"))
            .await
            .unwrap();
        let service = Service::new(database, Clock::system(), None);
        let api = Api::new("never sent", None, Metrics::default()).unwrap();
        let user = User {
            id: PlayerId(1),
            name: "Ola".to_owned(),
            global_name: "Ola".to_owned(),
            username: "ola".to_owned(),
            locale: "pl".to_owned(),
        };
        let location = Location {
            guild: GuildId(1),
            channel: ChannelId(1),
            kind: LocationKind::Channel,
            may_post: true,
            may_open_threads: true,
        };
        let interaction = Interaction {
            bot: Arc::new(Bot::new(service, api, Metrics::default(), Host::default())),
            caller: Caller { user, location },
            preferences: Preferences::default(),
            locale: Locale::default(),
            server_locale: Locale::default(),
            manages_server: false,
            may_write: true,
            roles: Vec::new(),
            granted: Permissions::all(),
            selected: None,
            selected_users: Vec::new(),
            is_command_in_private_thread: false,
            is_bot_outside_thread: false,
            target: ReplyTarget {
                id: 1.into(),
                application_id: 1.into(),
                token: String::new(),
            },
            answered: Default::default(),
        };
        match prepare(interaction, |_| handler()).await.0 {
            Answer::Apology(message) => message.body()["content"].to_string(),
            Answer::Normal(message) => panic!("no apology: {message:?}"),
        }
    }

    #[tokio::test]
    async fn a_fault_or_a_panic_gets_an_apology_that_shows_no_cause() {
        let after_fault = apology_for(async || Err(anyhow::anyhow!("the cause").into())).await;
        let after_panic = apology_for(async || panic!("the cause")).await;
        assert_eq!(after_fault, after_panic);
        assert!(after_fault.contains("Przepraszam") && !after_fault.contains("cause"));
    }
}

//! Passes each of the gateway's events to what handles it.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;
use serenity::all::Interaction;
use tokio::sync::mpsc::UnboundedSender;

use super::commands::Commands;
use super::connectivity::Connectivity;
use super::gateway::{Listener, ShardId};
use super::interactions;
use super::server_events::ServerEvent;
use crate::discord::api::{ReplyMode, ReplyTarget};
use crate::discord::text::Message;
use crate::discord::{Bot, registry};
use crate::i18n::{Locale, t};

pub struct Events {
    pub bot: Arc<Bot>,
    pub commands: Arc<Commands>,
    pub connectivity: Connectivity,
    pub server_events: UnboundedSender<ServerEvent>,
}

impl Listener for Events {
    fn event(&self, shard: ShardId, name: &str, data: Value) {
        if name == "INTERACTION_CREATE" {
            let answer = answer(self.bot.clone(), self.commands.clone(), data);
            self.bot.answering.spawn(answer);
            return;
        }
        match ServerEvent::read(shard, name, &data) {
            Ok(Some(event)) => {
                self.update_membership(&event);
                // Nobody receives it only when the bot is stopping.
                self.server_events.send(event).ok();
            }
            Ok(None) => {}
            Err(error) => self.unreadable(&format!("{name}: {error}")),
        }
    }

    fn unreadable(&self, cause: &str) {
        report_unreadable(&self.bot, cause);
    }

    fn connection_changed(&self, shard: ShardId, is_connected: bool) {
        self.connectivity.set_shard(shard, is_connected);
    }
}

impl Events {
    /// This is not queued with the event's other effects, as the very next interaction depends on it.
    fn update_membership(&self, event: &ServerEvent) {
        let membership = &self.bot.membership;
        match *event {
            ServerEvent::SessionStarted {
                shard,
                bot_user,
                ref servers,
            } => membership.start_session(bot_user, servers, |guild| shard.serves(guild)),
            ServerEvent::ServerAvailable { server, .. } => membership.join(server),
            ServerEvent::RemovedFromServer(server) => membership.leave(server),
            _ => {}
        }
    }
}

async fn answer(bot: Arc<Bot>, commands: Arc<Commands>, event: Value) {
    match interactions::read(&event) {
        Ok(Interaction::Component(tap)) => {
            drop(event);
            registry::tapped(&bot, &tap).await;
        }
        Ok(command @ (Interaction::Command(_) | Interaction::Autocomplete(_))) => {
            drop(event);
            commands.answer(command).await;
        }
        Ok(other) => apologise(&bot, &event, &format!("its type is {:?}", other.kind())).await,
        Err(error) => apologise(&bot, &event, &error.to_string()).await,
    }
}

/// Even an interaction that cannot be read may say where its answer goes.
async fn apologise(bot: &Bot, event: &Value, cause: &str) {
    report_unreadable(bot, &format!("INTERACTION_CREATE: {cause}"));
    if let Ok(target) = ReplyTarget::deserialize(event) {
        let locale = Locale::closest(event["locale"].as_str().unwrap_or_default());
        let apology = Message::text(t!(locale, "fault-other"));
        // A failure has been logged, and nothing more can be done.
        let sent = bot.api.respond(&target, ReplyMode::NewPanel, &apology);
        sent.await.ok();
    }
}

fn report_unreadable(bot: &Bot, cause: &str) {
    tracing::warn!("an event from Discord cannot be read: {cause}");
    bot.metrics.unreadable_event();
}

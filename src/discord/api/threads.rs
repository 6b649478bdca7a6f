//! Requests about threads.

use reqwest::Method;
use serde::Deserialize;
use serenity::all::{AutoArchiveDuration, ChannelType, CreateThread, EditThread, MessageType};
use serenity::http::Route;

use super::client::{Api, Created, snowflake};
use super::failure::{Failure, code};
use super::models::Channel;
use super::transport::Request;
use crate::discord::text::truncate;
use crate::ids::{ChannelId, GuildId, MessageId, PlayerId};

const MAX_THREAD_NAME: usize = 100;
/// How many of a channel's latest messages are searched for the line about a thread just opened.
const SEARCHED_MESSAGES: u8 = 10;

#[derive(Deserialize)]
struct ActiveThreads {
    threads: Vec<Channel>,
}

#[derive(Deserialize)]
struct ListedMessage {
    id: serenity::all::MessageId,
    #[serde(rename = "type")]
    kind: MessageType,
    message_reference: Option<Reference>,
}

#[derive(Deserialize)]
struct Reference {
    channel_id: Option<serenity::all::ChannelId>,
}

fn new_thread(name: &str) -> CreateThread<'static> {
    CreateThread::new(truncate(name, MAX_THREAD_NAME))
        .auto_archive_duration(AutoArchiveDuration::OneWeek)
}

impl Api {
    /// Opens a public thread from a message, or on its own if the message is gone.
    pub async fn open_thread(
        &self,
        channel: ChannelId,
        message: MessageId,
        name: &str,
    ) -> Result<ChannelId, Failure> {
        let route = Route::ChannelMessageThreads {
            channel_id: snowflake(channel.0),
            message_id: snowflake(message.0),
        };
        let request = Request::new(Method::POST, route).json(new_thread(name));
        match self.fetch::<Created>(request).await {
            // An earlier try got through. A message's thread has the id of the message.
            Err(failure) if failure.is(code::THREAD_EXISTS) => Ok(ChannelId(message.0)),
            Err(failure) if failure.is(code::UNKNOWN_MESSAGE) => {
                self.open_thread_without_message(channel, name).await
            }
            outcome => Ok(ChannelId(outcome?.id.into())),
        }
    }

    /// Each call opens another thread. After a failure, [`Api::empty_thread`] finds one that was
    /// opened all the same.
    pub async fn open_thread_without_message(
        &self,
        channel: ChannelId,
        name: &str,
    ) -> Result<ChannelId, Failure> {
        let kind = match self.channel(channel).await?.kind {
            ChannelType::News => ChannelType::NewsThread,
            _ => ChannelType::PublicThread,
        };
        let channel_id = snowflake(channel.0);
        let request = Request::new(Method::POST, Route::ChannelThreads { channel_id });
        let created: Created = self
            .fetch(request.json(new_thread(name).kind(kind)).only_once())
            .await?;
        Ok(ChannelId(created.id.into()))
    }

    /// An active thread that `owner` opened in this channel under one of these names, and that has no
    /// message yet.
    pub async fn empty_thread(
        &self,
        (guild, channel): (GuildId, ChannelId),
        owner: PlayerId,
        names: &[&str],
    ) -> Result<Option<ChannelId>, Failure> {
        let route = Route::GuildThreadsActive {
            guild_id: snowflake(guild.0),
        };
        let active: ActiveThreads = self.fetch(Request::new(Method::GET, route)).await?;
        let is_it = |thread: &&Channel| {
            let is_named = |name: &&str| {
                thread.name.as_deref() == Some(truncate(name, MAX_THREAD_NAME).trim())
            };
            thread.is_empty_thread_in(channel)
                && thread.was_opened_by(owner)
                && names.iter().any(is_named)
        };
        Ok(active.threads.iter().find(is_it).map(Channel::id))
    }

    /// Deletes the line that Discord posts in the bot's name when it opens a thread without a message.
    pub async fn delete_line_about(
        &self,
        thread: ChannelId,
        channel: ChannelId,
    ) -> Result<(), Failure> {
        let route = Route::ChannelMessages {
            channel_id: snowflake(channel.0),
        };
        let request = Request::new(Method::GET, route).limit(SEARCHED_MESSAGES);
        let is_the_line = |message: &ListedMessage| {
            let about = message
                .message_reference
                .as_ref()
                .and_then(|it| it.channel_id);
            message.kind == MessageType::ThreadCreated && about.map(i64::from) == Some(thread.0)
        };
        let latest: Vec<ListedMessage> = self.fetch(request).await?;
        match latest.into_iter().find(is_the_line) {
            Some(line) => self.delete(channel, MessageId(line.id.into())).await,
            None => Ok(()),
        }
    }

    /// Fails for a locked thread, as posting there would without Manage Threads.
    pub async fn require_unlocked(&self, thread: ChannelId) -> Result<(), Failure> {
        if self.channel(thread).await?.is_locked() {
            let (code, message) = (code::THREAD_LOCKED, "Thread is locked".to_owned());
            return Err(Failure::Refused { code, message });
        }
        Ok(())
    }

    /// The bot can reopen any thread in which it may post, but archive only its own.
    pub async fn set_archived(
        &self,
        thread: ChannelId,
        archived: bool,
    ) -> Result<Channel, Failure> {
        let channel_id = snowflake(thread.0);
        let request = Request::new(Method::PATCH, Route::Channel { channel_id });
        self.fetch(request.json(EditThread::new().archived(archived)))
            .await
    }

    /// Discord accepts no change to an archived thread unless it also reopens the thread.
    pub async fn reopen_and_rename(&self, thread: ChannelId, name: &str) -> Result<(), Failure> {
        let channel_id = snowflake(thread.0);
        let request = Request::new(Method::PATCH, Route::Channel { channel_id });
        let edit = EditThread::new().name(truncate(name, MAX_THREAD_NAME));
        self.send(request.json(edit.archived(false))).await
    }

    pub async fn add_to_thread(&self, thread: ChannelId, user: PlayerId) -> Result<(), Failure> {
        let route = Route::ChannelThreadMember {
            channel_id: snowflake(thread.0),
            user_id: snowflake(user.0),
        };
        self.send(Request::new(Method::PUT, route)).await
    }
}

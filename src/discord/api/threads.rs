//! Requests about threads.

use reqwest::Method;
use serenity::all::{AutoArchiveDuration, ChannelType, CreateThread, EditThread};
use serenity::http::Route;

use super::client::{Api, Created, snowflake};
use super::failure::{Failure, code};
use super::models::Channel;
use super::transport::Request;
use crate::discord::text::truncate;
use crate::ids::{ChannelId, MessageId, PlayerId};

const MAX_THREAD_NAME: usize = 100;

impl Api {
    /// Opens a public thread from a message, or on its own if the message is gone.
    pub async fn open_thread(
        &self,
        channel: ChannelId,
        message: MessageId,
        name: &str,
    ) -> Result<ChannelId, Failure> {
        let thread = CreateThread::new(truncate(name, MAX_THREAD_NAME))
            .auto_archive_duration(AutoArchiveDuration::OneWeek);
        let route = Route::ChannelMessageThreads {
            channel_id: snowflake(channel.0),
            message_id: snowflake(message.0),
        };
        let request = Request::new(Method::POST, route).json(&thread);
        match self.fetch::<Created>(request).await {
            // An earlier try got through. A message's thread has the id of the message.
            Err(failure) if failure.is(code::THREAD_EXISTS) => Ok(ChannelId(message.0)),
            Err(failure) if failure.is(code::UNKNOWN_MESSAGE) => {
                self.open_thread_without_message(channel, thread).await
            }
            outcome => Ok(ChannelId(outcome?.id.into())),
        }
    }

    /// If the answer to this is lost, the repeat opens a second thread and the first stays empty.
    async fn open_thread_without_message(
        &self,
        channel: ChannelId,
        thread: CreateThread<'_>,
    ) -> Result<ChannelId, Failure> {
        let kind = match self.channel(channel).await?.kind {
            ChannelType::News => ChannelType::NewsThread,
            _ => ChannelType::PublicThread,
        };
        let channel_id = snowflake(channel.0);
        let request = Request::new(Method::POST, Route::ChannelThreads { channel_id });
        let created: Created = self.fetch(request.json(thread.kind(kind))).await?;
        Ok(ChannelId(created.id.into()))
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

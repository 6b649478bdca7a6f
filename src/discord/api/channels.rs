//! Requests about public messages, threads and direct messages.

use reqwest::Method;
use serde_json::{Value, json};
use serenity::all::{AutoArchiveDuration, ChannelType};
use serenity::http::Route;

use super::client::{Api, Created, snowflake};
use super::failure::{Failure, code};
use super::transport::Request;
use crate::discord::text::{Message, truncate};
use crate::ids::{ChannelId, MessageId, PlayerId};

const MAX_THREAD_NAME: usize = 100;

impl Api {
    /// For a few minutes, Discord answers a repeated nonce with the message that it made before.
    pub async fn post(
        &self,
        channel: ChannelId,
        message: &Message,
        nonce: &str,
    ) -> Result<MessageId, Failure> {
        let mut body = message.body_with(&self.rich_text);
        body["nonce"] = nonce.into();
        body["enforce_nonce"] = true.into();
        let route = Route::ChannelMessages {
            channel_id: snowflake(channel.0),
        };
        let request = Request::new(Method::POST, route)
            .json(body)
            .files(message.files());
        Ok(MessageId(self.fetch::<Created>(request).await?.id.into()))
    }

    pub async fn edit(
        &self,
        channel: ChannelId,
        id: MessageId,
        message: &Message,
    ) -> Result<(), Failure> {
        let request = Request::new(Method::PATCH, message_route(channel, id));
        self.send(
            request
                .json(message.body_with(&self.rich_text))
                .files(message.files()),
        )
        .await
    }

    pub async fn delete(&self, channel: ChannelId, message: MessageId) -> Result<(), Failure> {
        self.send(Request::new(
            Method::DELETE,
            message_route(channel, message),
        ))
        .await
    }

    /// Opens a public thread from a message, or on its own if the message is gone.
    pub async fn open_thread(
        &self,
        channel: ChannelId,
        message: MessageId,
        name: &str,
    ) -> Result<ChannelId, Failure> {
        let (channel_id, message_id) = (snowflake(channel.0), snowflake(message.0));
        let mut body = json!({
            "name": truncate(name, MAX_THREAD_NAME),
            "auto_archive_duration": AutoArchiveDuration::OneWeek,
        });
        let route = Route::ChannelMessageThreads {
            channel_id,
            message_id,
        };
        let thread: Created = match self
            .fetch(Request::new(Method::POST, route).json(body.clone()))
            .await
        {
            // An earlier try got through; such a thread has its message's id.
            Err(failure) if failure.is(code::THREAD_EXISTS) => return Ok(ChannelId(message.0)),
            // This request alone cannot be repeated safely: a lost answer leaves an empty thread.
            Err(failure) if failure.is(code::UNKNOWN_MESSAGE) => {
                body["type"] = json!(ChannelType::PublicThread);
                let route = Route::ChannelThreads { channel_id };
                self.fetch(Request::new(Method::POST, route).json(body))
                    .await?
            }
            outcome => outcome?,
        };
        Ok(ChannelId(thread.id.into()))
    }

    /// Fails for a locked thread, as posting there would without Manage Threads.
    pub async fn require_unlocked(&self, thread: ChannelId) -> Result<(), Failure> {
        let channel_id = snowflake(thread.0);
        let request = Request::new(Method::GET, Route::Channel { channel_id });
        let thread: Value = self.fetch(request).await?;
        if thread["thread_metadata"]["locked"] == true {
            let (code, message) = (code::THREAD_LOCKED, "Thread is locked".to_owned());
            return Err(Failure::Refused { code, message });
        }
        Ok(())
    }

    pub async fn add_to_thread(&self, thread: ChannelId, user: PlayerId) -> Result<(), Failure> {
        let route = Route::ChannelThreadMember {
            channel_id: snowflake(thread.0),
            user_id: snowflake(user.0),
        };
        self.send(Request::new(Method::PUT, route)).await
    }

    pub async fn direct_channel(&self, user: PlayerId) -> Result<ChannelId, Failure> {
        let request = Request::new(Method::POST, Route::UserMeDmChannels);
        let request = request.json(json!({ "recipient_id": user.to_string() }));
        Ok(ChannelId(self.fetch::<Created>(request).await?.id.into()))
    }
}

fn message_route(channel: ChannelId, message: MessageId) -> Route<'static> {
    Route::ChannelMessage {
        channel_id: snowflake(channel.0),
        message_id: snowflake(message.0),
    }
}

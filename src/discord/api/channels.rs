//! Requests about channels and their public messages.

use reqwest::Method;
use serde::Serialize;
use serenity::all::UserId;
use serenity::http::Route;

use super::client::{Api, Created, snowflake};
use super::failure::Failure;
use super::models::Channel;
use super::transport::Request;
use crate::discord::text::Message;
use crate::ids::{ChannelId, MessageId, PlayerId};

/// serenity's `CreateMessage` cannot be used outside its own client, which alone numbers the files.
#[derive(Serialize)]
struct NewMessage<'a, T> {
    #[serde(flatten)]
    message: T,
    nonce: &'a str,
    enforce_nonce: bool,
}

#[derive(Serialize)]
struct NewDirectChannel {
    recipient_id: UserId,
}

impl Api {
    pub async fn channel(&self, channel: ChannelId) -> Result<Channel, Failure> {
        let channel_id = snowflake(channel.0);
        self.fetch(Request::new(Method::GET, Route::Channel { channel_id }))
            .await
    }

    /// For a few minutes, Discord answers a repeated nonce with the message that it made before.
    pub async fn post(
        &self,
        channel: ChannelId,
        message: &Message,
        nonce: &str,
    ) -> Result<MessageId, Failure> {
        let body = NewMessage {
            message: self.message_body(message),
            nonce,
            enforce_nonce: true,
        };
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
        let request = Request::new(Method::PATCH, message_route(channel, id))
            .json(self.message_body(message))
            .files(message.files());
        self.send(request).await
    }

    pub async fn delete(&self, channel: ChannelId, message: MessageId) -> Result<(), Failure> {
        let request = Request::new(Method::DELETE, message_route(channel, message));
        self.send(request).await
    }

    pub async fn direct_channel(&self, user: PlayerId) -> Result<ChannelId, Failure> {
        let recipient_id = snowflake(user.0);
        let request = Request::new(Method::POST, Route::UserMeDmChannels)
            .json(NewDirectChannel { recipient_id });
        Ok(ChannelId(self.fetch::<Created>(request).await?.id.into()))
    }
}

fn message_route(channel: ChannelId, message: MessageId) -> Route<'static> {
    Route::ChannelMessage {
        channel_id: snowflake(channel.0),
        message_id: snowflake(message.0),
    }
}

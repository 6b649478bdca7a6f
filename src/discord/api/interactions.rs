//! Answers to interactions. All but one kind of follow-up are private.

use reqwest::Method;
use serde::{Deserialize, Serialize};
use serenity::all::{
    ApplicationId, CreateInteractionResponse, CreateInteractionResponseMessage, InteractionId,
    MessageFlags,
};
use serenity::http::Route;

use super::client::Api;
use super::failure::{Failure, code};
use super::transport::Request;
use crate::discord::text::Message;

/// What it takes to answer one interaction.
#[derive(Clone, Deserialize)]
pub struct ReplyTarget {
    pub id: InteractionId,
    pub application_id: ApplicationId,
    pub token: String,
}

/// Where an answer goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplyMode {
    NewPanel,
    /// In place of the private panel that was tapped.
    SamePanel,
}

/// A response that carries a message. serenity's `CreateInteractionResponse` cannot be used for these
/// outside its own client, which alone numbers the files.
#[derive(Serialize)]
struct MessageResponse<T> {
    #[serde(rename = "type")]
    kind: ResponseType,
    data: Flagged<T>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(into = "u8")]
enum ResponseType {
    ChannelMessageWithSource = 4,
    UpdateMessage = 7,
}

impl From<ResponseType> for u8 {
    fn from(kind: ResponseType) -> u8 {
        kind as u8
    }
}

#[derive(Serialize)]
struct Flagged<T> {
    #[serde(flatten)]
    message: T,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<MessageFlags>,
}

impl Api {
    pub async fn respond(
        &self,
        target: &ReplyTarget,
        mode: ReplyMode,
        message: &Message,
    ) -> Result<(), Failure> {
        let (kind, flags) = match mode {
            ReplyMode::NewPanel => (
                ResponseType::ChannelMessageWithSource,
                Some(MessageFlags::EPHEMERAL),
            ),
            ReplyMode::SamePanel => (ResponseType::UpdateMessage, None),
        };
        let data = Flagged {
            message: self.message_body(message),
            flags,
        };
        let request = callback(target).json(MessageResponse { kind, data });
        self.acknowledge(request.files(message.files())).await
    }

    /// Acknowledges now, to answer with [`Api::complete`] later.
    pub async fn defer(&self, target: &ReplyTarget, mode: ReplyMode) -> Result<(), Failure> {
        let response = match mode {
            ReplyMode::NewPanel => CreateInteractionResponse::Defer(
                CreateInteractionResponseMessage::new().ephemeral(true),
            ),
            ReplyMode::SamePanel => CreateInteractionResponse::Acknowledge,
        };
        let request = callback(target).json(response);
        self.acknowledge(request).await
    }

    pub async fn complete(&self, target: &ReplyTarget, message: &Message) -> Result<(), Failure> {
        let request = Request::new(Method::PATCH, original_response(target))
            .json(self.message_body(message))
            .files(message.files());
        self.send(request).await
    }

    /// Deletes the answer, which works for 15 minutes after the interaction.
    pub async fn delete_answer(&self, target: &ReplyTarget) -> Result<(), Failure> {
        self.send(Request::new(Method::DELETE, original_response(target)))
            .await
    }

    /// A further private message, after the interaction was acknowledged.
    pub async fn follow_up(&self, target: &ReplyTarget, message: &Message) -> Result<(), Failure> {
        self.send_follow_up(target, message, Some(MessageFlags::EPHEMERAL))
            .await
    }

    /// A further message that everyone there can see. It works where the bot itself cannot post.
    pub async fn follow_up_in_public(
        &self,
        target: &ReplyTarget,
        message: &Message,
    ) -> Result<(), Failure> {
        self.send_follow_up(target, message, None).await
    }

    async fn send_follow_up(
        &self,
        target: &ReplyTarget,
        message: &Message,
        flags: Option<MessageFlags>,
    ) -> Result<(), Failure> {
        let route = Route::WebhookFollowupMessages {
            application_id: target.application_id,
            token: &target.token,
        };
        let body = Flagged {
            message: self.message_body(message),
            flags,
        };
        let request = Request::new(Method::POST, route).json(body);
        self.send(request.files(message.files())).await
    }

    async fn acknowledge(&self, request: Request<'_>) -> Result<(), Failure> {
        match self.send(request).await {
            // An earlier try got through.
            Err(failure) if failure.is(code::ALREADY_ACKNOWLEDGED) => Ok(()),
            Err(failure @ Failure::Temporary { .. }) => {
                self.lost_answers.notify_one();
                Err(failure)
            }
            outcome => outcome,
        }
    }
}

fn callback(target: &ReplyTarget) -> Request<'_> {
    let route = Route::InteractionResponse {
        interaction_id: target.id,
        token: &target.token,
    };
    Request::new(Method::POST, route)
}

fn original_response(target: &ReplyTarget) -> Route<'_> {
    Route::WebhookOriginalInteractionResponse {
        application_id: target.application_id,
        token: &target.token,
    }
}

//! Answers to interactions, all of them private.

use reqwest::Method;
use serde_json::{Value, json};
use serenity::all::{ApplicationId, InteractionId, MessageFlags};
use serenity::http::Route;

use super::client::Api;
use super::failure::{Failure, code};
use super::transport::Request;
use crate::discord::text::Message;

/// Discord's types of response.
const NEW_MESSAGE: u8 = 4;
const THINKING: u8 = 5;
const SILENT: u8 = 6;
const UPDATE: u8 = 7;

/// What it takes to answer one interaction.
#[derive(Clone)]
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

impl Api {
    pub async fn respond(
        &self,
        target: &ReplyTarget,
        mode: ReplyMode,
        message: &Message,
    ) -> Result<(), Failure> {
        let body = match mode {
            ReplyMode::NewPanel => {
                json!({ "type": NEW_MESSAGE, "data": private(message.body_with(&self.rich_text)) })
            }
            ReplyMode::SamePanel => {
                json!({ "type": UPDATE, "data": message.body_with(&self.rich_text) })
            }
        };
        self.acknowledge(callback(target).json(body).files(message.files()))
            .await
    }

    /// Acknowledges now, to answer with [`Api::complete`] later.
    pub async fn defer(&self, target: &ReplyTarget, mode: ReplyMode) -> Result<(), Failure> {
        let body = match mode {
            ReplyMode::NewPanel => json!({ "type": THINKING, "data": private(json!({})) }),
            ReplyMode::SamePanel => json!({ "type": SILENT }),
        };
        self.acknowledge(callback(target).json(body)).await
    }

    pub async fn complete(&self, target: &ReplyTarget, message: &Message) -> Result<(), Failure> {
        let (application_id, token) = (target.application_id, target.token.as_str());
        let route = Route::WebhookOriginalInteractionResponse {
            application_id,
            token,
        };
        self.send(
            Request::new(Method::PATCH, route)
                .json(message.body_with(&self.rich_text))
                .files(message.files()),
        )
        .await
    }

    /// Deletes the answer, which works for 15 minutes after the interaction.
    pub async fn delete_answer(&self, target: &ReplyTarget) -> Result<(), Failure> {
        let route = Route::WebhookOriginalInteractionResponse {
            application_id: target.application_id,
            token: &target.token,
        };
        self.send(Request::new(Method::DELETE, route)).await
    }

    /// A further private message, after the interaction was acknowledged.
    pub async fn follow_up(&self, target: &ReplyTarget, message: &Message) -> Result<(), Failure> {
        let (application_id, token) = (target.application_id, target.token.as_str());
        let request = Request::new(
            Method::POST,
            Route::WebhookFollowupMessages {
                application_id,
                token,
            },
        );
        self.send(
            request
                .json(private(message.body_with(&self.rich_text)))
                .files(message.files()),
        )
        .await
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

fn private(mut body: Value) -> Value {
    body["flags"] = MessageFlags::EPHEMERAL.bits().into();
    body
}

//! Answers to interactions, all of them private.

use reqwest::Method;
use serde_json::{Value, json};
use serenity::all::{ApplicationId, InteractionId, MessageFlags};
use serenity::http::Route;

use super::transport::Request;
use super::{Api, Failure, code};
use crate::discord::view::View;

/// Discord's types of response.
const NEW_MESSAGE: u8 = 4;
const THINKING: u8 = 5;
const SILENT: u8 = 6;
const UPDATE: u8 = 7;

/// What it takes to answer one interaction.
pub struct Ticket {
    pub id: InteractionId,
    pub application_id: ApplicationId,
    pub token: String,
}

/// Where an answer goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    NewPanel,
    /// In place of the private panel that was tapped.
    SamePanel,
}

impl Api {
    pub async fn respond(&self, ticket: &Ticket, way: Way, view: &View) -> Result<(), Failure> {
        let body = match way {
            Way::NewPanel => json!({ "type": NEW_MESSAGE, "data": private(view.body()) }),
            Way::SamePanel => json!({ "type": UPDATE, "data": view.body() }),
        };
        self.acknowledge(callback(ticket).json(body).files(view.files()))
            .await
    }

    /// Acknowledges now, to answer with [`Api::complete`] later.
    pub async fn defer(&self, ticket: &Ticket, way: Way) -> Result<(), Failure> {
        let body = match way {
            Way::NewPanel => json!({ "type": THINKING, "data": private(json!({})) }),
            Way::SamePanel => json!({ "type": SILENT }),
        };
        self.acknowledge(callback(ticket).json(body)).await
    }

    pub async fn complete(&self, ticket: &Ticket, view: &View) -> Result<(), Failure> {
        let (application_id, token) = (ticket.application_id, ticket.token.as_str());
        let route = Route::WebhookOriginalInteractionResponse {
            application_id,
            token,
        };
        self.send(
            Request::new(Method::PATCH, route)
                .json(view.body())
                .files(view.files()),
        )
        .await
    }

    /// A further private message, after the interaction was acknowledged.
    pub async fn follow_up(&self, ticket: &Ticket, view: &View) -> Result<(), Failure> {
        let (application_id, token) = (ticket.application_id, ticket.token.as_str());
        let request = Request::new(
            Method::POST,
            Route::WebhookFollowupMessages {
                application_id,
                token,
            },
        );
        self.send(request.json(private(view.body())).files(view.files()))
            .await
    }

    async fn acknowledge(&self, request: Request<'_>) -> Result<(), Failure> {
        match self.send(request).await {
            // An earlier try got through.
            Err(failure) if failure.is(code::ALREADY_ACKNOWLEDGED) => Ok(()),
            Err(failure @ Failure::Passing { .. }) => {
                self.lost_answers.notify_one();
                Err(failure)
            }
            outcome => outcome,
        }
    }
}

fn callback(ticket: &Ticket) -> Request<'_> {
    let route = Route::InteractionResponse {
        interaction_id: ticket.id,
        token: &ticket.token,
    };
    Request::new(Method::POST, route)
}

fn private(mut body: Value) -> Value {
    body["flags"] = MessageFlags::EPHEMERAL.bits().into();
    body
}

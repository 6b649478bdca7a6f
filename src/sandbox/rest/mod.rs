//! The REST routes under `/api/v10`, and what every request passes through.

mod application;
mod body;
mod channels;
mod interactions;
mod messages;

use std::time::Instant;

use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::StatusCode;
use axum::http::header::AUTHORIZATION;
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post, put};
use axum::{Json, Router};
use serde_json::Value;
use tokio::time::sleep;

use super::error::{ApiError, ApiResult, Mishap};
use super::fault::Fault;
use super::history::{self, Happening};
use super::interaction::Interaction;
use super::limits::REQUEST_BYTES;
use super::{Sandbox, TOKEN};

type Answer = ApiResult<Json<Value>>;

pub fn router(sandbox: Sandbox) -> Router<Sandbox> {
    let commands = get(application::commands).put(application::set_commands);
    let message = get(messages::get)
        .patch(messages::edit)
        .delete(messages::delete);
    let webhook_message = get(interactions::get)
        .patch(interactions::edit)
        .delete(interactions::delete);
    let channel = Router::new()
        .route("/", get(channels::get).patch(channels::update))
        .route("/messages", post(messages::create))
        .route("/messages/{message}", message)
        .route("/messages/{message}/threads", post(channels::branch))
        .route("/threads", post(channels::create_thread))
        .route("/thread-members/{user}", put(channels::add_member));
    let guild = Router::new()
        .route("/", get(application::guild))
        .route("/channels", get(application::channels))
        .route("/members/{user}", get(application::member))
        .route("/roles", get(application::roles));
    Router::new()
        .route("/gateway", get(application::gateway))
        .route("/gateway/bot", get(application::gateway))
        .route("/users/@me", get(application::own_user))
        .route("/users/@me/channels", post(channels::open_direct))
        .route("/applications/@me", get(application::describe))
        .route("/oauth2/applications/@me", get(application::describe))
        .route("/applications/{application}/commands", commands)
        .nest("/channels/{channel}", channel)
        .nest("/guilds/{guild}", guild)
        .route(
            "/interactions/{id}/{token}/callback",
            post(interactions::respond),
        )
        .route(
            "/webhooks/{application}/{token}",
            post(interactions::follow_up),
        )
        .route(
            "/webhooks/{application}/{token}/messages/{message}",
            webhook_message,
        )
        .fallback(unknown_route)
        .method_not_allowed_fallback(unknown_route)
        .layer(DefaultBodyLimit::max(REQUEST_BYTES))
        .layer(middleware::from_fn(authorize))
        .layer(middleware::from_fn_with_state(sandbox, oversee))
}

async fn unknown_route() -> ApiError {
    ApiError::violation(404, 0, "The sandbox has no such route")
}

async fn authorize(request: Request, next: Next) -> Response {
    let path = request.uri().path();
    let is_open =
        path == "/gateway" || path.starts_with("/interactions/") || path.starts_with("/webhooks/");
    let header = request.headers().get(AUTHORIZATION);
    if is_open || header.is_some_and(|header| *header == format!("Bot {TOKEN}")) {
        next.run(request).await
    } else {
        ApiError::from(Mishap::Unauthorized).into_response()
    }
}

/// Lets an ordered fault or lag strike, and records the request and any violation.
async fn oversee(State(sandbox): State<Sandbox>, request: Request, next: Next) -> Response {
    let mut entry = history::Request {
        line: format!("{} {}", request.method(), request.uri().path()).replace("%40", "@"),
        arrived: Instant::now(),
        status: None,
        code: None,
    };
    let (fault, clearings) = strike(&sandbox, &entry);
    let lag = sandbox.lock().network.as_mut().map(|lag_of| lag_of(&entry));
    if let Some(lag) = lag {
        sleep(lag.there).await;
    }
    let mut response = None;
    if fault.is_none_or(Fault::applies_request) {
        let applied = next.run(request).await;
        let refusal = applied.extensions().get::<ApiError>();
        if let Some(ApiError { code, message, .. }) = refusal.filter(|it| it.is_violation) {
            let violation = format!("{}: {code} {message}", entry.line);
            sandbox.lock().blame(violation);
        }
        response = Some(applied);
    } else {
        // An answer that overtakes the upload would reach the bot as a broken connection.
        drop(axum::body::to_bytes(request.into_body(), REQUEST_BYTES).await);
    }
    let response = fault.map_or(response, Fault::response);
    if let Some(response) = &response {
        entry.status = Some(response.status().as_u16());
        entry.code = response.extensions().get::<ApiError>().map(|it| it.code);
    }
    sandbox.change(|state| state.record(Happening::Requested(entry)));
    if let Some(lag) = lag {
        sleep(lag.back).await;
    }
    match response {
        Some(response) => response,
        None => {
            let cleared = sandbox.until(|state| state.faults.clearings != clearings);
            sandbox.stop.run_until_cancelled(cleared).await;
            StatusCode::GATEWAY_TIMEOUT.into_response()
        }
    }
}

/// The fault for this request, if any, and the count of clearings that a hang outlasts.
fn strike(sandbox: &Sandbox, request: &history::Request) -> (Option<Fault>, u64) {
    let mut state = sandbox.lock();
    let fault = state.faults.take(request);
    let struck = request.line.split('/').find_map(Interaction::id_in);
    if let Some(interaction) = struck.and_then(|id| state.interactions.get_mut(&id)) {
        interaction.excused |= fault.is_some();
    }
    (fault, state.faults.clearings)
}

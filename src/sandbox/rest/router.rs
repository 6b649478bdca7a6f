//! The REST routes under `/api/v10`, and what every request passes through.

use std::time::Instant;

use axum::Router;
use axum::extract::{self, DefaultBodyLimit, State};
use axum::http::StatusCode;
use axum::http::header::AUTHORIZATION;
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{delete, get, patch, post, put};
use tokio::time::sleep;

use super::{application, channels, emoji, guilds, interactions, messages};
use crate::sandbox::model::{Interaction, TOKEN};
use crate::sandbox::refusals::{ApiError, REQUEST_BYTES, Refusal};
use crate::sandbox::state::{Fault, HistoryEntry, Request, Sandbox};

pub fn router(sandbox: Sandbox) -> Router<Sandbox> {
    let commands = get(application::commands).put(application::set_commands);
    let message = patch(messages::edit).delete(messages::delete);
    let webhook_message = patch(interactions::edit).delete(interactions::delete);
    let channel = Router::new()
        .route("/", get(channels::get).patch(channels::update))
        .route("/messages", get(messages::list).post(messages::create))
        .route("/messages/{message}", message)
        .route(
            "/messages/{message}/threads",
            post(channels::create_thread_from_message),
        )
        .route("/threads", post(channels::create_thread))
        .route("/thread-members/{user}", put(channels::add_member));
    let guild = Router::new()
        .route("/", get(guilds::get))
        .route("/channels", get(guilds::channels))
        .route("/members/{user}", get(guilds::member))
        .route(
            "/members/{user}/roles/{role}",
            put(guilds::give_role).delete(guilds::take_role),
        )
        .route("/threads/active", get(guilds::active_threads))
        .route("/roles", get(guilds::roles));
    Router::new()
        .route("/gateway", get(application::gateway))
        .route("/gateway/bot", get(application::gateway))
        .route("/users/@me/channels", post(channels::open_direct))
        .route("/applications/@me", get(application::describe))
        .route("/oauth2/applications/@me", get(application::describe))
        .route("/applications/{application}/commands", commands)
        .route(
            "/applications/{application}/emojis",
            get(emoji::list).post(emoji::create),
        )
        .route(
            "/applications/{application}/emojis/{emoji}",
            delete(emoji::delete),
        )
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
        .layer(middleware::from_fn_with_state(sandbox, inject_and_record))
}

async fn unknown_route() -> ApiError {
    ApiError::violation(404, 0, "The sandbox has no such route")
}

async fn authorize(request: extract::Request, next: Next) -> Response {
    let path = request.uri().path();
    let is_open =
        path == "/gateway" || path.starts_with("/interactions/") || path.starts_with("/webhooks/");
    let header = request.headers().get(AUTHORIZATION);
    if is_open || header.is_some_and(|header| *header == format!("Bot {TOKEN}")) {
        next.run(request).await
    } else {
        ApiError::from(Refusal::Unauthorized).into_response()
    }
}

/// Applies any injected fault or lag, and records the request and any violation.
async fn inject_and_record(
    State(sandbox): State<Sandbox>,
    request: extract::Request,
    next: Next,
) -> Response {
    let mut entry = Request {
        line: format!("{} {}", request.method(), request.uri().path()).replace("%40", "@"),
        arrived: Instant::now(),
        status: None,
        code: None,
    };
    let (fault, times_cleared) = take_fault(&sandbox, &entry);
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
            sandbox.lock().record_violation(violation);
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
    sandbox.change(|state| state.record(HistoryEntry::Requested(entry)));
    if let Some(lag) = lag {
        sleep(lag.back).await;
    }
    match response {
        Some(response) => response,
        None => {
            let cleared = sandbox.until(|state| state.faults.times_cleared != times_cleared);
            sandbox.stop.run_until_cancelled(cleared).await;
            StatusCode::GATEWAY_TIMEOUT.into_response()
        }
    }
}

/// The fault for this request, if any, and how often the faults have been cleared so far.
fn take_fault(sandbox: &Sandbox, request: &Request) -> (Option<Fault>, u64) {
    let mut state = sandbox.lock();
    let fault = state.faults.take(request);
    let addressed = request.line.split('/').find_map(Interaction::id_in);
    if let Some(interaction) = addressed.and_then(|id| state.interactions.get_mut(&id)) {
        interaction.excused |= fault.is_some();
    }
    (fault, state.faults.times_cleared)
}

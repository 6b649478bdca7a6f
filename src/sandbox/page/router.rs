//! Serves the page, its live view of the chat, and the messages' files.

use std::time::Duration;

use axum::Router;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::extract::{Path, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};

use super::requests;
use super::requests::BODY_LIMIT;
use super::view::Viewpoint;
use crate::sandbox::model::{Id, is_png};
use crate::sandbox::state::Sandbox;

/// Changes that come this close together reach the page as one.
const FRAME: Duration = Duration::from_millis(15);

#[derive(rust_embed::Embed)]
#[folder = "assets/sandbox"]
struct Assets;

pub fn router() -> Router<Sandbox> {
    Router::new()
        .route("/page/view", get(watch))
        .route("/page/do", post(requests::handle))
        .route("/files/{id}", get(file))
        .fallback(get(asset))
}

async fn asset(uri: Uri) -> Response {
    let path = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        path => path,
    };
    let Some(asset) = Assets::get(path) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let content_type = mime_guess::from_path(path).first_or_octet_stream();
    let headers = [
        (CONTENT_TYPE, content_type.as_ref()),
        (CACHE_CONTROL, "no-cache"),
    ];
    (headers, asset.data).into_response()
}

/// Only a PNG is shown in place; any other file is a download.
async fn file(State(sandbox): State<Sandbox>, Path(id): Path<Id>) -> Response {
    let Some(bytes) = sandbox.chat(|chat| chat.files.get(&id).cloned()) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let (content_type, disposition) = if is_png(&bytes) {
        ("image/png", "inline")
    } else {
        ("application/octet-stream", "attachment")
    };
    let headers = [
        (CONTENT_TYPE, content_type),
        (CONTENT_DISPOSITION, disposition),
        (CACHE_CONTROL, "private, max-age=3600"),
    ];
    (headers, bytes).into_response()
}

async fn watch(State(sandbox): State<Sandbox>, upgrade: WebSocketUpgrade) -> Response {
    let upgrade = upgrade.max_message_size(BODY_LIMIT);
    upgrade.on_upgrade(|socket| async move {
        let pushing = push_views(&sandbox, socket);
        sandbox.stop.run_until_cancelled(pushing).await;
    })
}

/// The page says who is looking at which channel, and is sent that view whenever it changes.
async fn push_views(sandbox: &Sandbox, mut socket: WebSocket) -> Option<()> {
    let mut changes = sandbox.changes();
    let mut viewpoint: Option<Viewpoint> = None;
    let mut shown = String::new();
    loop {
        tokio::select! {
            incoming = socket.recv() => if let Message::Text(text) = incoming?.ok()? {
                viewpoint = Some(serde_json::from_str(&text).ok()?);
            },
            _ = changes.changed() => tokio::time::sleep(FRAME).await,
        }
        let Some(viewpoint) = &viewpoint else {
            continue;
        };
        changes.mark_unchanged();
        let view = viewpoint.view(&sandbox.lock()).to_string();
        if view != shown {
            socket.send(Message::text(&view)).await.ok()?;
            shown = view;
        }
    }
}

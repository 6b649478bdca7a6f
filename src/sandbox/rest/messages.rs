//! Routes for the messages of a channel.

use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::Value;

use super::body::{Answer, Body};
use crate::sandbox::model::{
    AllowedMentions, Draft, EPHEMERAL, Id, Message, Permission, SILENT, Uploads, payloads,
};
use crate::sandbox::refusals::{ApiResult, check_length, require};
use crate::sandbox::state::{Sandbox, SandboxState};

/// Discord says only that it remembers a nonce for "a few minutes".
const NONCE_SECONDS: i64 = 120;

pub fn message_json(sandbox: &Sandbox, message: &Message) -> Json<Value> {
    let state = sandbox.lock();
    Json(payloads::message(&state.chat, message, &state.url()))
}

#[derive(Deserialize)]
pub struct Listing {
    limit: Option<usize>,
}

/// The newest first. Without Read Message History the list is empty.
pub async fn list(
    State(sandbox): State<Sandbox>,
    Path(id): Path<Id>,
    Query(listing): Query<Listing>,
) -> Answer {
    let limit = listing.limit.unwrap_or(50);
    require((1..=100).contains(&limit), "limit must be 1 to 100")?;
    let state = sandbox.lock();
    let (chat, origin) = (&state.chat, state.url());
    let may_read = chat.may(
        chat.ids.bot,
        Permission::ReadMessageHistory,
        chat.visible_channel(id)?,
    );
    let public = chat
        .messages_in(id)
        .rev()
        .filter(|it| may_read && it.only_for.is_none());
    Ok(Json(
        public
            .take(limit)
            .map(|it| payloads::message(chat, it, &origin))
            .collect(),
    ))
}

pub async fn create(
    State(sandbox): State<Sandbox>,
    Path(channel): Path<Id>,
    Body(draft, uploads): Body<Draft>,
) -> Answer {
    let message = sandbox.change(|state| post(state, channel, draft, uploads))?;
    Ok(message_json(&sandbox, &message))
}

fn post(state: &mut SandboxState, id: Id, draft: Draft, uploads: Uploads) -> ApiResult<Message> {
    let channel = state.chat.visible_channel(id)?;
    state.chat.check_may_post(channel)?;
    state.chat.check_may_write(channel, &draft, &uploads)?;
    let flags = draft.flags.unwrap_or_default();
    require(flags & EPHEMERAL == 0, "only interactions can be ephemeral")?;

    let nonce = draft.nonce.as_ref().map(|nonce| match nonce {
        Value::String(text) => text.clone(),
        number => number.to_string(),
    });
    check_length("nonce", nonce.as_deref().unwrap_or_default(), 0..=25)?;
    let oldest_kept = state.chat.now() - NONCE_SECONDS;
    state.nonces.retain(|_, it| it.posted_at > oldest_kept);
    if draft.enforce_nonce == Some(true)
        && let Some(earlier) = nonce.as_ref().and_then(|nonce| state.nonces.get(nonce))
    {
        return Ok(earlier.clone());
    }

    let blank = Message {
        flags: flags & SILENT,
        ..state.blank_message(id)
    };
    let message = state.post(blank, draft, uploads, AllowedMentions::implied(false))?;
    state.nonces.extend(nonce.map(|it| (it, message.clone())));
    Ok(message)
}

pub async fn edit(
    State(sandbox): State<Sandbox>,
    Path((channel, id)): Path<(Id, Id)>,
    Body(draft, uploads): Body<Draft>,
) -> Answer {
    let message = sandbox.change(|state| {
        let chat = &state.chat;
        chat.check_own_message(channel, id)?;
        chat.check_may_write(chat.visible_channel(channel)?, &draft, &uploads)?;
        state.edit(id, draft, uploads)
    })?;
    Ok(message_json(&sandbox, &message))
}

pub async fn delete(
    State(sandbox): State<Sandbox>,
    Path((channel, id)): Path<(Id, Id)>,
) -> ApiResult<StatusCode> {
    sandbox.change(|state| {
        state.chat.check_own_message(channel, id)?;
        state.delete(id).map(|_| StatusCode::NO_CONTENT)
    })
}

//! Routes for the messages of a channel.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use serde_json::Value;

use super::Answer;
use super::body::Body;
use crate::sandbox::content::{Draft, Uploads};
use crate::sandbox::error::{ApiError, ApiResult, Mishap, require};
use crate::sandbox::mentions::AllowedMentions;
use crate::sandbox::model::{EPHEMERAL, SILENT};
use crate::sandbox::{
    Channel, ChannelKind, Chat, Id, Message, Permission, Sandbox, limits, payloads, state,
};

/// Discord says only that it remembers a nonce for "a few minutes".
const NONCE_SECONDS: i64 = 120;

pub fn answer(sandbox: &Sandbox, message: &Message) -> Json<Value> {
    let state = sandbox.lock();
    Json(payloads::message(&state.chat, message, &state.url()))
}

pub async fn create(
    State(sandbox): State<Sandbox>,
    Path(channel): Path<Id>,
    Body(draft, uploads): Body<Draft>,
) -> Answer {
    let message = sandbox.change(|state| post(state, channel, draft, uploads))?;
    Ok(answer(&sandbox, &message))
}

fn post(state: &mut state::State, id: Id, draft: Draft, uploads: Uploads) -> ApiResult<Message> {
    let channel = state.chat.reachable(id)?;
    check_may_post(&state.chat, channel)?;
    check_may_write(&state.chat, channel, &draft, &uploads)?;
    let flags = draft.flags.unwrap_or_default();
    require(flags & EPHEMERAL == 0, "only interactions can be ephemeral")?;

    let nonce = draft.nonce.as_ref().map(|nonce| match nonce {
        Value::String(text) => text.clone(),
        number => number.to_string(),
    });
    limits::length("nonce", nonce.as_deref().unwrap_or_default(), 0..=25)?;
    let forgotten = state.chat.now() - NONCE_SECONDS;
    state.nonces.retain(|_, it| it.posted_at > forgotten);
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

fn check_may_post(chat: &Chat, channel: &Channel) -> ApiResult<()> {
    if channel.kind == ChannelKind::Forum {
        let problem = "Cannot send messages in a forum channel";
        return Err(ApiError::violation(400, 40058, problem));
    }
    if channel.kind == ChannelKind::Direct
        && let Some(user) = channel.owner.and_then(|id| chat.users.get(&id))
    {
        let mut guilds = chat.guilds.values();
        if !guilds.any(|guild| chat.has_bot(guild) && guild.members.contains_key(&user.id)) {
            return Err(Mishap::NoMutualGuild.into());
        }
        if !user.accepts_direct_messages || user.bot {
            return Err(Mishap::DirectMessagesClosed.into());
        }
    }
    chat.demand(Permission::to_post_in(channel), channel)
}

fn check_may_write(
    chat: &Chat,
    channel: &Channel,
    draft: &Draft,
    uploads: &Uploads,
) -> ApiResult<()> {
    if channel.locked && !chat.may(chat.cast.bot, Permission::ManageThreads, channel) {
        return Err(Mishap::ThreadLocked.into());
    }
    if draft.embeds.as_ref().is_some_and(|it| !it.is_empty()) {
        chat.demand(Permission::EmbedLinks, channel)?;
    }
    if !uploads.is_empty() {
        chat.demand(Permission::AttachFiles, channel)?;
    }
    Ok(())
}

/// A public message in a channel that the bot can see.
pub fn find(chat: &Chat, channel: Id, id: Id) -> ApiResult<&Message> {
    chat.reachable(channel)?;
    let message = chat.messages.get(&id).filter(|it| it.channel == channel);
    let message = message.ok_or(Mishap::UnknownMessage)?;
    if message.only_for.is_some() {
        let problem = "Unknown Message: an ephemeral one is reached only through its token";
        return Err(ApiError::violation(404, 10008, problem));
    }
    Ok(message)
}

fn check_own(chat: &Chat, channel: Id, id: Id) -> ApiResult<()> {
    if find(chat, channel, id)?.author == chat.cast.bot {
        Ok(())
    } else {
        let problem = "The message was authored by another user";
        Err(ApiError::violation(403, 50005, problem))
    }
}

pub async fn get(State(sandbox): State<Sandbox>, Path((channel, id)): Path<(Id, Id)>) -> Answer {
    let message = sandbox.chat(|chat| {
        chat.demand(Permission::ReadMessageHistory, chat.reachable(channel)?)?;
        find(chat, channel, id).cloned()
    })?;
    Ok(answer(&sandbox, &message))
}

pub async fn edit(
    State(sandbox): State<Sandbox>,
    Path((channel, id)): Path<(Id, Id)>,
    Body(draft, uploads): Body<Draft>,
) -> Answer {
    let message = sandbox.change(|state| {
        let chat = &state.chat;
        check_own(chat, channel, id)?;
        check_may_write(chat, chat.reachable(channel)?, &draft, &uploads)?;
        state.edit(id, draft, uploads)
    })?;
    Ok(answer(&sandbox, &message))
}

pub async fn delete(
    State(sandbox): State<Sandbox>,
    Path((channel, id)): Path<(Id, Id)>,
) -> ApiResult<StatusCode> {
    sandbox.change(|state| {
        check_own(&state.chat, channel, id)?;
        state.delete(id).map(|_| StatusCode::NO_CONTENT)
    })
}

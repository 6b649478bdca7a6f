//! Routes for channels, threads and direct messages.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use serde::Deserialize;

use super::body::{Answer, Body};
use crate::sandbox::model::{ChannelKind, Id, Message, Permission, payloads};
use crate::sandbox::refusals::{ApiError, ApiResult, Refusal, check_length, require};
use crate::sandbox::state::{Sandbox, SandboxState};

/// The body that creates or changes a thread.
#[derive(Deserialize)]
pub struct ThreadSettings {
    name: Option<String>,
    #[serde(rename = "type")]
    kind: Option<u8>,
    auto_archive_duration: Option<i64>,
    archived: Option<bool>,
    locked: Option<bool>,
}

#[derive(Deserialize)]
pub struct Recipient {
    recipient_id: Id,
}

impl ThreadSettings {
    /// The type of a thread that is opened without a message. It is private unless one is given.
    fn kind_in(&self, parent: ChannelKind) -> ApiResult<ChannelKind> {
        let wanted = self.kind.unwrap_or(ChannelKind::PrivateThread as u8);
        let private = (parent == ChannelKind::Text).then_some(ChannelKind::PrivateThread);
        let mut possible = private.into_iter().chain([parent.of_public_threads()]);
        let kind = possible.find(|&kind| kind as u8 == wanted);
        kind.ok_or_else(|| {
            ApiError::invalid(format!("this channel has no threads of type {wanted}"))
        })
    }

    fn check(&self) -> ApiResult<()> {
        if let Some(name) = &self.name {
            check_length("thread name", name.trim(), 1..=100)?;
        }
        let minutes = self.auto_archive_duration;
        require(
            matches!(minutes, None | Some(60 | 1440 | 4320 | 10080)),
            "auto_archive_duration is not one of the four allowed",
        )
    }
}

fn channel_json(sandbox: &Sandbox, id: Id) -> Answer {
    sandbox.chat(|chat| Ok(Json(payloads::channel(chat, chat.visible_channel(id)?))))
}

pub async fn get(State(sandbox): State<Sandbox>, Path(id): Path<Id>) -> Answer {
    channel_json(&sandbox, id)
}

pub async fn update(
    State(sandbox): State<Sandbox>,
    Path(id): Path<Id>,
    Body(settings, _): Body<ThreadSettings>,
) -> Answer {
    settings.check()?;
    sandbox.change(|state| -> ApiResult<()> {
        let chat = &state.chat;
        let thread = chat.visible_channel(id)?;
        let moderates = chat.may(chat.ids.bot, Permission::ManageThreads, thread);
        let only_reopens = settings.archived == Some(false) && settings.name.is_none();
        let is_own = thread.owner == Some(chat.ids.bot);
        let is_permitted = moderates || ((is_own || only_reopens) && settings.locked != Some(true));
        if !thread.kind.is_thread() || !is_permitted {
            return Err(Refusal::MissingPermissions.into());
        } else if thread.locked && !moderates {
            return Err(Refusal::ThreadLocked.into());
        } else if thread.archived && settings.archived != Some(false) {
            return Err(Refusal::ThreadArchived.into());
        }
        if !moderates && settings.archived == Some(false) {
            chat.require_permission(Permission::SendMessagesInThreads, thread)?;
        }
        if let (Some(guild), Some(name)) = (chat.guild_of(thread), &settings.name) {
            guild.filter_thread_name(name)?;
        }
        let now = chat.now();
        state.update_channel(id, |thread| {
            thread.name = settings.name.unwrap_or_else(|| thread.name.clone());
            thread.archived = settings.archived.unwrap_or(thread.archived);
            thread.locked = settings.locked.unwrap_or(thread.locked);
            let minutes = settings.auto_archive_duration;
            thread.auto_archive_minutes = minutes.unwrap_or(thread.auto_archive_minutes);
            thread.active_at = now;
        });
        Ok(())
    })?;
    channel_json(&sandbox, id)
}

pub async fn create_thread(
    State(sandbox): State<Sandbox>,
    Path(parent): Path<Id>,
    Body(settings, _): Body<ThreadSettings>,
) -> Answer {
    let thread = sandbox.change(|state| open_thread(state, parent, None, &settings))?;
    channel_json(&sandbox, thread)
}

pub async fn create_thread_from_message(
    State(sandbox): State<Sandbox>,
    Path((parent, message)): Path<(Id, Id)>,
    Body(settings, _): Body<ThreadSettings>,
) -> Answer {
    let thread = sandbox.change(|state| open_thread(state, parent, Some(message), &settings))?;
    channel_json(&sandbox, thread)
}

fn open_thread(
    state: &mut SandboxState,
    parent: Id,
    message: Option<Id>,
    settings: &ThreadSettings,
) -> ApiResult<Id> {
    settings.check()?;
    let name = settings.name.as_deref();
    let name = name.ok_or_else(|| ApiError::invalid("a thread needs a name"))?;
    let chat = &state.chat;
    let channel = chat.visible_channel(parent)?;
    match channel.kind {
        ChannelKind::Text | ChannelKind::Announcement => {}
        ChannelKind::Forum => return Err(ApiError::invalid("the sandbox lets no bot open a post")),
        _ => return Err(ApiError::wrong_channel_type()),
    }
    if let Some(message) = message {
        chat.public_message(parent, message)?;
        if chat.channels.contains_key(&message) {
            return Err(Refusal::ThreadExists.into());
        }
    }
    let kind = match message {
        Some(_) => channel.kind.of_public_threads(),
        None => settings.kind_in(channel.kind)?,
    };
    let to_create = match kind {
        ChannelKind::PrivateThread => Permission::CreatePrivateThreads,
        _ => Permission::CreatePublicThreads,
    };
    chat.require_permission(to_create, channel)?;
    chat.require_permission(Permission::ReadMessageHistory, channel)?;
    if let Some(guild) = chat.guild_of(channel) {
        guild.filter_thread_name(name)?;
    }

    let mut thread = state.draft_thread(parent, name.trim(), state.chat.ids.bot);
    thread.kind = kind;
    thread.id = message.unwrap_or(thread.id);
    let minutes = settings.auto_archive_duration;
    thread.auto_archive_minutes = minutes.unwrap_or(thread.auto_archive_minutes);
    let id = state.open_thread(thread);
    if message.is_none() && kind != ChannelKind::PrivateThread {
        // The bot did not post this line, so it stays out of the history of posts.
        let line = Message {
            content: name.trim().to_owned(),
            announced_thread: Some(id),
            ..state.blank_message(parent)
        };
        state.chat.messages.insert(line.id, line);
    }
    Ok(id)
}

pub async fn add_member(
    State(sandbox): State<Sandbox>,
    Path((id, user)): Path<(Id, Id)>,
) -> ApiResult<StatusCode> {
    sandbox.change(|state| {
        let chat = &state.chat;
        let thread = chat.visible_channel(id)?;
        if !thread.kind.is_thread() {
            return Err(ApiError::wrong_channel_type());
        } else if thread.archived {
            return Err(Refusal::ThreadArchived.into());
        } else if !Permission::ViewChannel.is_in(chat.permissions(user, thread)) {
            return Err(Refusal::MissingAccess.into());
        }
        chat.require_permission(Permission::SendMessagesInThreads, thread)?;
        state.add_to_thread(id, user);
        Ok(StatusCode::NO_CONTENT)
    })
}

pub async fn open_direct(State(sandbox): State<Sandbox>, Body(to, _): Body<Recipient>) -> Answer {
    if !sandbox.chat(|chat| chat.users.contains_key(&to.recipient_id)) {
        return Err(Refusal::UnknownUser.into());
    }
    channel_json(&sandbox, sandbox.direct_channel(to.recipient_id))
}

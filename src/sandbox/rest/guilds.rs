//! Routes about the servers that the bot is on.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use serde_json::json;

use super::body::Answer;
use crate::sandbox::model::{Channel, Chat, Guild, Id, Permission, payloads};
use crate::sandbox::refusals::{ApiResult, Refusal};
use crate::sandbox::state::Sandbox;

fn joined(chat: &Chat, id: Id) -> ApiResult<&Guild> {
    let guild = chat.guilds.get(&id).filter(|guild| chat.has_bot(guild));
    Ok(guild.ok_or(Refusal::UnknownGuild)?)
}

/// Only the gateway's `GUILD_CREATE` comes with channels and members.
pub async fn get(State(sandbox): State<Sandbox>, Path(guild): Path<Id>) -> Answer {
    let mut guild = sandbox.chat(|chat| joined(chat, guild).map(|it| payloads::guild(chat, it)))?;
    if let Some(fields) = guild.as_object_mut() {
        fields.retain(|name, _| !["channels", "threads", "members"].contains(&name.as_str()));
    }
    Ok(Json(guild))
}

/// Channels that are hidden from the bot are left out.
pub async fn channels(State(sandbox): State<Sandbox>, Path(guild): Path<Id>) -> Answer {
    sandbox.chat(|chat| {
        let is_listed = |it: &Channel| {
            it.parent.is_none() && chat.may(chat.ids.bot, Permission::ViewChannel, it)
        };
        let channels = payloads::channels(chat, joined(chat, guild)?, is_listed);
        Ok(Json(channels.into()))
    })
}

pub async fn roles(State(sandbox): State<Sandbox>, Path(guild): Path<Id>) -> Answer {
    sandbox.chat(|chat| Ok(Json(payloads::roles(joined(chat, guild)?).into())))
}

pub async fn member(State(sandbox): State<Sandbox>, Path((guild, user)): Path<(Id, Id)>) -> Answer {
    sandbox.chat(|chat| {
        let member = payloads::member(chat, joined(chat, guild)?, user);
        Ok(Json(member.ok_or(Refusal::UnknownMember)?))
    })
}

pub async fn active_threads(State(sandbox): State<Sandbox>, Path(guild): Path<Id>) -> Answer {
    sandbox.chat(|chat| {
        let is_listed = |it: &Channel| {
            it.kind.is_thread()
                && !it.archived
                && chat.may(chat.ids.bot, Permission::ViewChannel, it)
        };
        let threads = payloads::channels(chat, joined(chat, guild)?, is_listed);
        Ok(Json(json!({ "threads": threads, "members": [] })))
    })
}

pub async fn give_role(
    State(sandbox): State<Sandbox>,
    Path(ids): Path<(Id, Id, Id)>,
) -> ApiResult<StatusCode> {
    set_role(&sandbox, ids, true)
}

pub async fn take_role(
    State(sandbox): State<Sandbox>,
    Path(ids): Path<(Id, Id, Id)>,
) -> ApiResult<StatusCode> {
    set_role(&sandbox, ids, false)
}

/// Giving a role that the member has, or taking one that they lack, succeeds and changes nothing.
fn set_role(
    sandbox: &Sandbox,
    (guild, user, role): (Id, Id, Id),
    held: bool,
) -> ApiResult<StatusCode> {
    sandbox.chat(|chat| joined(chat, guild)?.check_may_assign(chat.ids.bot, role, user))?;
    sandbox.update_guild(guild, |guild| {
        if let Some(roles) = guild.members.get_mut(&user) {
            roles.retain(|&other| other != role);
            roles.extend(held.then_some(role));
        }
    });
    Ok(StatusCode::NO_CONTENT)
}

//! Routes about the bot itself, its commands and the servers that it is in.

use axum::Json;
use axum::extract::{Path, State};
use serde_json::{Value, json};

use super::body::{Answer, Body};
use crate::sandbox::model::{Chat, Command, Guild, Id, payloads};
use crate::sandbox::refusals::{ApiError, ApiResult, Refusal, check_commands};
use crate::sandbox::state::Sandbox;

pub async fn gateway(State(sandbox): State<Sandbox>) -> Json<Value> {
    let state = sandbox.lock();
    Json(json!({
        "url": state.gateway_url(),
        "shards": 1 + state.sessions.extra_shards,
        "session_start_limit": {
            "total": 1000,
            "remaining": 1000,
            "reset_after": 86_400_000,
            "max_concurrency": 1,
        },
    }))
}

pub async fn describe(State(sandbox): State<Sandbox>) -> Json<Value> {
    Json(sandbox.chat(payloads::application))
}

pub async fn commands(State(sandbox): State<Sandbox>, Path(application): Path<Id>) -> Answer {
    sandbox.chat(|chat| {
        check_application(chat, application)?;
        Ok(listed(chat))
    })
}

pub async fn set_commands(
    State(sandbox): State<Sandbox>,
    Path(application): Path<Id>,
    Body(mut commands, _): Body<Vec<Command>>,
) -> Answer {
    check_commands(&commands)?;
    sandbox.change(|state| {
        let chat = &mut state.chat;
        check_application(chat, application)?;
        for command in &mut commands {
            let name = &command.wording.name;
            let earlier = chat.commands.iter().find(|old| old.wording.name == *name);
            command.id = earlier.map(|old| old.id).unwrap_or_else(|| chat.next_id());
        }
        chat.commands = commands;
        Ok(listed(chat))
    })
}

fn check_application(chat: &Chat, application: Id) -> ApiResult<()> {
    if application == chat.ids.bot {
        Ok(())
    } else {
        Err(ApiError::violation(404, 10002, "Unknown Application"))
    }
}

fn listed(chat: &Chat) -> Json<Value> {
    let commands = chat.commands.iter().map(|command| {
        let added = json!({ "type": 1, "application_id": chat.ids.bot, "version": command.id });
        payloads::merged(json!(command), added)
    });
    Json(commands.collect())
}

fn joined(chat: &Chat, id: Id) -> ApiResult<&Guild> {
    let guild = chat.guilds.get(&id).filter(|guild| chat.has_bot(guild));
    Ok(guild.ok_or(Refusal::UnknownGuild)?)
}

pub async fn channels(State(sandbox): State<Sandbox>, Path(guild): Path<Id>) -> Answer {
    sandbox.chat(|chat| {
        let channels = payloads::channels(chat, joined(chat, guild)?, |it| it.parent.is_none());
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

//! Routes about the bot itself and its commands.

use axum::Json;
use axum::extract::{Path, State};
use serde_json::{Value, json};

use super::body::{Answer, Body};
use crate::sandbox::model::{Chat, Command, Id, payloads};
use crate::sandbox::refusals::{ApiError, ApiResult, check_commands};
use crate::sandbox::state::{SESSION_STARTS_A_DAY, Sandbox};

pub async fn gateway(State(sandbox): State<Sandbox>) -> Json<Value> {
    let mut state = sandbox.lock();
    let now = state.chat.now();
    let (remaining, reset_seconds) = state.admission.limit(now);
    Json(json!({
        "url": state.gateway_url(),
        "shards": 1 + state.sessions.extra_shards,
        "session_start_limit": {
            "total": SESSION_STARTS_A_DAY,
            "remaining": remaining,
            "reset_after": reset_seconds * 1000,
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
    sandbox.change(|state| {
        let chat = &mut state.chat;
        check_application(chat, application)?;
        check_commands(&commands, &chat.commands)?;
        for command in &mut commands {
            let name = &command.wording.name;
            let earlier = chat
                .commands
                .iter()
                .find(|old| old.wording.name == *name && old.kind() == command.kind());
            command.id = earlier.map(|old| old.id).unwrap_or_else(|| chat.next_id());
        }
        chat.commands = commands;
        Ok(listed(chat))
    })
}

pub fn check_application(chat: &Chat, application: Id) -> ApiResult<()> {
    if application == chat.ids.bot {
        Ok(())
    } else {
        Err(ApiError::violation(404, 10002, "Unknown Application"))
    }
}

fn listed(chat: &Chat) -> Json<Value> {
    let commands = chat.commands.iter().map(|command| {
        let added = json!({ "type": command.kind(), "application_id": chat.ids.bot, "version": command.id });
        payloads::merged(json!(command), added)
    });
    Json(commands.collect())
}

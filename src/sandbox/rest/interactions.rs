//! The first response to an interaction, and the webhook routes behind its token.

use axum::extract::{Path, State};
use axum::http::StatusCode;
use serde::Deserialize;

use super::body::{Answer, Body};
use super::messages::message_json;
use crate::sandbox::model::{
    AllowedMentions, Choice, Draft, EPHEMERAL, Id, Interaction, InteractionKind, Invocation,
    LOADING, Message, SILENT, TOKEN_LIFE, Uploads,
};
use crate::sandbox::refusals::{ApiError, ApiResult, Refusal, check_choices};
use crate::sandbox::state::{Sandbox, SandboxState};

const REPLY: u8 = 4;
const DEFERRED_REPLY: u8 = 5;
const DEFERRED_UPDATE: u8 = 6;
const UPDATE: u8 = 7;
const SUGGESTIONS: u8 = 8;

#[derive(Deserialize)]
pub struct Callback {
    #[serde(rename = "type")]
    kind: u8,
    data: Option<CallbackData>,
}

#[derive(Default, Deserialize)]
struct CallbackData {
    #[serde(default)]
    choices: Vec<Choice>,
    #[serde(flatten)]
    draft: Draft,
}

pub async fn respond(
    State(sandbox): State<Sandbox>,
    Path((id, token)): Path<(Id, String)>,
    Body(callback, uploads): Body<Callback>,
) -> ApiResult<StatusCode> {
    sandbox.change(|state| {
        let mut interaction = unanswered(state, id, &token)?;
        apply(state, &mut interaction, callback, uploads)?;
        state.interactions.insert(id, interaction);
        Ok(StatusCode::NO_CONTENT)
    })
}

fn unanswered(state: &SandboxState, id: Id, token: &str) -> ApiResult<Interaction> {
    let unknown = |why| ApiError::violation(404, 10062, format!("Unknown interaction: {why}"));
    let interaction = state.interactions.get(&id).filter(|it| it.token() == token);
    let interaction = interaction.ok_or_else(|| unknown("no such id and token"))?;
    let refusal = if interaction.response.is_some() {
        ApiError::violation(400, 40060, "Interaction has already been acknowledged")
    } else if interaction.sent.elapsed() > state.answer_window {
        unknown("the answer came too late")
    } else {
        return Ok(interaction.clone());
    };
    Err(refusal.excused(interaction.excused))
}

fn apply(
    state: &mut SandboxState,
    interaction: &mut Interaction,
    callback: Callback,
    uploads: Uploads,
) -> ApiResult<()> {
    let CallbackData { choices, draft } = callback.data.unwrap_or_default();
    match (callback.kind, interaction.kind.clone()) {
        (SUGGESTIONS, InteractionKind::Autocomplete) => {
            check_choices(&choices)?;
            interaction.choices = choices;
        }
        (REPLY, InteractionKind::Command(_) | InteractionKind::Control(_)) => {
            interaction.original = Some(post(state, interaction, 0, draft, uploads)?.id);
        }
        (DEFERRED_REPLY, InteractionKind::Command(_) | InteractionKind::Control(_)) => {
            let empty = Draft {
                flags: draft.flags,
                ..Draft::default()
            };
            let waiting = post(state, interaction, LOADING, empty, Uploads::new())?;
            interaction.original = Some(waiting.id);
        }
        (DEFERRED_UPDATE, InteractionKind::Control(source)) => interaction.original = Some(source),
        (UPDATE, InteractionKind::Control(source)) => {
            interaction.shown.push(state.edit(source, draft, uploads)?);
            interaction.original = Some(source);
        }
        (response, kind) => {
            let problem = format!("response type {response} does not answer {kind:?}");
            return Err(ApiError::invalid(problem));
        }
    }
    interaction.response = Some(callback.kind);
    interaction.response_time = Some(interaction.sent.elapsed());
    Ok(())
}

/// Posts through an interaction, which needs no permission.
fn post(
    state: &mut SandboxState,
    interaction: &mut Interaction,
    own_flags: u64,
    draft: Draft,
    uploads: Uploads,
) -> ApiResult<Message> {
    let flags = own_flags | draft.flags.unwrap_or_default() & (EPHEMERAL | SILENT);
    let user = interaction.user;
    let invocation = match interaction.kind.clone() {
        InteractionKind::Command(command) => Some(Invocation { user, command }),
        InteractionKind::Control(_) | InteractionKind::Autocomplete => None,
    };
    let blank = Message {
        flags,
        only_for: (flags & EPHEMERAL != 0).then_some(user),
        invocation,
        installed_by: interaction.installed_by,
        ..state.blank_message(interaction.channel)
    };
    let message = state.post(blank, draft, uploads, AllowedMentions::implied(true))?;
    interaction.shown.push(message.clone());
    Ok(message)
}

/// Runs `work` on the acknowledged interaction that a webhook's address names.
fn with_token(
    sandbox: &Sandbox,
    application: Id,
    token: &str,
    work: impl FnOnce(&mut SandboxState, &mut Interaction) -> ApiResult<Message>,
) -> ApiResult<Message> {
    sandbox.change(|state| {
        let unknown = || ApiError::violation(404, 10015, "Unknown Webhook");
        let mut interaction = Interaction::id_in(token)
            .and_then(|id| state.interactions.get(&id).cloned())
            .filter(|_| application == state.chat.ids.bot)
            .ok_or_else(unknown)?;
        if interaction.response.is_none() {
            return Err(unknown().excused(interaction.excused));
        } else if interaction.has_expired(state.chat.now()) {
            // If a test moved the clock on, the request may already have been under way.
            let clock_jumped = interaction.sent.elapsed() < TOKEN_LIFE;
            let expired = ApiError::violation(401, 50027, "Invalid Webhook Token");
            return Err(expired.excused(clock_jumped));
        }
        let message = work(state, &mut interaction)?;
        state.interactions.insert(interaction.id, interaction);
        Ok(message)
    })
}

/// The id of `@original`, or of one of the interaction's follow-ups.
fn addressed(interaction: &Interaction, message: &str) -> ApiResult<Id> {
    let id = if message == "@original" {
        interaction.original
    } else {
        let mut shown = interaction.shown.iter().map(|it| it.id);
        shown.find(|id| id.to_string() == message)
    };
    Ok(id.ok_or(Refusal::UnknownMessage)?)
}

fn edit_shown(
    state: &mut SandboxState,
    interaction: &mut Interaction,
    id: Id,
    Body(draft, uploads): Body<Draft>,
) -> ApiResult<Message> {
    let message = state.edit(id, draft, uploads)?;
    interaction.shown.push(message.clone());
    Ok(message)
}

pub async fn follow_up(
    State(sandbox): State<Sandbox>,
    Path((application, token)): Path<(Id, String)>,
    body: Body<Draft>,
) -> Answer {
    let message = with_token(&sandbox, application, &token, |state, interaction| {
        let original = interaction.original;
        match original.and_then(|id| state.chat.messages.get(&id)) {
            Some(it) if it.is_loading() => edit_shown(state, interaction, it.id, body),
            _ if interaction.follow_ups_left == Some(0) => {
                let problem = "This interaction has hit the maximum number of follow up messages";
                Err(ApiError::violation(400, 40094, problem))
            }
            _ => {
                interaction.follow_ups_left = interaction.follow_ups_left.map(|left| left - 1);
                post(state, interaction, 0, body.0, body.1)
            }
        }
    })?;
    Ok(message_json(&sandbox, &message))
}

pub async fn edit(
    State(sandbox): State<Sandbox>,
    Path((application, token, message)): Path<(Id, String, String)>,
    body: Body<Draft>,
) -> Answer {
    let message = with_token(&sandbox, application, &token, |state, interaction| {
        edit_shown(state, interaction, addressed(interaction, &message)?, body)
    })?;
    Ok(message_json(&sandbox, &message))
}

pub async fn delete(
    State(sandbox): State<Sandbox>,
    Path((application, token, message)): Path<(Id, String, String)>,
) -> ApiResult<StatusCode> {
    with_token(&sandbox, application, &token, |state, interaction| {
        let mut message = state.delete(addressed(interaction, &message)?)?;
        message.flags &= !LOADING;
        interaction.shown.push(message.clone());
        Ok(message)
    })?;
    Ok(StatusCode::NO_CONTENT)
}

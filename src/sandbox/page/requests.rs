//! What the visitor can ask for on the page.

use std::collections::BTreeMap;
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use axum::extract::rejection::JsonRejection;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use serde_json::{Value, json};

use super::view;
use crate::sandbox::model::Id;
use crate::sandbox::refusals::{Unavailable, is_locale};
use crate::sandbox::state::{Action, Sandbox};

/// The most that the page may send in one request.
pub const BODY_LIMIT: usize = 64 << 10;

const NAME_CHARACTERS: usize = 32;
const LONGEST_JUMP_HOURS: u64 = 24 * 31;

#[derive(Deserialize)]
pub struct PageRequest {
    user: Id,
    channel: Id,
    #[serde(flatten)]
    action: PageAction,
}

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
enum PageAction {
    Command {
        path: String,
        options: BTreeMap<String, String>,
        focused: Option<String>,
    },
    Control {
        message: Id,
        custom_id: String,
        values: Vec<String>,
    },
    UserCommand {
        name: String,
        target: Id,
    },
    Say {
        text: String,
    },
    Dismiss {
        message: Id,
    },
    Rename {
        name: String,
    },
    Speak {
        locale: String,
    },
    DirectMessages {
        open: bool,
    },
    Install {
        installed: bool,
    },
    Membership {
        guild: Id,
        is_member: bool,
    },
    Wait {
        hours: u64,
    },
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Unavailable(#[from] Unavailable),
    #[error("a request holds at most {BODY_LIMIT} bytes")]
    TooLarge,
    #[error("{0}")]
    Malformed(String),
    #[error("a name holds 1 to {NAME_CHARACTERS} characters")]
    BadName,
    #[error("{0:?} is not one of Discord's locales")]
    BadLocale(String),
    #[error("the clock moves at most {LONGEST_JUMP_HOURS} hours at once")]
    TooFar,
    #[error("the administrator owns every server, and so stays on them")]
    Owner,
    #[error("the bot did not answer in time")]
    NoAnswer,
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let status = match self {
            Self::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::NoAnswer => StatusCode::GATEWAY_TIMEOUT,
            _ => StatusCode::BAD_REQUEST,
        };
        (status, Json(json!({ "error": self.to_string() }))).into_response()
    }
}

pub async fn handle(
    State(sandbox): State<Sandbox>,
    request: Result<Json<PageRequest>, JsonRejection>,
) -> Result<Json<Value>, Failure> {
    let Json(request) = request.map_err(|rejection| match rejection.status() {
        StatusCode::PAYLOAD_TOO_LARGE => Failure::TooLarge,
        _ => Failure::Malformed(rejection.body_text()),
    })?;
    let PageRequest { user, channel, .. } = request;
    let stored = |id| sandbox.chat(|chat| chat.messages.get(&id).cloned());
    match request.action {
        PageAction::Command {
            path,
            options,
            focused,
        } => {
            let action = Action::Command {
                path,
                options,
                focused,
            };
            return interact(&sandbox, user, channel, action).await;
        }
        PageAction::Control {
            message,
            custom_id,
            values,
        } => {
            let action = Action::Control {
                message: Box::new(stored(message).ok_or(Unavailable::NoControl)?),
                custom_id,
                values,
            };
            return interact(&sandbox, user, channel, action).await;
        }
        PageAction::UserCommand { name, target } => {
            return interact(
                &sandbox,
                user,
                channel,
                Action::UserCommand { name, target },
            )
            .await;
        }
        PageAction::Say { text } => drop(sandbox.say(user, channel, &text)?),
        PageAction::Dismiss { message } => {
            if stored(message).is_some_and(|message| message.only_for == Some(user)) {
                sandbox.delete_message(message);
            }
        }
        PageAction::Rename { name } => {
            let name = name.trim();
            if !(1..=NAME_CHARACTERS).contains(&name.chars().count()) {
                return Err(Failure::BadName);
            }
            sandbox.update_user(user, |user| name.clone_into(&mut user.name));
        }
        PageAction::Speak { locale } if !is_locale(&locale) => {
            return Err(Failure::BadLocale(locale));
        }
        PageAction::Speak { locale } => sandbox.update_user(user, |user| user.locale = locale),
        PageAction::DirectMessages { open } => sandbox.set_direct_messages_open(user, open),
        PageAction::Install { installed } => {
            sandbox.update_user(user, |user| user.has_installed_app = installed)
        }
        PageAction::Membership { .. } if user == sandbox.ids().administrator => {
            return Err(Failure::Owner);
        }
        PageAction::Membership {
            guild,
            is_member: true,
        } => sandbox.join(guild, user),
        PageAction::Membership { guild, .. } => sandbox.leave(guild, user),
        PageAction::Wait { hours } if hours > LONGEST_JUMP_HOURS => return Err(Failure::TooFar),
        PageAction::Wait { hours } => sandbox.advance_clock(Duration::from_hours(hours)),
    }
    Ok(Json(json!({ "choices": [] })))
}

/// Sends an interaction and waits for its first answer, as Discord's client does.
async fn interact(
    sandbox: &Sandbox,
    user: Id,
    channel: Id,
    action: Action,
) -> Result<Json<Value>, Failure> {
    let id = sandbox.act(user, channel, action)?;
    let window = sandbox.lock().answer_window;
    let answered = sandbox.until(|state| {
        let interaction = state.interactions.get(&id);
        interaction.is_some_and(|it| it.response.is_some())
    });
    let in_time = tokio::time::timeout(window, answered).await;
    let interaction = in_time.ok().and_then(|()| sandbox.interaction(id));
    let suggested = interaction.ok_or(Failure::NoAnswer)?.choices;
    let choices = sandbox.chat(|chat| {
        let locale = chat.users.get(&user).map_or("", |user| &user.locale);
        view::choices(&suggested, locale)
    });
    Ok(Json(json!({ "choices": choices })))
}

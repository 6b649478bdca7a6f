//! Routes for the application's emoji.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::Deserialize;
use serde_json::{Value, json};

use super::application::check_application;
use super::body::{Answer, Body};
use crate::sandbox::model::{Id, payloads};
use crate::sandbox::refusals::{ApiError, ApiResult, Refusal};
use crate::sandbox::state::Sandbox;

#[derive(Deserialize)]
pub struct NewEmoji {
    name: String,
    /// A data URI.
    image: String,
}

pub async fn list(State(sandbox): State<Sandbox>, Path(application): Path<Id>) -> Answer {
    sandbox.chat(|chat| {
        check_application(chat, application)?;
        let emoji = chat.application.emoji.iter();
        let items = emoji.map(|(&id, name)| payloads::emoji(chat, id, name));
        Ok(Json(json!({ "items": Vec::from_iter(items) })))
    })
}

pub async fn create(
    State(sandbox): State<Sandbox>,
    Path(application): Path<Id>,
    Body(NewEmoji { name, image }, _): Body<NewEmoji>,
) -> ApiResult<(StatusCode, Json<Value>)> {
    let encoded = image.strip_prefix("data:image/png;base64,");
    let encoded = encoded.ok_or_else(|| ApiError::invalid("the image is not a PNG's data URI"))?;
    let picture = BASE64_STANDARD.decode(encoded).map_err(ApiError::invalid)?;
    sandbox.change(|state| {
        let chat = &mut state.chat;
        check_application(chat, application)?;
        chat.application.check_new_emoji(&name, &picture)?;
        let id = chat.next_id();
        let created = payloads::emoji(chat, id, &name);
        chat.application.emoji.insert(id, name);
        chat.files.insert(id, picture.into());
        Ok((StatusCode::CREATED, Json(created)))
    })
}

pub async fn delete(
    State(sandbox): State<Sandbox>,
    Path((application, id)): Path<(Id, Id)>,
) -> ApiResult<StatusCode> {
    sandbox.change(|state| {
        check_application(&state.chat, application)?;
        let deleted = state.chat.application.emoji.remove(&id);
        deleted.ok_or(Refusal::UnknownEmoji)?;
        Ok(StatusCode::NO_CONTENT)
    })
}

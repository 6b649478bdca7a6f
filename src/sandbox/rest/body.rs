//! Reads a request's JSON, alone or as the `payload_json` of a form with files.

use axum::Json;
use axum::body::Bytes;
use axum::extract::multipart::MultipartError;
use axum::extract::{FromRequest, Multipart, Request};
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::sandbox::model::{Upload, Uploads};
use crate::sandbox::refusals::{ApiError, ApiResult};

/// What most routes answer with.
pub type Answer = ApiResult<Json<Value>>;

pub struct Body<T>(pub T, pub Uploads);

impl<S: Send + Sync, T: DeserializeOwned> FromRequest<S> for Body<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, state: &S) -> ApiResult<Self> {
        let content_type = request.headers().get(CONTENT_TYPE);
        let content_type = content_type.map_or(&[][..], |value| value.as_bytes());
        let (json, uploads) = if content_type.starts_with(b"multipart/form-data") {
            let form = Multipart::from_request(request, state).await;
            read_form(form.map_err(ApiError::invalid)?).await?
        } else if content_type.starts_with(b"application/json") {
            let json = Bytes::from_request(request, state).await;
            (json.map_err(|it| unreadable(it.status()))?, Uploads::new())
        } else {
            return Err(ApiError::invalid("the Content-Type is not JSON or a form"));
        };
        let payload = serde_json::from_slice(&json).map_err(ApiError::invalid)?;
        Ok(Self(payload, uploads))
    }
}

async fn read_form(mut form: Multipart) -> ApiResult<(Bytes, Uploads)> {
    let broken = |error: MultipartError| unreadable(error.status());
    let mut json = Bytes::from_static(b"{}");
    let mut uploads = Uploads::new();
    while let Some(field) = form.next_field().await.map_err(broken)? {
        let name = field.name().unwrap_or_default().to_owned();
        let filename = field.file_name().unwrap_or_default().to_owned();
        let bytes = field.bytes().await.map_err(broken)?;
        let number = name
            .strip_prefix("files[")
            .and_then(|rest| rest.strip_suffix(']')?.parse().ok());
        match number {
            Some(number) => drop(uploads.insert(number, Upload { filename, bytes })),
            None if name == "payload_json" => json = bytes,
            None => return Err(ApiError::invalid(format!("unknown part {name:?}"))),
        }
    }
    Ok((json, uploads))
}

/// A body that breaks off is no violation: the bot may have been killed while sending it.
fn unreadable(status: StatusCode) -> ApiError {
    if status == StatusCode::PAYLOAD_TOO_LARGE {
        ApiError::too_large()
    } else {
        ApiError::invalid("the body broke off").excused(true)
    }
}

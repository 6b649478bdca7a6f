//! Sends one request: with a timeout, paced, and tried again if the failure looks brief.

use std::time::Duration;

use reqwest::header::{AUTHORIZATION, HeaderMap, RETRY_AFTER};
use reqwest::multipart::{Form, Part};
use reqwest::{Method, RequestBuilder, StatusCode};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serenity::all::CreateAttachment;
use serenity::http::Route;

use super::client::Api;
use super::failure::{Failure, code};
use super::pacing::Bucket;

const DISCORD: &str = "https://discord.com";
const RETRY_DELAYS: [Duration; 2] = [Duration::from_millis(200), Duration::from_secs(1)];
/// A longer wait is left to the caller, who has better things to do meanwhile.
const LONGEST_WAIT: Duration = Duration::from_secs(5);
/// For a refusal that did not come from Discord's API itself, such as a ban of our address.
const BLOCKED_WAIT: Duration = Duration::from_secs(60);

/// Sending one twice must be harmless, as an answer can be lost after it was applied.
pub struct Request<'a> {
    method: Method,
    route: Route<'a>,
    body: Option<Value>,
    files: &'a [CreateAttachment],
}

impl<'a> Request<'a> {
    pub fn new(method: Method, route: Route<'a>) -> Request<'a> {
        Request {
            method,
            route,
            body: None,
            files: &[],
        }
    }

    pub fn json(self, body: Value) -> Request<'a> {
        Request {
            body: Some(body),
            ..self
        }
    }

    pub fn files(self, files: &'a [CreateAttachment]) -> Request<'a> {
        Request { files, ..self }
    }

    /// Answers to interactions have none: they are exempt from the bot's limits.
    fn bucket(&self) -> Option<Bucket> {
        match self.route {
            Route::InteractionResponse { .. }
            | Route::WebhookOriginalInteractionResponse { .. }
            | Route::WebhookFollowupMessages { .. } => None,
            route => Some((self.method.clone(), route.ratelimiting_bucket())),
        }
    }
}

#[derive(Deserialize)]
struct ErrorBody {
    code: i64,
    message: String,
    errors: Option<Value>,
}

impl Api {
    pub(super) async fn send(&self, request: Request<'_>) -> Result<(), Failure> {
        self.send_with_retries(&request).await.map(drop)
    }

    pub(super) async fn fetch<T: DeserializeOwned>(
        &self,
        request: Request<'_>,
    ) -> Result<T, Failure> {
        let body = self.send_with_retries(&request).await?;
        serde_json::from_slice(&body)
            .map_err(|error| Failure::temporary(format!("unreadable answer: {error}")))
    }

    async fn send_with_retries(&self, request: &Request<'_>) -> Result<Vec<u8>, Failure> {
        for delay in RETRY_DELAYS {
            match self.attempt(request).await {
                Err(Failure::Temporary { wait, .. }) if wait <= LONGEST_WAIT => {
                    tokio::time::sleep(wait.max(delay)).await;
                }
                outcome => return outcome,
            }
        }
        self.attempt(request).await
    }

    async fn attempt(&self, request: &Request<'_>) -> Result<Vec<u8>, Failure> {
        if self.rejected.is_cancelled() {
            return Err(Failure::Unauthorised);
        }
        let bucket = request.bucket();
        if let Some(bucket) = &bucket {
            let wait = self.pacing.hold_on(bucket).await;
            if wait > LONGEST_WAIT {
                return Err(Failure::Temporary {
                    cause: "rate limited".to_owned(),
                    wait,
                });
            }
            if !wait.is_zero() {
                tokio::time::sleep(wait).await;
            }
            self.pacing.admit().await;
        }

        let response = self.build(request)?.send().await;
        let response = response.inspect_err(|_| self.metrics.discord_error(0, None))?;
        let (status, wait) = (
            response.status(),
            wait_asked(response.status(), response.headers()),
        );
        if let (Some(bucket), Some(wait)) = (bucket.clone(), wait) {
            let global = response.headers().contains_key("x-ratelimit-global");
            self.pacing.hold((!global).then_some(bucket), wait).await;
        }
        let body = response.bytes().await?;
        if status.is_success() {
            return Ok(body.into());
        }

        let error: Option<ErrorBody> = serde_json::from_slice(&body).ok();
        self.metrics
            .discord_error(status.as_u16(), error.as_ref().map(|error| error.code));
        if status == StatusCode::UNAUTHORIZED && bucket.is_some() {
            self.rejected.cancel();
            return Err(Failure::Unauthorised);
        }
        Err(classify(status, error, wait))
    }

    fn build(&self, request: &Request<'_>) -> Result<RequestBuilder, Failure> {
        let url = request
            .route
            .path()
            .replacen(DISCORD, self.url.as_deref().unwrap_or(DISCORD), 1);
        let builder = self.client.request(request.method.clone(), url);
        let builder = builder.header(AUTHORIZATION, self.authorisation.clone());
        Ok(match &request.body {
            None => builder.header(reqwest::header::CONTENT_LENGTH, 0),
            Some(body) if request.files.is_empty() => builder.json(body),
            Some(body) => {
                let mut form = Form::new().text("payload_json", body.to_string());
                for (index, file) in request.files.iter().enumerate() {
                    let part = Part::bytes(file.data.clone()).file_name(file.filename.clone());
                    let part = part.mime_str(media_type(&file.filename))?;
                    form = form.part(format!("files[{index}]"), part);
                }
                builder.multipart(form)
            }
        })
    }
}

fn media_type(filename: &str) -> &'static str {
    match filename.rsplit('.').next() {
        Some("png") => "image/png",
        Some("json") => "application/json",
        Some("csv") => "text/csv",
        _ => "application/octet-stream",
    }
}

/// How long Discord wants us to leave this bucket alone.
fn wait_asked(status: StatusCode, headers: &HeaderMap) -> Option<Duration> {
    let number = |name: &str| headers.get(name)?.to_str().ok()?.parse::<f64>().ok();
    let seconds = if status == StatusCode::TOO_MANY_REQUESTS {
        number(RETRY_AFTER.as_str()).unwrap_or(1.0)
    } else {
        number("x-ratelimit-remaining").filter(|&remaining| remaining < 1.0)?;
        number("x-ratelimit-reset-after")?
    };
    Duration::try_from_secs_f64(seconds.min(24.0 * 3600.0)).ok()
}

fn classify(status: StatusCode, error: Option<ErrorBody>, wait: Option<Duration>) -> Failure {
    let temporary = |wait| Failure::Temporary {
        cause: format!("Discord answered {status}"),
        wait,
    };
    // This one comes as a 429, but a new message gets round it at once.
    let is_old = matches!(
        error,
        Some(ErrorBody {
            code: code::TOO_MANY_OLD_EDITS,
            ..
        })
    );
    if status.is_server_error() || (status == StatusCode::TOO_MANY_REQUESTS && !is_old) {
        return temporary(wait.unwrap_or_default());
    }
    match error {
        Some(ErrorBody {
            code: code::OPENING_DMS_TOO_FAST,
            ..
        })
        | None => temporary(BLOCKED_WAIT),
        Some(ErrorBody {
            code,
            message,
            errors: None,
        }) => Failure::Refused { code, message },
        Some(ErrorBody {
            code,
            message,
            errors: Some(details),
        }) => Failure::Refused {
            code,
            message: format!("{message} {details}"),
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn of_all_429s_only_too_many_edits_of_an_old_message_call_for_a_new_one() {
        let limited = |code| {
            let (message, errors) = (String::new(), None);
            let body = ErrorBody {
                code,
                message,
                errors,
            };
            classify(StatusCode::TOO_MANY_REQUESTS, Some(body), None)
        };
        assert!(limited(code::TOO_MANY_OLD_EDITS).needs_new_message());
        assert!(matches!(limited(20028), Failure::Temporary { .. }));
    }
}

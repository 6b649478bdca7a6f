//! Sends one request: with a timeout, paced, and tried again if the failure looks brief.

use std::time::Duration;

use reqwest::header::{AUTHORIZATION, HeaderMap, RETRY_AFTER};
use reqwest::multipart::{Form, Part};
use reqwest::{Method, RequestBuilder, StatusCode};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use serenity::all::CreateAttachment;
use serenity::http::Route;

use super::client::Api;
use super::failure::{Failure, Reason, code};
use super::pacing::Bucket;

const DISCORD: &str = "https://discord.com";
const RETRY_DELAYS: [Duration; 2] = [Duration::from_millis(200), Duration::from_secs(1)];
/// A longer wait is left to the caller, so that the outbox can send other posts meanwhile.
const LONGEST_WAIT: Duration = Duration::from_secs(5);
/// For when Discord is busy or has blocked our address, and does not say for how long.
const BLOCKED_WAIT: Duration = Duration::from_secs(60);

/// Sending a request twice must be harmless unless it says otherwise,
/// as Discord may apply it and its answer still be lost.
pub struct Request<'a> {
    method: Method,
    route: Route<'a>,
    body: Option<Value>,
    files: &'a [CreateAttachment],
    /// The most items of a list to ask for.
    limit: Option<u8>,
    may_repeat: bool,
}

impl<'a> Request<'a> {
    pub fn new(method: Method, route: Route<'a>) -> Request<'a> {
        Request {
            method,
            route,
            body: None,
            files: &[],
            limit: None,
            may_repeat: true,
        }
    }

    pub fn json(self, body: impl Serialize) -> Request<'a> {
        Request {
            body: Some(json!(body)),
            ..self
        }
    }

    pub fn files(self, files: &'a [CreateAttachment]) -> Request<'a> {
        Request { files, ..self }
    }

    pub fn limit(self, limit: u8) -> Request<'a> {
        Request {
            limit: Some(limit),
            ..self
        }
    }

    /// For a request that is not harmless twice. Its caller must find out whether a failure was real.
    pub fn only_once(self) -> Request<'a> {
        Request {
            may_repeat: false,
            ..self
        }
    }

    /// The request's rate limit. Answers to interactions have none.
    fn bucket(&self) -> Option<Bucket> {
        match self.route {
            Route::InteractionResponse { .. }
            | Route::WebhookOriginalInteractionResponse { .. }
            | Route::WebhookFollowupMessages { .. } => None,
            route => Some((self.method.clone(), route.ratelimiting_bucket())),
        }
    }

    /// Its method and route for the log, without ids or an interaction's token.
    fn description(&self) -> String {
        let url = self.route.path();
        let mut segments: Vec<&str> = url
            .split('/')
            .skip_while(|&it| it != "v10")
            .skip(1)
            .collect();
        if let ["interactions" | "webhooks", _, token, ..] = &mut segments[..] {
            *token = "{token}";
        }
        for segment in &mut segments {
            if segment.parse::<u64>().is_ok() {
                *segment = "{id}";
            }
        }
        format!("{} /{}", self.method, segments.join("/"))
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
        serde_json::from_slice(&body).map_err(|error| {
            let route = request.description();
            Failure::temporary(format!("the answer to {route} cannot be read: {error}"))
        })
    }

    async fn send_with_retries(&self, request: &Request<'_>) -> Result<Vec<u8>, Failure> {
        for delay in RETRY_DELAYS {
            match self.attempt_and_log(request).await {
                Err(Failure::Temporary { wait, .. })
                    if request.may_repeat && wait <= LONGEST_WAIT =>
                {
                    tokio::time::sleep(wait.max(delay)).await;
                }
                outcome => return outcome,
            }
        }
        self.attempt_and_log(request).await
    }

    async fn attempt_and_log(&self, request: &Request<'_>) -> Result<Vec<u8>, Failure> {
        let outcome = self.attempt(request).await;
        match &outcome {
            Ok(_) => {}
            // People delete and dismiss messages all the time.
            Err(failure) if failure.is(code::UNKNOWN_MESSAGE) => {
                tracing::info!("{} failed: {failure}", request.description());
            }
            Err(failure) => tracing::warn!("{} failed: {failure}", request.description()),
        }
        outcome
    }

    async fn attempt(&self, request: &Request<'_>) -> Result<Vec<u8>, Failure> {
        if self.rejected.is_cancelled() {
            return Err(Failure::Unauthorised);
        }
        let bucket = request.bucket();
        if let Some(bucket) = &bucket {
            let wait = self.pacing.time_held(bucket).await;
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
        let mut url =
            request
                .route
                .path()
                .replacen(DISCORD, self.url.as_deref().unwrap_or(DISCORD), 1);
        url.extend(request.limit.map(|limit| format!("?limit={limit}")));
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

/// How long Discord asks us to send nothing more in this request's bucket.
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
    let refusal = match error {
        Some(ErrorBody {
            code,
            message,
            errors,
        }) => {
            let details = errors.map(|it| format!(" {it}")).unwrap_or_default();
            Some(Failure::Refused {
                code,
                message: message + &details,
            })
        }
        // The proxy in front of the API sends this one without a body.
        None if status == StatusCode::PAYLOAD_TOO_LARGE => Some(Failure::Refused {
            code: code::REQUEST_TOO_LARGE,
            message: status.to_string(),
        }),
        None => None,
    };
    let temporary = |refusal: Option<Failure>, wait| Failure::Temporary {
        cause: refusal.map_or_else(|| format!("Discord answered {status}"), |it| it.to_string()),
        wait,
    };
    match refusal {
        // This comes as a 429, but a new message gets round it at once.
        Some(refusal) if refusal.is(code::TOO_MANY_OLD_EDITS) => refusal,
        _ if status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS => {
            temporary(refusal, wait.unwrap_or_default())
        }
        Some(refusal) if !refusal.is_for(Reason::Busy) => refusal,
        _ => temporary(refusal, BLOCKED_WAIT),
    }
}

#[cfg(test)]
mod tests {
    use serenity::all::{ApplicationId, InteractionId};

    use super::*;

    fn failure(status: StatusCode, code: i64) -> Failure {
        let (message, errors) = (String::new(), None);
        classify(
            status,
            Some(ErrorBody {
                code,
                message,
                errors,
            }),
            None,
        )
    }

    #[test]
    fn of_all_429s_only_too_many_edits_of_an_old_message_call_for_a_new_one() {
        let limited = |code| failure(StatusCode::TOO_MANY_REQUESTS, code);
        assert!(limited(code::TOO_MANY_OLD_EDITS).needs_new_message());
        assert!(matches!(limited(20028), Failure::Temporary { .. }));
    }

    #[test]
    fn a_refusal_that_only_means_busy_is_temporary_whatever_its_status() {
        for code in [20016, 20029, 40003, 40333, 130000] {
            let busy = failure(StatusCode::BAD_REQUEST, code);
            assert!(matches!(busy, Failure::Temporary { .. }), "{code}");
        }
    }

    #[test]
    fn a_413_without_a_body_refuses_the_upload() {
        assert!(classify(StatusCode::PAYLOAD_TOO_LARGE, None, None).is_for(Reason::Upload));
    }

    #[test]
    fn a_request_is_described_without_its_token() {
        let (interaction_id, application_id) = (InteractionId::new(7), ApplicationId::new(8));
        let token = "secret";
        let describe = |route| Request::new(Method::POST, route).description();
        assert_eq!(
            describe(Route::InteractionResponse {
                interaction_id,
                token
            }),
            "POST /interactions/{id}/{token}/callback"
        );
        assert_eq!(
            describe(Route::WebhookOriginalInteractionResponse {
                application_id,
                token
            }),
            "POST /webhooks/{id}/{token}/messages/@original"
        );
    }
}

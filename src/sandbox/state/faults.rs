//! Failures that tests inject into the bot's next requests.

use std::time::Duration;

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::json;

use super::history::Request;
use crate::sandbox::refusals::ApiError;

/// What happens to a request in place of its ordinary answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// This status and Discord error code, without the request being applied.
    Refuse { status: u16, code: u32 },
    /// A proxy's error page with this status, without the request being applied.
    FailBefore(u16),
    /// The same, although the request was applied.
    FailAfter(u16),
    /// A 429 that names a wait.
    RateLimit { retry_after: Duration, global: bool },
    /// Neither applied nor answered, until the faults are cleared.
    Hang,
    /// Applied but not answered, until the faults are cleared.
    HangAfter,
}

/// The injected faults that have not happened yet.
#[derive(Default)]
pub struct Faults {
    pending: Vec<InjectedFault>,
    /// A hanging request ends when this count changes.
    pub times_cleared: u64,
}

struct InjectedFault {
    pattern: String,
    fault: Fault,
    times: usize,
}

impl Faults {
    pub fn inject(&mut self, pattern: &str, fault: Fault, times: usize) {
        self.pending.push(InjectedFault {
            pattern: pattern.to_owned(),
            fault,
            times,
        });
    }

    pub fn take(&mut self, request: &Request) -> Option<Fault> {
        let mut pending = self.pending.iter_mut();
        let injected =
            pending.find(|injected| injected.times > 0 && request.matches(&injected.pattern))?;
        injected.times -= 1;
        Some(injected.fault)
    }

    pub fn are_spent(&self) -> bool {
        self.pending.iter().all(|injected| injected.times == 0)
    }

    pub fn clear(&mut self) {
        self.pending.clear();
        self.times_cleared += 1;
    }
}

impl Fault {
    pub(crate) fn applies_request(self) -> bool {
        matches!(self, Self::FailAfter(_) | Self::HangAfter)
    }

    /// The answer, or `None` for a request that hangs.
    pub(crate) fn response(self) -> Option<Response> {
        match self {
            Self::Refuse { status, code } => {
                let refusal = ApiError::violation(status, code, "Refused by the test");
                Some(refusal.excused(true).into_response())
            }
            Self::FailBefore(status) | Self::FailAfter(status) => {
                let status = StatusCode::from_u16(status).unwrap_or(StatusCode::BAD_GATEWAY);
                Some((status, "upstream error").into_response())
            }
            Self::RateLimit {
                retry_after,
                global,
            } => Some(rate_limited(retry_after.as_secs_f64(), global)),
            Self::Hang | Self::HangAfter => None,
        }
    }
}

fn rate_limited(seconds: f64, global: bool) -> Response {
    let scope = if global { "global" } else { "user" };
    let headers = [
        ("retry-after", seconds.ceil().to_string()),
        ("x-ratelimit-scope", scope.to_owned()),
    ];
    let global_header = global.then_some([("x-ratelimit-global", "true")]);
    let body = json!({
        "message": "You are being rate limited.",
        "retry_after": seconds,
        "global": global,
    });
    let status = StatusCode::TOO_MANY_REQUESTS;
    (status, headers, global_header, Json(body)).into_response()
}

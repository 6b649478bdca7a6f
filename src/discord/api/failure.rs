//! How a request can fail, sorted by what to do about it.

use std::time::Duration;

/// The error codes of Discord's that we act on.
pub mod code {
    pub const UNKNOWN_MEMBER: i64 = 10007;
    pub const UNKNOWN_MESSAGE: i64 = 10008;
    pub const TOO_MANY_OLD_EDITS: i64 = 30046;
    pub const OPENING_DMS_TOO_FAST: i64 = 40003;
    pub const ALREADY_ACKNOWLEDGED: i64 = 40060;
    pub const INVALID_BODY: i64 = 50035;
    pub const THREAD_ARCHIVED: i64 = 50083;
    pub const THREAD_EXISTS: i64 = 160004;
    pub const THREAD_LOCKED: i64 = 160005;
}

/// It never holds a URL, as that of an interaction contains its token.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The request may or may not have been applied, and may work after `wait`.
    #[error("{cause}")]
    Temporary { cause: String, wait: Duration },
    /// Discord understood the request and said no.
    #[error("Discord refused with code {code}: {message}")]
    Refused { code: i64, message: String },
    #[error("Discord rejected the token")]
    Unauthorised,
}

impl Failure {
    pub(super) fn temporary(cause: impl ToString) -> Failure {
        Failure::Temporary {
            cause: cause.to_string(),
            wait: Duration::ZERO,
        }
    }

    pub fn is(&self, wanted: i64) -> bool {
        matches!(self, Failure::Refused { code, .. } if *code == wanted)
    }

    /// Whether an edit failed in a way that posting anew gets round.
    pub fn needs_new_message(&self) -> bool {
        let codes = [
            code::UNKNOWN_MESSAGE,
            code::THREAD_ARCHIVED,
            code::TOO_MANY_OLD_EDITS,
        ];
        codes.into_iter().any(|code| self.is(code))
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Failure {
        Failure::temporary(format!("{:#}", anyhow::Error::from(error.without_url())))
    }
}

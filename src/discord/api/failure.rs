//! How a request can fail, and what Discord's error codes mean for us.

use std::time::Duration;

/// The error codes of Discord's that are tested for one by one.
pub mod code {
    pub const UNKNOWN_CHANNEL: i64 = 10003;
    pub const UNKNOWN_MEMBER: i64 = 10007;
    pub const UNKNOWN_MESSAGE: i64 = 10008;
    pub const TOO_MANY_OLD_EDITS: i64 = 30046;
    pub const REQUEST_TOO_LARGE: i64 = 40005;
    pub const ALREADY_ACKNOWLEDGED: i64 = 40060;
    pub const DIRECT_MESSAGES_CLOSED: i64 = 50007;
    pub const INVALID_BODY: i64 = 50035;
    pub const THREAD_ARCHIVED: i64 = 50083;
    pub const NO_SHARED_SERVER: i64 = 50278;
    pub const THREAD_EXISTS: i64 = 160004;
    pub const THREAD_LOCKED: i64 = 160005;
    pub const UPLOADS_LIMITED: i64 = 400001;
}

/// It never holds a URL, because that of an interaction contains its token.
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

/// Discord's error codes, grouped by what can be done about them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The same message would be accepted without its files.
    Upload,
    /// Other words might be accepted. Most often a filter has objected to a player's name.
    Content,
    /// A rate limit or an overload, which passes within a minute or so.
    Busy,
    /// Discord has switched a feature off for a while.
    Suspended,
    TooManyThreads,
    NoAccess,
    ThreadLocked,
    ChannelGone,
    ServerGone,
    /// The interaction can no longer be answered.
    InteractionGone,
    Other,
}

impl Reason {
    pub(super) fn of(code: i64) -> Reason {
        match code {
            // The picture filter, a server's limit on uploads, and files that are too many, too
            // large or invalid.
            20009 | 400001 | 30015 | 40005 | 50045 | 50046 | 50110 | 50123 | 50138 | 50146 => {
                Reason::Upload
            }
            // AutoMod, the filters for names and links, an invalid or empty body, and a bad emoji.
            // A server in Discovery refuses some thread names as an invalid body.
            200000 | 200001 | 20031 | 240000 | 50035 | 50006 | 10014 | 50151 => Reason::Content,
            // Slow mode, the limits on writing to a channel or server and on opening direct
            // messages, a block by Cloudflare, and an overloaded API.
            20016 | 20022 | 20028 | 20029 | 40003 | 40062 | 40333 | 110001 | 130000 => Reason::Busy,
            40004 | 40006 => Reason::Suspended,
            160006 | 160007 => Reason::TooManyThreads,
            // Missing access or permission, a verification level, a channel that takes no messages,
            // and closed direct messages.
            50001 | 50013 | 160002 | 50009 | 50008 | 50024 | 40058 | 50007 | 50278 => {
                Reason::NoAccess
            }
            code::THREAD_LOCKED => Reason::ThreadLocked,
            code::UNKNOWN_CHANNEL => Reason::ChannelGone,
            10004 => Reason::ServerGone,
            // An unknown interaction or webhook, an expired token, and too many follow-ups.
            10062 | 10015 | 50027 | 40094 => Reason::InteractionGone,
            _ => Reason::Other,
        }
    }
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

    /// Why Discord refused; nothing, if this is no refusal.
    pub fn reason(&self) -> Option<Reason> {
        match *self {
            Failure::Refused { code, .. } => Some(Reason::of(code)),
            Failure::Temporary { .. } | Failure::Unauthorised => None,
        }
    }

    pub fn is_for(&self, reason: Reason) -> bool {
        self.reason() == Some(reason)
    }

    /// Whether an edit failed although a new message would be accepted.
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

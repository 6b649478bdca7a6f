//! Why a connection to the gateway ended, and what to do next.

use serenity::constants::close_codes;
use tokio_tungstenite::tungstenite;

use crate::discord::api::Failure;
use crate::settings::HOW_TO_GET_A_TOKEN;

/// The one close code that serenity has no name for.
const INVALID_API_VERSION: u16 = 4012;

#[derive(Debug, thiserror::Error)]
#[error("Discord rejected DISCORD_TOKEN; it may have been reset. {HOW_TO_GET_A_TOKEN}")]
pub struct TokenRejected;

#[derive(Debug, thiserror::Error)]
pub enum Disconnect {
    #[error("the connection failed: {0}")]
    Network(Box<tungstenite::Error>),
    #[error("the connection ended")]
    Ended,
    #[error("Discord did not answer {0} in time")]
    NoAnswer(&'static str),
    #[error("Discord closed the connection with code {code} {reason:?}")]
    Closed { code: u16, reason: String },
    #[error("Discord asked for a new connection")]
    AskedToReconnect,
    #[error("Discord called the session invalid")]
    InvalidSession { is_resumable: bool },
    #[error("Discord sent an unreadable {0}")]
    Unreadable(&'static str),
    #[error("the gateway could not be looked up: {0}")]
    LookUp(#[from] Failure),
}

impl From<tungstenite::Error> for Disconnect {
    fn from(error: tungstenite::Error) -> Disconnect {
        Disconnect::Network(Box::new(error))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    /// Go on with the same session, for which Discord replays the events that were missed.
    Resume,
    NewSession,
    /// The number of shards is wrong, so all of them must start again.
    Reshard,
    ReportToken,
    GiveUp,
}

impl Disconnect {
    pub fn next_step(&self) -> NextStep {
        match *self {
            Disconnect::Closed { code, .. } => after_close(code),
            Disconnect::InvalidSession {
                is_resumable: false,
            } => NextStep::NewSession,
            Disconnect::LookUp(Failure::Unauthorised) => NextStep::ReportToken,
            _ => NextStep::Resume,
        }
    }
}

fn after_close(code: u16) -> NextStep {
    match code {
        close_codes::AUTHENTICATION_FAILED => NextStep::ReportToken,
        close_codes::INVALID_SHARD | close_codes::SHARDING_REQUIRED => NextStep::Reshard,
        INVALID_API_VERSION
        | close_codes::INVALID_GATEWAY_INTENTS
        | close_codes::DISALLOWED_GATEWAY_INTENTS => NextStep::GiveUp,
        close_codes::NOT_AUTHENTICATED
        | close_codes::INVALID_SEQUENCE
        | close_codes::SESSION_TIMEOUT => NextStep::NewSession,
        _ => NextStep::Resume,
    }
}

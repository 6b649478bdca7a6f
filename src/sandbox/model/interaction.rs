//! An interaction, from when it is sent to the bot until its token dies.

use std::time::{Duration, Instant};

use super::commands::Choice;
use super::id::Id;
use super::message::Message;

pub const TOKEN_LIFE: Duration = Duration::from_mins(15);
const TOKEN_PREFIX: &str = "token-";

#[derive(Clone, Debug, PartialEq)]
pub enum InteractionKind {
    /// With the command's name as its user saw it.
    Command(String),
    /// With the message whose control was used.
    Control(Id),
    Autocomplete,
}

/// What a user asked, and what the bot has answered so far.
#[derive(Clone, Debug)]
pub struct Interaction {
    pub id: Id,
    pub user: Id,
    pub channel: Id,
    /// The type of the first response, once it has come.
    pub response: Option<u8>,
    /// How long that response took to come.
    pub response_time: Option<Duration>,
    /// Each message as it stood when this interaction posted, edited or deleted it.
    pub shown: Vec<Message>,
    /// What autocomplete suggested.
    pub choices: Vec<Choice>,
    pub(crate) kind: InteractionKind,
    pub(crate) sent: Instant,
    /// When it was sent by the sandbox's clock, which tests can move on.
    pub(crate) sent_at: i64,
    /// How many more follow-ups it may have, if there is a limit.
    pub(crate) follow_ups_left: Option<usize>,
    /// Whose own installation of the application it came through, if anyone's.
    pub(crate) installed_by: Option<Id>,
    /// The message that `@original` names.
    pub(crate) original: Option<Id>,
    /// Set if an injected fault or a lost connection affected it. A late or repeated answer is
    /// then not the bot's mistake.
    pub(crate) excused: bool,
}

impl InteractionKind {
    pub fn number(&self) -> u8 {
        match self {
            Self::Command(_) => 2,
            Self::Control(_) => 3,
            Self::Autocomplete => 4,
        }
    }
}

impl Interaction {
    pub(crate) fn new(id: Id, user: Id, channel: Id, kind: InteractionKind, now: i64) -> Self {
        Self {
            id,
            user,
            channel,
            response: None,
            response_time: None,
            shown: Vec::new(),
            choices: Vec::new(),
            kind,
            sent: Instant::now(),
            sent_at: now,
            follow_ups_left: None,
            installed_by: None,
            original: None,
            excused: false,
        }
    }

    pub(crate) fn has_expired(&self, now: i64) -> bool {
        now - self.sent_at >= TOKEN_LIFE.as_secs().cast_signed()
    }

    pub(crate) fn token(&self) -> String {
        format!("{TOKEN_PREFIX}{}", self.id)
    }

    pub(crate) fn id_in(token: &str) -> Option<Id> {
        token.strip_prefix(TOKEN_PREFIX)?.parse().ok()
    }
}

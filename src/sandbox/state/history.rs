//! What has happened in the sandbox, for tests to examine.

use std::time::Instant;

use crate::sandbox::model::{Id, Message};

/// One entry of the history.
#[derive(Clone, Debug)]
pub enum HistoryEntry {
    /// A user typed a command or used a control.
    Acted {
        user: Id,
        channel: Id,
        what: String,
    },
    Posted(Message),
    Edited(Message),
    Deleted(Message),
    Requested(Request),
}

/// A REST request of the bot's, and how it was answered.
#[derive(Clone, Debug)]
pub struct Request {
    /// The method and the path after `/api/v10`, as in `POST /channels/12/messages`.
    pub line: String,
    pub arrived: Instant,
    /// `None` for one that was left hanging.
    pub status: Option<u16>,
    /// Discord's error code, if it was refused.
    pub code: Option<u32>,
}

impl Request {
    /// Whether it fits a pattern such as `POST /channels/*/messages`. A `*` stands for the
    /// method or one segment, and a last `**` for all that follows.
    pub fn matches(&self, pattern: &str) -> bool {
        let mut parts = self.line.split([' ', '/']);
        for wanted in pattern.split([' ', '/']) {
            match parts.next() {
                _ if wanted == "**" => return true,
                Some(part) if wanted == "*" || wanted == part => {}
                _ => return false,
            }
        }
        parts.next().is_none()
    }
}

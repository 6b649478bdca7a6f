//! A message and its files.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::components::{Control, Embed, Row};
use super::id::Id;

pub const EPHEMERAL: u64 = 1 << 6;
pub const LOADING: u64 = 1 << 7;
pub const SILENT: u64 = 1 << 12;

/// A message as it stood at some moment.
#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Message {
    pub id: Id,
    pub channel: Id,
    pub author: Id,
    pub content: String,
    pub embeds: Vec<Embed>,
    pub rows: Vec<Row>,
    pub attachments: Vec<Attachment>,
    pub flags: u64,
    /// The only one who sees an ephemeral message.
    pub only_for: Option<Id>,
    /// The command that this answers.
    pub invocation: Option<Invocation>,
    /// Whose own installation of the application it came through. Anyone can then use its controls.
    #[serde(default)]
    pub installed_by: Option<Id>,
    /// Set on the line that Discord itself posts about a public thread that has no message.
    #[serde(default)]
    pub announced_thread: Option<Id>,
    /// Who was notified when it was posted, also through a role or `@everyone`.
    pub pings: BTreeSet<Id>,
    pub posted_at: i64,
    pub edits: u32,
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Invocation {
    pub user: Id,
    /// As that user's client showed it.
    pub command: String,
}

/// A file on a message. Its bytes are in `Chat::files`.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Attachment {
    pub id: Id,
    pub filename: String,
    pub description: Option<String>,
    pub size: usize,
    /// In pixels, for a picture.
    pub width: Option<u32>,
    pub height: Option<u32>,
}

impl Message {
    /// Its buttons and menus, row after row.
    pub fn controls(&self) -> impl Iterator<Item = &Control> {
        self.rows.iter().flat_map(|row| &row.components)
    }

    /// Whether it is a deferred answer that has not been filled in.
    pub fn is_loading(&self) -> bool {
        self.flags & LOADING != 0
    }

    pub fn is_visible_to(&self, user: Id) -> bool {
        self.only_for.is_none_or(|owner| owner == user)
    }
}

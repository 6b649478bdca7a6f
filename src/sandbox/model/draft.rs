//! What the bot sends in order to post or edit a message.

use std::collections::BTreeMap;

use axum::body::Bytes;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::components::{Embed, Row};
use super::id::Id;
use super::mentions::AllowedMentions;

/// The body of a request that posts or edits. An edit leaves alone whatever is `None`.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Draft {
    #[serde(deserialize_with = "null_clears")]
    pub content: Option<String>,
    #[serde(deserialize_with = "null_clears")]
    pub embeds: Option<Vec<Embed>>,
    #[serde(deserialize_with = "null_clears")]
    pub components: Option<Vec<Row>>,
    #[serde(deserialize_with = "null_clears")]
    pub attachments: Option<Vec<ListedFile>>,
    pub flags: Option<u64>,
    pub allowed_mentions: Option<AllowedMentions>,
    pub nonce: Option<Value>,
    pub enforce_nonce: Option<bool>,
}

/// An entry of a draft's `attachments`: a file to keep, or the number of an upload.
#[derive(Debug, Deserialize)]
pub struct ListedFile {
    pub id: Id,
    pub filename: Option<String>,
    pub description: Option<String>,
}

/// The files of a multipart request, by the number in `files[N]`.
pub type Uploads = BTreeMap<Id, Upload>;

#[derive(Debug)]
pub struct Upload {
    pub filename: String,
    pub bytes: Bytes,
}

/// Reads an explicit `null` as an empty value, as opposed to a missing key.
fn null_clears<'de, D, T>(deserializer: D) -> Result<Option<T>, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de> + Default,
{
    Option::deserialize(deserializer).map(|value| Some(value.unwrap_or_default()))
}

/// Whether a file is a PNG, the only kind of picture that the sandbox knows.
pub fn is_png(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG")
}

//! Discord's refusals, with its status and error codes.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use serde_json::json;

pub type ApiResult<T> = Result<T, ApiError>;

/// A refused request.
#[derive(Clone, Debug)]
pub struct ApiError {
    pub status: u16,
    pub code: u32,
    pub message: String,
    /// Whether it is the bot's own mistake, which fails an end-to-end test.
    pub is_violation: bool,
}

/// The refusals that even a correct bot can meet, such as a channel that was deleted.
#[derive(Clone, Copy)]
pub enum Refusal {
    Unauthorized,
    UnknownChannel,
    UnknownGuild,
    UnknownMember,
    UnknownMessage,
    UnknownRole,
    UnknownUser,
    MissingAccess,
    MissingPermissions,
    DirectMessagesClosed,
    NoMutualGuild,
    ThreadArchived,
    ThreadExists,
    ThreadLocked,
    ThreadNameNotAllowed,
    TitleBlocked,
    MessageBlocked,
    UploadsLimited,
    ExplicitContent,
    EntryPointRemoved,
    UnknownEmoji,
    InvalidEmoji,
    EmojiNameTaken,
    TooManyEmoji,
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        let (status, code, message) = match refusal {
            Refusal::Unauthorized => (401, 0, "401: Unauthorized"),
            Refusal::UnknownChannel => (404, 10003, "Unknown Channel"),
            Refusal::UnknownGuild => (404, 10004, "Unknown Guild"),
            Refusal::UnknownMember => (404, 10007, "Unknown Member"),
            Refusal::UnknownMessage => (404, 10008, "Unknown Message"),
            Refusal::UnknownRole => (404, 10011, "Unknown Role"),
            Refusal::UnknownUser => (404, 10013, "Unknown User"),
            Refusal::MissingAccess => (403, 50001, "Missing Access"),
            Refusal::MissingPermissions => (403, 50013, "Missing Permissions"),
            Refusal::DirectMessagesClosed => (403, 50007, "Cannot send messages to this user"),
            Refusal::NoMutualGuild => (403, 50278, "No mutual guilds with this user"),
            Refusal::ThreadArchived => (400, 50083, "Thread is archived"),
            Refusal::ThreadExists => (400, 160_004, "This message already has a thread"),
            Refusal::ThreadLocked => (403, 160_005, "Thread is locked"),
            Refusal::ThreadNameNotAllowed => (
                400,
                50035,
                "Invalid Form Body: the name has words not allowed in Server Discovery",
            ),
            Refusal::TitleBlocked => (400, 200_001, "Title was blocked by automatic moderation"),
            Refusal::MessageBlocked => {
                (400, 200_000, "Message was blocked by automatic moderation")
            }
            Refusal::UploadsLimited => (
                403,
                400_001,
                "Access to file uploads has been limited for this guild",
            ),
            Refusal::ExplicitContent => (
                400,
                20009,
                "Explicit content cannot be sent to the desired recipient(s)",
            ),
            Refusal::EntryPointRemoved => (
                400,
                50240,
                "You cannot remove this app's Entry Point command in a bulk update",
            ),
            Refusal::UnknownEmoji => (404, 10014, "Unknown Emoji"),
            Refusal::InvalidEmoji => (400, 50035, "Invalid Form Body: Invalid emoji"),
            Refusal::EmojiNameTaken => (400, 50035, "Invalid Form Body: the emoji's name is taken"),
            Refusal::TooManyEmoji => (400, 30008, "Maximum number of emojis reached (2000)"),
        };
        Self::violation(status, code, message).excused(true)
    }
}

impl ApiError {
    pub fn violation(status: u16, code: u32, message: impl Into<String>) -> Self {
        Self {
            status,
            code,
            message: message.into(),
            is_violation: true,
        }
    }

    pub fn invalid(problem: impl std::fmt::Display) -> Self {
        Self::violation(400, 50035, format!("Invalid Form Body: {problem}"))
    }

    pub fn wrong_channel_type() -> Self {
        Self::violation(400, 50024, "Cannot execute action on this channel type")
    }

    pub fn too_large() -> Self {
        Self::violation(413, 40005, "Request entity too large")
    }

    /// If `excused`, the refusal does not count as the bot's mistake.
    pub fn excused(mut self, excused: bool) -> Self {
        self.is_violation &= !excused;
        self
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.status).unwrap_or(StatusCode::BAD_REQUEST);
        let body = json!({ "code": self.code, "message": self.message });
        (status, Extension(self), Json(body)).into_response()
    }
}

/// Refuses a body unless `holds`.
pub fn require(holds: bool, problem: impl std::fmt::Display) -> ApiResult<()> {
    if holds {
        Ok(())
    } else {
        Err(ApiError::invalid(problem))
    }
}

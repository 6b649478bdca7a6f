//! What Discord refuses, and the errors that it answers with.

mod access;
mod commands;
mod emoji;
mod error;
mod filters;
mod limits;
mod messages;
mod roles;
mod unavailable;

pub use self::commands::{check_choices, check_commands, is_locale};
pub use self::error::{ApiError, ApiResult, Refusal, require};
pub use self::limits::{CONTENT_CHARACTERS, FILE_BYTES, REQUEST_BYTES, check_length};
pub use self::messages::{check_allowed_mentions, check_message};
pub use self::unavailable::Unavailable;

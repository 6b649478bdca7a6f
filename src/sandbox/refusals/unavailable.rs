//! What Discord's client does not let a user do.

use super::limits::CONTENT_CHARACTERS;

/// Why Discord's client would not have let the user do it.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Unavailable {
    #[error("that user cannot use this channel")]
    NoAccess,
    #[error("that user is timed out on this server")]
    TimedOut,
    #[error("the thread is locked")]
    Locked,
    #[error("the bot is not on this server")]
    NoBot,
    #[error("/{0} is not offered to that user here")]
    NoCommand(String),
    #[error("the context menu does not offer {0:?} on that user here")]
    NoUserCommand(String),
    #[error("the option {0} is unknown, missing or has a value that it does not take")]
    BadOption(String),
    #[error("that user has no such button or menu to use")]
    NoControl,
    #[error("the menu does not offer that selection")]
    BadSelection,
    #[error("a message holds 1 to {CONTENT_CHARACTERS} characters")]
    BadLength,
}

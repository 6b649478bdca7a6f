//! The model of Discord: plain data, and the JSON that Discord sends for it.

mod access;
mod application;
mod channel;
mod chat;
mod commands;
mod components;
mod draft;
mod guild;
mod id;
mod interaction;
mod mentions;
mod message;
pub mod payloads;
mod permissions;

pub use self::access::{GUILD_INSTALL, USER_INSTALL};
pub use self::application::{Application, InstallSettings};
pub use self::channel::{Channel, ChannelKind};
pub use self::chat::{Chat, DefaultIds, TOKEN};
pub use self::commands::{
    BOOLEAN, CHANNEL, Choice, Command, CommandOption, ENTRY_POINT, GROUP, INTEGER, ROLE, Runnable,
    SLASH_COMMAND, STRING, SUBCOMMAND, Translations, USER, USER_COMMAND, Wording,
};
pub use self::components::{
    BUTTON, CHANNEL_MENU, Control, Embed, Emoji, LINK_STYLE, MenuOption, ROLE_MENU, Row,
    STRING_MENU, USER_MENU,
};
pub use self::draft::{Draft, Upload, Uploads, is_png};
pub use self::guild::{Guild, NameFilter, Quirk, Role, UploadFilter, User};
pub use self::id::Id;
pub use self::interaction::{Interaction, InteractionKind, TOKEN_LIFE};
pub use self::mentions::{AllowedMentions, MentionKind, mentioned_users};
pub use self::message::{Attachment, EPHEMERAL, Invocation, LOADING, Message, SILENT};
pub use self::permissions::Permission;

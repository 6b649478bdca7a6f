//! A small stand-in for Discord on loopback, and the web page that is its client.
//!
//! The real bot connects to it as it would to Discord. Each part uses only those above it:
//!
//! | Part | Job |
//! |---|---|
//! | `model` | Users, servers, channels, messages and commands, and their JSON |
//! | `refusals` | What Discord refuses, with its error codes |
//! | `state` | A running sandbox, and the changes that users and the bot make to it |
//! | `controls` | What a test can do to the sandbox and see of it |
//! | `rest`, `gateway`, `page` | The servers that the bot and the browser talk to |
//! | `guard`, `storage`, `server` | Keeping other sites out, saving the chat, and starting it all |

mod controls;
mod gateway;
mod guard;
mod model;
mod page;
mod refusals;
mod rest;
mod server;
mod state;
mod storage;

pub use self::model::{
    Attachment, Channel, ChannelKind, Chat, Choice, Command, CommandOption, Control, DefaultIds,
    Embed, Id, InstallSettings, Interaction, MenuOption, Message, NameFilter, Permission, Quirk,
    TOKEN, UploadFilter, User,
};
pub use self::refusals::Unavailable;
pub use self::state::{Action, Disconnection, Fault, HistoryEntry, Lag, Request, Sandbox};

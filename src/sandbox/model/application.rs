//! The bot's entry in Discord's developer portal.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::id::Id;

/// The settings and emoji of the application.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Application {
    pub install: InstallSettings,
    /// The name of each emoji. Its picture is in `Chat::files` under the same id.
    pub emoji: BTreeMap<Id, String>,
}

/// The portal's Installation page. The default is that of a new application.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct InstallSettings {
    /// Whether people can add the application to their own accounts.
    pub user_install: bool,
    /// Whether it can be added to servers.
    pub guild_install: bool,
    /// Whether "Add App" asks a server for the scope `bot`, beside `applications.commands`.
    pub adds_bot: bool,
    /// The permissions that "Add App" asks for.
    pub permissions: u64,
}

impl Default for InstallSettings {
    fn default() -> Self {
        Self {
            user_install: true,
            guild_install: true,
            adds_bot: false,
            permissions: 0,
        }
    }
}

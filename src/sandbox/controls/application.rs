//! What the host does in the developer portal, and the ways to install the application.

use serde_json::json;

use crate::sandbox::model::{Command, ENTRY_POINT, Id, InstallSettings, SLASH_COMMAND, Wording};
use crate::sandbox::state::Sandbox;

impl Sandbox {
    /// Changes the portal's Installation page.
    pub fn update_install_settings(&self, update: impl FnOnce(&mut InstallSettings)) {
        self.change(|state| update(&mut state.chat.application.install));
    }

    /// Adds a server, without channels, that has the commands through "Add App" but not the bot.
    /// [`Sandbox::join`] adds the bot later.
    pub fn add_guild_without_bot(&self, name: &str) -> Id {
        self.change(|state| {
            let chat = &mut state.chat;
            let id = chat.add_guild(name);
            chat.guilds.entry(id).and_modify(|guild| {
                guild.members.remove(&chat.ids.bot);
                guild.has_commands_without_bot = true;
            });
            id
        })
    }

    /// A user adds the application to their account, and so has its commands on every server.
    pub fn install_for_user(&self, user: Id) {
        self.update_user(user, |user| user.has_installed_app = true);
    }

    /// Switches Activities on, which creates the Entry Point command `launch`.
    pub fn add_entry_point_command(&self) {
        self.change(|state| {
            let command = Command {
                id: state.chat.next_id(),
                kind: Some(ENTRY_POINT),
                wording: Wording {
                    name: "launch".to_owned(),
                    description: "Launch an activity".to_owned(),
                    ..Wording::default()
                },
                other: [("handler".to_owned(), json!(2))].into_iter().collect(),
                ..Command::default()
            };
            state.chat.commands.push(command);
        });
    }

    /// The tappable mention of a registered command, such as `</duel start:123>`.
    pub fn command_mention(&self, path: &str) -> Option<String> {
        let name = path.split(' ').next()?;
        self.chat(|chat| {
            let mut commands = chat.commands.iter().filter(|it| it.kind() == SLASH_COMMAND);
            let command = commands.find(|it| it.wording.name == name)?;
            Some(format!("</{path}:{}>", command.id))
        })
    }

    /// The name of each of the application's emoji, oldest first.
    pub fn emoji_names(&self) -> Vec<String> {
        self.chat(|chat| chat.application.emoji.values().cloned().collect())
    }

    /// Refuses every new emoji as one too many, until [`Sandbox::clear_faults`].
    pub fn refuse_emoji_uploads(&self) {
        self.refuse("POST /applications/*/emojis", 400, 30008);
    }

    /// The host deletes every emoji in the portal, of which the bot is not told.
    pub fn delete_all_emoji(&self) {
        self.change(|state| state.chat.application.emoji.clear());
    }
}

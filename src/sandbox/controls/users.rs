//! What users do, and changes to their accounts and memberships.

use std::collections::BTreeSet;
use std::time::Duration;

use serde_json::json;

use crate::sandbox::model::{Chat, Id, Permission, Quirk, Role, User};
use crate::sandbox::refusals::Unavailable;
use crate::sandbox::state::{Action, GUILDS_INTENT, Sandbox};

impl Sandbox {
    /// Sends the bot an interaction, and returns its id.
    pub fn act(&self, user: Id, channel: Id, action: Action) -> Result<Id, Unavailable> {
        self.change(|state| state.act(user, channel, action))
    }

    /// Posts a user's own message, and returns its id.
    pub fn say(&self, user: Id, channel: Id, text: &str) -> Result<Id, Unavailable> {
        self.change(|state| state.say(user, channel, text))
    }

    /// Adds a person to every server.
    pub fn add_user(&self, name: &str) -> Id {
        self.change(|state| state.chat.add_user(name, false))
    }

    /// Adds a person who is on no server, and has added the application to their own account.
    pub fn add_outsider(&self, name: &str) -> Id {
        let id = self.add_user(name);
        self.change(|state| {
            for guild in state.chat.guilds.values_mut() {
                guild.members.remove(&id);
            }
        });
        self.update_user(id, |user| user.has_installed_app = true);
        id
    }

    /// While they are closed, the bot's direct messages to this user are refused with 50007.
    pub fn set_direct_messages_open(&self, user: Id, open: bool) {
        self.update_user(user, |user| user.accepts_direct_messages = open);
    }

    /// Changes a user's name, locale, openness to direct messages, or makes them a bot.
    pub fn update_user(&self, id: Id, update: impl FnOnce(&mut User)) {
        self.change(|state| state.chat.users.get_mut(&id).map(update));
    }

    /// From now on Discord describes this user in an unusual way.
    pub fn set_quirk(&self, user: Id, quirk: Quirk) {
        self.update_user(user, |user| user.quirk = Some(quirk));
    }

    /// The user's conversation with the bot.
    pub fn direct_channel(&self, user: Id) -> Id {
        self.change(|state| state.chat.direct_channel(user))
    }

    /// Like a role that is made on Discord, it is the lowest but for `@everyone`.
    pub fn add_role(&self, guild: Id, name: &str, permissions: &[Permission]) -> Id {
        let id = self.lock().chat.next_id();
        let role = Role {
            name: name.to_owned(),
            permissions: permissions.iter().fold(0, |mask, it| mask | it.bit()),
            position: 1,
            ..Role::default()
        };
        self.update_guild(guild, |guild| drop(guild.roles.insert(id, role)));
        id
    }

    /// A new role is mentionable until this says otherwise.
    pub fn set_mentionable(&self, guild: Id, role: Id, mentionable: bool) {
        self.update_guild(guild, |guild| {
            guild
                .roles
                .entry(role)
                .and_modify(|role| role.unmentionable = !mentionable);
        });
    }

    /// Gives the bot a role of its own with these permissions, as an invitation does. It stands
    /// above the roles that are made afterwards.
    pub fn add_bot_role(&self, guild: Id, permissions: &[Permission]) -> Id {
        let id = self.add_role(guild, "duelbot", permissions);
        self.update_role(guild, id, |role| role.managed = true);
        self.give_role(guild, self.ids().bot, id);
        id
    }

    /// Changes a role's permissions or its place in the hierarchy.
    pub fn update_role(&self, guild: Id, role: Id, update: impl FnOnce(&mut Role)) {
        self.update_guild(guild, |guild| {
            if let Some(role) = guild.roles.get_mut(&role) {
                update(role);
            }
        });
    }

    pub fn give_role(&self, guild: Id, user: Id, role: Id) {
        self.update_guild(guild, |guild| {
            guild.members.entry(user).or_default().insert(role);
        });
    }

    pub fn set_nickname(&self, guild: Id, user: Id, nickname: &str) {
        self.update_guild(guild, |guild| {
            guild.nicknames.insert(user, nickname.to_owned());
        });
    }

    /// A moderator times a member out, who can then only read. `Duration::ZERO` ends it early.
    /// The bot is not told, since that event needs a privileged intent.
    pub fn time_out(&self, guild: Id, user: Id, duration: Duration) {
        let end = self.chat(Chat::now) + duration.as_secs().cast_signed();
        self.update_guild(guild, |guild| {
            guild.timeouts.insert(user, end);
        });
    }

    /// A member leaves, or the bot is removed.
    pub fn leave(&self, guild: Id, user: Id) {
        if user == self.ids().bot {
            let data = json!({ "id": guild });
            self.change(|state| state.announce(Some(guild), GUILDS_INTENT, "GUILD_DELETE", &data));
        }
        self.update_guild(guild, |guild| drop(guild.members.remove(&user)));
    }

    /// A member comes back, or the bot is added again.
    pub fn join(&self, guild: Id, user: Id) {
        self.update_guild(guild, |it| drop(it.members.insert(user, BTreeSet::new())));
        if user == self.ids().bot {
            self.change(|state| state.announce_guild(guild));
        }
    }
}

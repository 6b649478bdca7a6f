//! The further people and servers that a visitor needs in order to try play across servers.

use crate::sandbox::model::{ChannelKind, Id, Permission};
use crate::sandbox::state::Sandbox;

impl Sandbox {
    /// Adds two servers and three people to a chat that has only its first server.
    pub fn populate(&self) {
        if self.chat(|chat| chat.guilds.len() > 1) {
            return;
        }
        let ids = self.ids();
        let [alice, bartek] = ids.players;
        let [ewa, filip, gosia] = ["Ewa", "Filip", "Gosia"].map(|name| self.add_user(name));

        let club = self.add_guild("Game Club");
        self.add_channel(club, ChannelKind::Text, "games");
        let without_bot = self.add_guild("Old Friends");
        self.add_channel(without_bot, ChannelKind::Text, "chat");
        let absent: [(Id, &[Id]); 3] = [
            (ids.guild, &[ewa, filip, gosia]),
            (club, &[alice, ids.spectator, gosia]),
            (without_bot, &[ids.bot, bartek, ids.spectator, ewa, filip]),
        ];
        for (guild, users) in absent {
            users.iter().for_each(|&user| self.leave(guild, user));
        }

        for user in [alice, gosia] {
            self.install_for_user(user);
        }
        for user in [ewa, filip, gosia] {
            self.direct_channel(user);
        }
        self.add_group_chat(&[alice, gosia]);

        let duelists = self.add_role(ids.guild, "Duelists", &[]);
        for user in [alice, bartek, ids.spectator] {
            self.give_role(ids.guild, user, duelists);
        }
        let moderators = self.add_role(ids.guild, "Moderators", &[]);
        self.set_mentionable(ids.guild, moderators, false);
        self.add_bot_role(ids.guild, &[Permission::ManageRoles]);
        self.add_role(ids.guild, "Champion", &[]);
    }
}

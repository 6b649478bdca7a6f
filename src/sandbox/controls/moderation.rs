//! A server's filters for words and uploads.

use crate::sandbox::model::{Id, NameFilter, UploadFilter};
use crate::sandbox::state::Sandbox;

impl Sandbox {
    /// Refuses thread names that hold this word, in any letter case. An empty word fits every name.
    pub fn ban_in_thread_names(&self, guild: Id, word: &str, filter: NameFilter) {
        self.update_guild(guild, |guild| {
            guild
                .banned_in_thread_names
                .insert(word.to_lowercase(), filter);
        });
    }

    /// AutoMod blocks the bot's channel messages whose content holds this word, in any letter case.
    pub fn ban_in_messages(&self, guild: Id, word: &str) {
        self.update_guild(guild, |guild| {
            guild.banned_in_messages.insert(word.to_lowercase());
        });
    }

    /// Refuses uploads on a server, in private answers too, until this is called with `None`.
    pub fn filter_uploads(&self, guild: Id, filter: Option<UploadFilter>) {
        self.update_guild(guild, |guild| guild.upload_filter = filter);
    }
}

//! Where the bot may read, post and edit.

use super::error::{ApiError, ApiResult, Refusal};
use crate::sandbox::model::{Channel, ChannelKind, Chat, Draft, Id, Message, Permission, Uploads};

impl Chat {
    /// The channel, if it exists and the bot can see it.
    pub(crate) fn visible_channel(&self, id: Id) -> ApiResult<&Channel> {
        let channel = self.channels.get(&id).ok_or(Refusal::UnknownChannel)?;
        if self.may(self.ids.bot, Permission::ViewChannel, channel) {
            Ok(channel)
        } else {
            Err(Refusal::MissingAccess.into())
        }
    }

    pub(crate) fn require_permission(
        &self,
        permission: Permission,
        channel: &Channel,
    ) -> ApiResult<()> {
        if self.may(self.ids.bot, permission, channel) {
            Ok(())
        } else {
            Err(Refusal::MissingPermissions.into())
        }
    }

    pub(crate) fn check_may_post(&self, channel: &Channel) -> ApiResult<()> {
        if channel.kind == ChannelKind::Forum {
            let problem = "Cannot send messages in a forum channel";
            return Err(ApiError::violation(400, 40058, problem));
        }
        if channel.kind == ChannelKind::Direct
            && let Some(user) = channel.owner.and_then(|id| self.users.get(&id))
        {
            if !self.shares_a_guild_with_bot(user.id) {
                return Err(Refusal::NoMutualGuild.into());
            }
            if !user.accepts_direct_messages || user.bot {
                return Err(Refusal::DirectMessagesClosed.into());
            }
        }
        self.require_permission(Permission::to_post_in(channel), channel)
    }

    /// Checks what posting and editing both need.
    pub(crate) fn check_may_write(
        &self,
        channel: &Channel,
        draft: &Draft,
        uploads: &Uploads,
    ) -> ApiResult<()> {
        if !self.may_enter(self.ids.bot, channel) {
            return Err(Refusal::MissingAccess.into());
        }
        if let (Some(guild), Some(content)) = (self.guild_of(channel), &draft.content) {
            guild.filter_content(content)?;
        }
        if channel.locked && !self.may(self.ids.bot, Permission::ManageThreads, channel) {
            return Err(Refusal::ThreadLocked.into());
        }
        if draft.embeds.as_ref().is_some_and(|it| !it.is_empty()) {
            self.require_permission(Permission::EmbedLinks, channel)?;
        }
        if !uploads.is_empty() {
            self.require_permission(Permission::AttachFiles, channel)?;
        }
        Ok(())
    }

    /// A public message in a channel that the bot can see.
    pub(crate) fn public_message(&self, channel: Id, id: Id) -> ApiResult<&Message> {
        self.visible_channel(channel)?;
        let message = self.messages.get(&id).filter(|it| it.channel == channel);
        let message = message.ok_or(Refusal::UnknownMessage)?;
        if message.only_for.is_some() {
            let problem = "Unknown Message: an ephemeral one is reached only through its token";
            return Err(ApiError::violation(404, 10008, problem));
        }
        Ok(message)
    }

    pub(crate) fn check_own_message(&self, channel: Id, id: Id) -> ApiResult<()> {
        if self.public_message(channel, id)?.author == self.ids.bot {
            Ok(())
        } else {
            let problem = "The message was authored by another user";
            Err(ApiError::violation(403, 50005, problem))
        }
    }
}

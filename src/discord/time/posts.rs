//! Sends reminders.

use super::reminder::reminder;
use crate::discord::Bot;
use crate::discord::api::{Failure, code};
use crate::discord::publish::{Publish, post_new};
use crate::ids::{ChannelId, GuildId, PlayerId};
use crate::service::Duel;
use crate::service::publishing::{Delivery, PostContext};
use crate::service::time::{ChannelReminder, DirectReminder};

impl Publish for ChannelReminder {
    async fn send(&self, bot: &Bot, context: &PostContext) -> Result<Delivery, Failure> {
        let Some(first) = self.0.first() else {
            return Ok(Delivery::Done);
        };
        if has_left(bot, first.location.guild, first.player(first.turn).id).await {
            return Ok(Delivery::PlayerLeft);
        }
        remind(bot, context, first.location.channel, &self.0).await
    }
}

impl Publish for DirectReminder {
    async fn send(&self, bot: &Bot, context: &PostContext) -> Result<Delivery, Failure> {
        let channel = bot
            .api
            .direct_channel(PlayerId(context.row.key.subject))
            .await?;
        remind(bot, context, channel, &self.0).await
    }
}

/// The same player is on turn in all of the games.
async fn remind(
    bot: &Bot,
    context: &PostContext,
    channel: ChannelId,
    games: &[Duel],
) -> Result<Delivery, Failure> {
    if let Some(first) = games.first() {
        let message = reminder(first.player(first.turn), games, context.read_at);
        post_new(bot, &context.row, channel, &message).await?;
    }
    Ok(Delivery::Done)
}

/// Without a privileged intent, asking is the only way to learn that someone has left.
async fn has_left(bot: &Bot, guild: GuildId, player: PlayerId) -> bool {
    let is_unknown = |failure: Failure| failure.is(code::UNKNOWN_MEMBER);
    guild != GuildId::NONE && bot.api.member(guild, player).await.is_err_and(is_unknown)
}

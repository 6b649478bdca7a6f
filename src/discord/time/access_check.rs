//! Finds out whether a player whose time is about to run out can use their game's channel, and
//! tells them by direct message if they cannot.

use serenity::all::{ButtonStyle, ChannelType, Permissions};

use super::lines::locale_of_seat;
use crate::clock::Time;
use crate::discord::Bot;
use crate::discord::api::{Failure, code};
use crate::discord::interaction::permissions;
use crate::discord::publish::{Publish, post_new};
use crate::discord::table::TableButton;
use crate::discord::text::{Message, button, escape, wording};
use crate::i18n::t;
use crate::service::Duel;
use crate::service::game::BoardLocation;
use crate::service::publishing::{Delivery, PostContext};
use crate::service::time::AccessCheck;

impl Publish for AccessCheck {
    async fn send(&self, bot: &Bot, context: &PostContext) -> Result<Delivery, Failure> {
        let duel = &self.duel;
        // Whoever closes their direct messages cannot be told in any other way.
        if !self.is_awaited || duel.location.is_direct_message() {
            return Ok(Delivery::Done);
        }
        match can_use_channel(bot, duel, context.read_at).await {
            Ok(true) => Ok(Delivery::Done),
            Err(failure) if failure.is(code::UNKNOWN_MEMBER) && !duel.is_across_servers() => {
                Ok(Delivery::PlayerLeft)
            }
            // Any other refusal means that the channel is gone, or is hidden from the bot.
            Ok(false) | Err(Failure::Refused { .. }) => {
                let channel = bot.api.direct_channel(duel.player(duel.turn).id).await?;
                let posted = post_new(bot, &context.row, channel, &direct_message(duel)).await;
                posted.map(Delivery::NewMessage)
            }
            Err(failure) => Err(failure),
        }
    }
}

/// Whether the player on turn can see the game's channel and tap buttons in it.
async fn can_use_channel(bot: &Bot, duel: &Duel, now: Time) -> Result<bool, Failure> {
    if duel.location == BoardLocation::NOWHERE {
        return Ok(false);
    }
    let (guild, player) = (duel.location.guild, duel.player(duel.turn).id);
    let member = bot.api.member(guild, player).await?;
    let timeout_ends = member.communication_disabled_until;
    if timeout_ends.is_some_and(|end| Time(end.unix_timestamp()) > now) {
        return Ok(false);
    }
    let mut channel = bot.api.channel(duel.location.channel).await?;
    if channel.is_locked() {
        return Ok(false);
    }
    if let Some(parent) = duel.location.parent {
        // A thread has no permissions of its own.
        channel = bot.api.channel(parent).await?;
    }
    let needed = match channel.kind {
        ChannelType::Voice | ChannelType::Stage => Permissions::VIEW_CHANNEL | Permissions::CONNECT,
        _ => Permissions::VIEW_CHANNEL,
    };
    let server = bot.api.guild(guild).await?;
    let granted = permissions::in_channel(&channel, (guild, player), &member, &server.roles);
    Ok(i64::from(server.owner_id) == player.0 || granted.contains(needed))
}

fn direct_message(duel: &Duel) -> Message {
    let locale = locale_of_seat(duel, duel.turn);
    let opponent = escape(&wording::name(duel.player(duel.turn.other()), locale));
    let link = wording::location(duel, locale);
    let pace = wording::pace(duel.timer.pace(), locale);
    let text = if duel.is_across_servers() {
        t!(
            locale,
            "own-board-out-of-reach",
            opponent = opponent,
            pace = pace
        )
    } else {
        t!(
            locale,
            "access-direct-message",
            opponent = opponent,
            link = link,
            pace = pace
        )
    };
    let open = button(TableButton::Hand(duel.id), t!(locale, "access-play-here"));
    Message::text(text).buttons([open.style(ButtonStyle::Primary)])
}

//! `/duel seats`: the open seats of a server, in the channels that the caller can see.

use std::collections::HashSet;

use serenity::all::ChannelType;

use crate::discord::api::Failure;
use crate::discord::interaction::{Interaction, permissions};
use crate::discord::invitations::invitation_terms;
use crate::discord::text::{Message, escape, titled_embed, wording};
use crate::i18n::{Locale, t};
use crate::ids::ChannelId;
use crate::service::invitations::InvitationDetails;
use crate::service::{self, Result};

/// As many as always fit in one embed.
const MOST_LISTED: usize = 12;

pub async fn list(interaction: &Interaction) -> Result<Message> {
    let (locale, caller) = (interaction.locale, &interaction.caller);
    let seats = service::invitations::open_seats(interaction.service(), caller).await?;
    let visible = visible_seats(interaction, seats).await;
    let visible = visible.map_err(anyhow::Error::from)?;
    if visible.is_empty() {
        return Ok(Message::text(t!(locale, "seats-none")));
    }
    let listed = visible.iter().take(MOST_LISTED);
    let mut lines = Vec::from_iter(listed.map(|seat| line(seat, locale)));
    if visible.len() > MOST_LISTED {
        lines.push(t!(locale, "seats-more"));
    }
    let paragraphs = [lines.join("\n"), t!(locale, "seats-how")];
    Ok(Message::default().embed(titled_embed(t!(locale, "seats-title"), paragraphs, [])))
}

fn line(seat: &InvitationDetails, locale: Locale) -> String {
    let invitation = &seat.invitation;
    t!(
        locale,
        "seats-line",
        link = wording::invitation_location(seat, locale),
        name = escape(&wording::name(&seat.challenger, locale)),
        terms = invitation_terms(invitation, locale),
    )
}

/// It stops at one more than can be listed, as each thread costs a request.
async fn visible_seats(
    interaction: &Interaction,
    mut seats: Vec<InvitationDetails>,
) -> std::result::Result<Vec<InvitationDetails>, Failure> {
    let here = interaction.caller.location.channel;
    let is_here = |seat: &InvitationDetails| seat.invitation.location.channel == here;
    if seats.iter().all(is_here) || !interaction.is_bot_on_server() {
        seats.retain(is_here);
        return Ok(seats);
    }
    let channels = visible_channels(interaction).await?;
    let mut visible = Vec::new();
    for seat in seats {
        let location = seat.invitation.location;
        let is_visible = match location.parent {
            _ if is_here(&seat) => true,
            None => channels.contains(&location.channel),
            Some(parent) => {
                channels.contains(&parent) && is_public_thread(interaction, location.channel).await
            }
        };
        visible.extend(is_visible.then_some(seat));
        if visible.len() > MOST_LISTED {
            break;
        }
    }
    Ok(visible)
}

async fn visible_channels(
    interaction: &Interaction,
) -> std::result::Result<HashSet<ChannelId>, Failure> {
    let (api, caller) = (&interaction.bot.api, &interaction.caller);
    let (guild, user) = (caller.location.guild, caller.user.id);
    let (member, roles, channels) = tokio::try_join!(
        api.member(guild, user),
        api.roles(guild),
        api.channels(guild)
    )?;
    let visible = channels
        .iter()
        .filter(|it| permissions::in_channel(it, (guild, user), &member, &roles).view_channel());
    Ok(visible.map(|channel| channel.id()).collect())
}

/// A thread that Discord will not describe is deleted or hidden from the bot, so nobody could start
/// a game in it.
async fn is_public_thread(interaction: &Interaction, thread: ChannelId) -> bool {
    let thread = interaction.bot.api.channel(thread).await;
    thread.is_ok_and(|thread| thread.kind != ChannelType::PrivateThread)
}

//! Sends the posts with which a game begins or moves, and opens its thread.

use super::invitation::invitation;
use super::messages::{moved, opening, thread_name};
use super::rematch_offer::rematch_offer;
use crate::discord::Bot;
use crate::discord::api::{Failure, Reason};
use crate::discord::publish::{Publish, show};
use crate::discord::text::wording;
use crate::i18n::t;
use crate::ids::ChannelId;
use crate::service::game::{GameThread, MovedNotice};
use crate::service::invitations::Opening;
use crate::service::publishing::{Delivery, PostContext};
use crate::service::{Duel, OutboxRow};

impl Publish for Opening {
    async fn send(&self, bot: &Bot, context: &PostContext) -> Result<Delivery, Failure> {
        let message = match self {
            Opening::Invitation(details) => invitation(context, details),
            Opening::RematchOffer { details, reader } => rematch_offer(context, details, *reader),
            Opening::Started(duel) => opening(context, duel),
        };
        show(bot, &context.row, &message).await
    }
}

impl Publish for MovedNotice {
    async fn send(&self, bot: &Bot, context: &PostContext) -> Result<Delivery, Failure> {
        show(bot, &context.row, &moved(context, &self.0)).await
    }
}

impl Publish for GameThread {
    async fn send(&self, bot: &Bot, context: &PostContext) -> Result<Delivery, Failure> {
        let thread = match open_thread(bot, context, &self.duel).await {
            Err(failure) if self.may_use_channel && refuses_only_threads(&failure) => {
                return Ok(Delivery::NoThread);
            }
            opened => opened?,
        };
        for player in self
            .duel
            .players
            .iter()
            .filter(|it| it.id.is_user() && !it.is_elsewhere)
        {
            // This only puts the thread in their channel list; their pings lead there anyway.
            bot.api.add_to_thread(thread, player.id).await.ok();
        }
        Ok(Delivery::NewThread(thread))
    }
}

/// Names the thread after the players or, if the server's filters refuse that, after the game.
async fn open_thread(bot: &Bot, context: &PostContext, duel: &Duel) -> Result<ChannelId, Failure> {
    let row = &context.row;
    let locale = wording::shared_locale(duel, context.language.as_deref());
    let (name, neutral) = (
        thread_name(context, duel),
        t!(locale, "neutral-thread-name"),
    );
    // A message can have only one thread. Without one, an earlier try must be looked for.
    let may_have_tried = row.failures > 0 || row.marked_at <= bot.started_at;
    let mut earlier = None;
    if row.message.is_none() && may_have_tried {
        let (address, own_user) = ((row.guild, row.channel), bot.membership.user());
        earlier = bot
            .api
            .empty_thread(address, own_user, &[&name, &neutral])
            .await?;
    }
    let thread = match earlier {
        Some(thread) => thread,
        None => match open_named(bot, row, &name).await {
            Err(failure) if failure.is_for(Reason::Content) => {
                open_named(bot, row, &neutral).await?
            }
            opened => opened?,
        },
    };
    if row.message.is_none()
        && let Err(failure) = bot.api.delete_line_about(thread, row.channel).await
    {
        tracing::warn!("Discord's line about a new thread stays in its channel: {failure}");
    }
    Ok(thread)
}

async fn open_named(bot: &Bot, row: &OutboxRow, name: &str) -> Result<ChannelId, Failure> {
    match &row.message {
        Some(notice) => bot.api.open_thread(notice.channel, notice.id, name).await,
        None => bot.api.open_thread_without_message(row.channel, name).await,
    }
}

fn refuses_only_threads(failure: &Failure) -> bool {
    failure.is_for(Reason::Content) || failure.is_for(Reason::TooManyThreads)
}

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
use crate::service::{Duel, PostedMessage};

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
        let Some(opening) = &context.row.message else {
            return Ok(Delivery::Done);
        };
        let thread = match open_thread(bot, context, &self.duel, opening).await {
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
async fn open_thread(
    bot: &Bot,
    context: &PostContext,
    duel: &Duel,
    opening: &PostedMessage,
) -> Result<ChannelId, Failure> {
    let (channel, message) = (opening.channel, opening.id);
    let name = thread_name(context, duel);
    match bot.api.open_thread(channel, message, &name).await {
        Err(failure) if failure.is_for(Reason::Content) => {
            let locale = wording::shared_locale(duel, context.language.as_deref());
            let name = t!(locale, "neutral-thread-name");
            bot.api.open_thread(channel, message, &name).await
        }
        opened => opened,
    }
}

fn refuses_only_threads(failure: &Failure) -> bool {
    failure.is_for(Reason::Content) || failure.is_for(Reason::TooManyThreads)
}

//! Sends the posts with which a game begins or moves, and opens its thread.

use super::messages::{invitation, moved, opening, thread_name};
use crate::discord::Bot;
use crate::discord::api::Failure;
use crate::discord::publish::{Publish, show};
use crate::service::game::{GameThread, MovedNotice};
use crate::service::invitations::Opening;
use crate::service::publishing::{Delivery, PostContext};

impl Publish for Opening {
    async fn send(&self, bot: &Bot, context: &PostContext) -> Result<Delivery, Failure> {
        let message = match self {
            Opening::Invitation(it) => invitation(
                context,
                &it.invitation,
                &it.challenger,
                it.opponent.as_ref(),
            ),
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
        let (GameThread(duel), Some(opening)) = (self, &context.row.message) else {
            return Ok(Delivery::Done);
        };
        let name = thread_name(context, duel);
        let thread = bot
            .api
            .open_thread(opening.channel, opening.id, &name)
            .await?;
        for player in duel.players.iter().filter(|player| player.id.is_user()) {
            // This only lists the thread for them; their pings lead there anyway.
            bot.api.add_to_thread(thread, player.id).await.ok();
        }
        Ok(Delivery::NewThread(thread))
    }
}

//! Sends the queue's messages to a seeker.

use super::panel::confirmation;
use crate::discord::Bot;
use crate::discord::api::{Failure, Reason};
use crate::discord::publish::{Publish, delete, post_new, show};
use crate::discord::text::{Message, mention, wording};
use crate::i18n::t;
use crate::service::Reminders;
use crate::service::publishing::{Delivery, PostContext};
use crate::service::queue::{ConfirmationRequest, SeekNotice, SeekState};

impl Publish for ConfirmationRequest {
    async fn send(&self, bot: &Bot, context: &PostContext) -> Result<Delivery, Failure> {
        let row = &context.row;
        let ConfirmationRequest::Open(open, player) = self else {
            return delete(bot, row).await;
        };
        if row.needs_new_message {
            delete(bot, row).await?;
        }
        let is_pinged = row.ping.is_some() && open.seek.state == SeekState::Asked;
        let message = confirmation(open, wording::locale_of(player).unwrap_or_default())
            .with_first_line(&mention(player.id))
            .pinging(is_pinged.then_some(player.id));
        show(bot, row, &message).await
    }
}

impl Publish for SeekNotice {
    async fn send(&self, bot: &Bot, context: &PostContext) -> Result<Delivery, Failure> {
        let locale = wording::locale_of(&self.player).unwrap_or_default();
        let player = mention(self.player.id);
        let text = match self.seek.state {
            SeekState::Waiting => t!(locale, "queue-waiting-again", player = player),
            SeekState::Missed => t!(locale, "queue-missed", player = player),
            SeekState::Expired => t!(locale, "queue-expired", player = player),
            SeekState::Removed => t!(locale, "queue-removed", player = player),
            // Something newer has happened since this notice was asked for.
            SeekState::Asked | SeekState::Confirmed | SeekState::Started | SeekState::Cancelled => {
                return Ok(Delivery::Done);
            }
        };
        let message = Message::text(text).pinging(context.row.ping.map(|_| self.player.id));
        match show(bot, &context.row, &message).await {
            Err(failure) if is_out_of_reach(&failure) && may_tell_directly(self) => {
                let channel = bot.api.direct_channel(self.player.id).await?;
                post_new(bot, &context.row, channel, &message).await?;
                Ok(Delivery::Done)
            }
            sent => sent,
        }
    }
}

fn is_out_of_reach(failure: &Failure) -> bool {
    matches!(
        failure.reason(),
        Some(Reason::NoAccess | Reason::ThreadLocked | Reason::ChannelGone | Reason::ServerGone)
    )
}

/// Someone who has left the queue must learn of it, or they would go on waiting.
fn may_tell_directly(SeekNotice { seek, player }: &SeekNotice) -> bool {
    !seek.state.is_open()
        && !seek.board.is_direct_message()
        && player.preferences.reminders != Reminders::Off
}

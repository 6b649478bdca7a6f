//! What follows when a post has failed in every form.

use crate::clock::Span;
use crate::discord::Bot;
use crate::discord::api::{Failure, Reason, code};
use crate::discord::text::{Message, channel_link, explain_obstacle};
use crate::i18n::t;
use crate::service::OutboxRow;
use crate::service::publishing::{DeliveryFailure, Obstacle};

pub fn classify(failure: &Failure) -> DeliveryFailure {
    use DeliveryFailure::{Permanent, Postponed, Temporary};
    let outcome = match (failure, failure.reason()) {
        (Failure::Temporary { wait, .. }, _) => Temporary(Span(wait.as_secs_f64().ceil() as i64)),
        // With a rejected token the bot is about to stop, and the post will work with a new one.
        (_, None | Some(Reason::Busy)) => Temporary(Span::ZERO),
        (_, Some(Reason::Suspended)) => Postponed(Obstacle::Suspended),
        (_, Some(Reason::TooManyThreads)) => Postponed(Obstacle::TooManyThreads),
        _ if failure.is(code::DIRECT_MESSAGES_CLOSED) || failure.is(code::NO_SHARED_SERVER) => {
            Permanent(Obstacle::DirectMessagesClosed)
        }
        (_, Some(Reason::NoAccess)) => Permanent(Obstacle::NoAccess),
        (_, Some(Reason::ThreadLocked)) => Permanent(Obstacle::Locked),
        (_, Some(Reason::ChannelGone)) => Permanent(Obstacle::ChannelGone),
        (_, Some(Reason::ServerGone)) => Permanent(Obstacle::ServerGone),
        (_, Some(Reason::Content | Reason::Upload)) => Permanent(Obstacle::Filtered),
        (_, Some(Reason::InteractionGone | Reason::Other)) => Permanent(Obstacle::Other),
    };
    match outcome {
        Permanent(_) => {
            tracing::warn!("a post is not tried again until something changes: {failure}")
        }
        Temporary(_) | Postponed(_) => tracing::warn!("a post will be tried again: {failure}"),
    }
    outcome
}

/// Whoever last used the bot in the post's channel may just have been told that the post is on its
/// way. If they can still be answered, they learn why it has not come.
pub async fn tell_recent_caller(bot: &Bot, row: &OutboxRow, failure: DeliveryFailure) {
    let Some(obstacle) = failure.obstacle().filter(|_| row.is_urgent) else {
        return;
    };
    let Some(caller) = bot.recent_callers.take(row.channel, bot.service.now()) else {
        return;
    };
    let locale = caller.locale;
    let cause = explain_obstacle(obstacle, &channel_link(row.channel), locale);
    let notice = Message::text(t!(locale, "post-refused", cause = cause));
    caller.answered.cancelled().await;
    // A failure has been logged, and a game's players will also get a direct message.
    bot.api.follow_up(&caller.target, &notice).await.ok();
}

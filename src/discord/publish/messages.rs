//! The ways to bring a post's message up to date, which the kinds of post share.

use crate::discord::Bot;
use crate::discord::api::{Failure, code};
use crate::discord::text::Message;
use crate::ids::{ChannelId, MessageId};
use crate::service::OutboxRow;
use crate::service::publishing::Delivery;

/// Edits the row's message if that is enough and possible, and otherwise posts a new one.
pub async fn show(bot: &Bot, row: &OutboxRow, message: &Message) -> Result<Delivery, Failure> {
    let editable = row
        .message
        .as_ref()
        .filter(|old| old.channel == row.channel && !row.needs_new_message);
    if let Some(old) = editable {
        match bot.api.edit(old.channel, old.id, message).await {
            Err(failure) if failure.needs_new_message() => {}
            outcome => return outcome.map(|()| Delivery::Done),
        }
    }
    let posted = post_new(bot, row, row.channel, message).await;
    posted.map(Delivery::NewMessage)
}

/// Posts with a nonce, so that Discord drops a repeat of the same revision.
pub async fn post_new(
    bot: &Bot,
    row: &OutboxRow,
    channel: ChannelId,
    message: &Message,
) -> Result<MessageId, Failure> {
    let nonce = format!("{}-{}", row.id, row.revision);
    bot.api.post(channel, message, &nonce).await
}

/// Deletes the row's message.
pub async fn delete(bot: &Bot, row: &OutboxRow) -> Result<Delivery, Failure> {
    match &row.message {
        Some(old) => ignore_if_gone(bot.api.delete(old.channel, old.id).await),
        None => Ok(Delivery::Done),
    }
}

/// A message that someone has deleted needs no tidying.
pub fn ignore_if_gone(outcome: Result<(), Failure>) -> Result<Delivery, Failure> {
    match outcome {
        Err(failure) if !failure.is(code::UNKNOWN_MESSAGE) => Err(failure),
        _ => Ok(Delivery::Done),
    }
}

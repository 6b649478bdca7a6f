//! The ways to bring a post's message up to date, which the kinds of post share.

use std::borrow::Cow;

use crate::discord::Bot;
use crate::discord::api::{Failure, Reason, code};
use crate::discord::text::Message;
use crate::ids::{ChannelId, MessageId};
use crate::service::publishing::Delivery;
use crate::service::{OutboxRow, PostedMessage};

/// Edits the row's message if that is enough and possible, and otherwise posts a new one. An archived
/// thread is reopened for the edit, and archived again.
pub async fn show(bot: &Bot, row: &OutboxRow, message: &Message) -> Result<Delivery, Failure> {
    let Some(old) = editable(row) else {
        return post_here(bot, row, message).await;
    };
    let edited = match send(bot, Destination::Edit(old), message).await {
        Err(failure) if failure.is(code::THREAD_ARCHIVED) => {
            edit_in_archived_thread(bot, old, message).await
        }
        outcome => outcome.map(drop),
    };
    post_if_edit_failed(bot, row, message, edited).await
}

/// As [`show`], for a message that players need in order to play. In an archived thread it is posted
/// anew, which reopens the thread and leaves it open.
pub async fn edit_or_post(
    bot: &Bot,
    row: &OutboxRow,
    message: &Message,
) -> Result<Delivery, Failure> {
    let Some(old) = editable(row) else {
        return post_here(bot, row, message).await;
    };
    let edited = send(bot, Destination::Edit(old), message).await.map(drop);
    post_if_edit_failed(bot, row, message, edited).await
}

/// Posts with a nonce, so that Discord drops a repeat of the same revision.
pub async fn post_new(
    bot: &Bot,
    row: &OutboxRow,
    channel: ChannelId,
    message: &Message,
) -> Result<MessageId, Failure> {
    let nonce = format!("{}-{}", row.id, row.revision);
    send(bot, Destination::New(channel, &nonce), message).await
}

fn editable(row: &OutboxRow) -> Option<&PostedMessage> {
    let old = row.message.as_ref()?;
    (old.channel == row.channel && !row.needs_new_message).then_some(old)
}

async fn post_here(bot: &Bot, row: &OutboxRow, message: &Message) -> Result<Delivery, Failure> {
    let posted = post_new(bot, row, row.channel, message).await;
    posted.map(Delivery::NewMessage)
}

async fn post_if_edit_failed(
    bot: &Bot,
    row: &OutboxRow,
    message: &Message,
    edited: Result<(), Failure>,
) -> Result<Delivery, Failure> {
    match edited {
        Err(failure) if failure.needs_new_message() => post_here(bot, row, message).await,
        outcome => outcome.map(|()| Delivery::Done),
    }
}

/// After a refused edit the thread is left open. Archiving it would send an event, which would
/// give the parked post another try, without end.
async fn edit_in_archived_thread(
    bot: &Bot,
    old: &PostedMessage,
    message: &Message,
) -> Result<(), Failure> {
    let thread = bot.api.set_archived(old.channel, false).await?;
    send(bot, Destination::Edit(old), message).await?;
    if thread.was_opened_by(bot.membership.user()) {
        // If this fails, Discord itself archives the thread after a week.
        bot.api.set_archived(old.channel, true).await.ok();
    }
    Ok(())
}

#[derive(Clone, Copy)]
enum Destination<'a> {
    Edit(&'a PostedMessage),
    /// With the nonce.
    New(ChannelId, &'a str),
}

/// If Discord refuses the message's words, it is sent without its text, and then without its embeds
/// too. Its pings and buttons always stay.
async fn send(bot: &Bot, to: Destination<'_>, message: &Message) -> Result<MessageId, Failure> {
    let simplifications: [fn(Message) -> Message; 2] =
        [Message::with_neutral_text, Message::without_embeds];
    let (mut message, mut simplifications) = (Cow::Borrowed(message), simplifications.into_iter());
    loop {
        let sent = match to {
            Destination::Edit(old) => {
                let edited = bot.api.edit(old.channel, old.id, &message).await;
                edited.map(|()| old.id)
            }
            Destination::New(channel, nonce) => bot.api.post(channel, &message, nonce).await,
        };
        match (sent, simplifications.next()) {
            (Err(failure), Some(simplify)) if failure.is_for(Reason::Content) => {
                if failure.is(code::INVALID_BODY) {
                    tracing::error!("a faulty post is sent in a simpler form: {failure}");
                }
                message = Cow::Owned(simplify(message.into_owned()));
            }
            (sent, _) => return sent,
        }
    }
}

/// Deletes the row's message.
pub async fn delete(bot: &Bot, row: &OutboxRow) -> Result<Delivery, Failure> {
    match &row.message {
        Some(old) => ignore_if_gone(bot.api.delete(old.channel, old.id).await),
        None => Ok(Delivery::Done),
    }
}

/// Counts the deletion or shortening of an old message as done if someone has deleted it already.
pub fn ignore_if_gone(outcome: Result<(), Failure>) -> Result<Delivery, Failure> {
    match outcome {
        Err(failure) if !failure.is(code::UNKNOWN_MESSAGE) => Err(failure),
        _ => Ok(Delivery::Done),
    }
}

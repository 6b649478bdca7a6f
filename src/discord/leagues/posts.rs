//! Sends a league's public posts.

use std::time::Duration;

use super::{news, overview, phrases, results};
use crate::discord::Bot;
use crate::discord::api::{Failure, Reason, code};
use crate::discord::publish::{Publish, delete, ignore_if_gone, show};
use crate::discord::text::Message;
use crate::service::OutboxRow;
use crate::service::leagues::{Announcement, LeagueAlert, OldStandings, Results, Standings};
use crate::service::publishing::{Delivery, PostContext, Uploads};

impl Publish for Standings {
    async fn send(&self, bot: &Bot, context: &PostContext) -> Result<Delivery, Failure> {
        let (Standings(details), row) = (self, &context.row);
        let (locale, is_over) = (
            phrases::public_locale(context, &details.league),
            details.league.is_over(),
        );
        if context.uploads != Uploads::Refused {
            match overview::public_overview(bot, details, locale).await {
                Ok(message) => match show_standings(bot, row, &message, is_over).await {
                    Err(failure) if failure.is_for(Reason::Upload) => {}
                    sent => return sent,
                },
                Err(error) => tracing::error!("a league's tables are sent as text: {error}"),
            }
        }
        let message = overview::public_overview_as_text(details, locale);
        show_standings(bot, row, &message, is_over).await
    }
}

/// If a moderator has deleted the message of a league that is over, it stays deleted. Any other
/// failure is left to `show`, which knows the ways round it.
async fn show_standings(
    bot: &Bot,
    row: &OutboxRow,
    message: &Message,
    is_over: bool,
) -> Result<Delivery, Failure> {
    if is_over
        && !row.needs_new_message
        && let Some(old) = &row.message
    {
        match bot.api.edit(old.channel, old.id, message).await {
            Err(failure) if !failure.is(code::UNKNOWN_MESSAGE) => {}
            _ => return Ok(Delivery::Done),
        }
    }
    show(bot, row, message).await
}

impl Publish for OldStandings {
    async fn send(&self, bot: &Bot, context: &PostContext) -> Result<Delivery, Failure> {
        delete(bot, &context.row).await
    }
}

impl Publish for Announcement {
    async fn send(&self, bot: &Bot, context: &PostContext) -> Result<Delivery, Failure> {
        show_or_correct(bot, &context.row, &news::post(context, self)).await
    }
}

impl Publish for Results {
    async fn send(&self, bot: &Bot, context: &PostContext) -> Result<Delivery, Failure> {
        let locale = phrases::public_locale(context, &self.details.league);
        show_or_correct(bot, &context.row, &results::post(self, locale)).await
    }
}

/// Old news is corrected where it stands, and is never posted a second time.
async fn show_or_correct(
    bot: &Bot,
    row: &OutboxRow,
    message: &Message,
) -> Result<Delivery, Failure> {
    let Some(old) = row.message.as_ref().filter(|_| !row.is_urgent) else {
        return show(bot, row, message).await;
    };
    match bot.api.edit(old.channel, old.id, message).await {
        Err(failure) if failure.is(code::TOO_MANY_OLD_EDITS) => Err(Failure::Temporary {
            cause: failure.to_string(),
            wait: Duration::ZERO,
        }),
        edited => ignore_if_gone(edited),
    }
}

impl Publish for LeagueAlert {
    async fn send(&self, bot: &Bot, context: &PostContext) -> Result<Delivery, Failure> {
        show(bot, &context.row, &news::alert(context, &self.0)).await
    }
}

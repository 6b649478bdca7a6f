//! Sends a league's public posts.

use super::{news, overview};
use crate::discord::Bot;
use crate::discord::api::{Failure, code};
use crate::discord::publish::{Publish, delete, show};
use crate::service::leagues::{Announcement, LeagueAlert, OldStandings, Standings};
use crate::service::publishing::{Delivery, PostContext};

impl Publish for Standings {
    async fn send(&self, bot: &Bot, context: &PostContext) -> Result<Delivery, Failure> {
        let message = overview::public_overview(context, &self.0);
        let row = &context.row;
        // If a moderator has deleted the message of a league that is over, it stays deleted. Any
        // other failure is left to `show`, which knows the ways round it.
        if self.0.league.is_over()
            && !row.needs_new_message
            && let Some(old) = &row.message
        {
            match bot.api.edit(old.channel, old.id, &message).await {
                Err(failure) if !failure.is(code::UNKNOWN_MESSAGE) => {}
                _ => return Ok(Delivery::Done),
            }
        }
        show(bot, row, &message).await
    }
}

impl Publish for OldStandings {
    async fn send(&self, bot: &Bot, context: &PostContext) -> Result<Delivery, Failure> {
        delete(bot, &context.row).await
    }
}

impl Publish for Announcement {
    async fn send(&self, bot: &Bot, context: &PostContext) -> Result<Delivery, Failure> {
        let message = news::post(context, &self.details, &self.news);
        show(bot, &context.row, &message).await
    }
}

impl Publish for LeagueAlert {
    async fn send(&self, bot: &Bot, context: &PostContext) -> Result<Delivery, Failure> {
        show(bot, &context.row, &news::alert(context, &self.0)).await
    }
}

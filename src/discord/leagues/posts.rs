//! Sends a league's public posts.

use super::{news, overview};
use crate::discord::Bot;
use crate::discord::api::Failure;
use crate::discord::publish::{Publish, delete, show};
use crate::service::leagues::{Announcement, LeagueAlert, OldStandings, Standings};
use crate::service::publishing::{Delivery, PostContext};

impl Publish for Standings {
    async fn send(&self, bot: &Bot, context: &PostContext) -> Result<Delivery, Failure> {
        let message = overview::public_overview(context, &self.0);
        show(bot, &context.row, &message).await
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

//! Sends the ladder's public notices.

use super::notices::{season_notice, void_notice};
use crate::discord::Bot;
use crate::discord::api::Failure;
use crate::discord::publish::{Publish, show};
use crate::service::ladder::{SeasonNotice, VoidNotice};
use crate::service::publishing::{Delivery, PostContext};

impl Publish for VoidNotice {
    async fn send(&self, bot: &Bot, context: &PostContext) -> Result<Delivery, Failure> {
        let notice = void_notice(self, context.language.as_deref());
        show(bot, &context.row, &notice).await
    }
}

impl Publish for SeasonNotice {
    async fn send(&self, bot: &Bot, context: &PostContext) -> Result<Delivery, Failure> {
        let notice = season_notice(&self.0, context.language.as_deref());
        show(bot, &context.row, &notice).await
    }
}

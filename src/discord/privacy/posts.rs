//! Renames the threads that were named after someone who has been forgotten.

use crate::discord::Bot;
use crate::discord::api::{Failure, code};
use crate::discord::publish::Publish;
use crate::discord::text::league_lines;
use crate::discord::text::wording;
use crate::i18n::t;
use crate::ids::ChannelId;
use crate::service::game::ThreadRenaming;
use crate::service::publishing::{Delivery, PostContext};

impl Publish for ThreadRenaming {
    async fn send(&self, bot: &Bot, context: &PostContext) -> Result<Delivery, Failure> {
        let ThreadRenaming(duel) = self;
        let locale = wording::shared_locale(duel, context.language.as_deref());
        // The opponent's name goes too, so that no filter on words can refuse the new name.
        let name = league_lines::thread_name(duel, t!(locale, "forget-thread-name"));
        match rename_if_ours(bot, context.row.channel, &name).await {
            Err(failure) if !failure.is(code::UNKNOWN_CHANNEL) => Err(failure),
            _ => Ok(Delivery::Done),
        }
    }
}

/// Leaves alone a thread that someone else opened, as the bot did not choose its name.
async fn rename_if_ours(bot: &Bot, id: ChannelId, name: &str) -> Result<(), Failure> {
    let thread = bot.api.channel(id).await?;
    if !thread.was_opened_by(bot.membership.user()) {
        return Ok(());
    }
    bot.api.reopen_and_rename(id, name).await?;
    if thread.is_archived() {
        // If this fails, Discord itself archives the thread after a week.
        bot.api.set_archived(id, true).await.ok();
    }
    Ok(())
}

//! Sends the board, and tidies away the one before it.

use super::open_game::board;
use super::recap::log_line;
use super::result::result;
use crate::discord::Bot;
use crate::discord::api::Failure;
use crate::discord::publish::{Publish, delete, ignore_if_gone, show};
use crate::discord::text::wording;
use crate::service::GameLocationKind;
use crate::service::game::{Board, OldMessage};
use crate::service::publishing::{Delivery, PostContext};

impl Publish for Board {
    async fn send(&self, bot: &Bot, context: &PostContext) -> Result<Delivery, Failure> {
        let Board::Shown(view) = self else {
            return Ok(Delivery::Done);
        };
        let (row, duel) = (&context.row, &view.duel);
        // A bot with Manage Threads can post in a locked thread, where nobody can tap.
        if row.failures > 0 && duel.is_open() && duel.location.kind == GameLocationKind::Thread {
            bot.api.require_unlocked(row.channel).await?;
        }
        let message = match duel.conclusion {
            Some(conclusion) => result(bot, context, view, conclusion).await,
            None => board(bot, context, view).await,
        };
        show(bot, row, &message).await
    }
}

impl Publish for OldMessage {
    async fn send(&self, bot: &Bot, context: &PostContext) -> Result<Delivery, Failure> {
        let (OldMessage::LogLine(view, moves), Some(old)) = (self, &context.row.message) else {
            return delete(bot, &context.row).await;
        };
        let locale = wording::shared_locale(&view.duel, context.language.as_deref());
        let line = log_line(view, moves.clone(), locale);
        ignore_if_gone(bot.api.edit(old.channel, old.id, &line).await)
    }
}

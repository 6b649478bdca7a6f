//! Sends a game's board or result, and the posts that go with it: the shortening of the board before
//! it, the notice that it is missing, and the archiving of its thread.

use super::open_game::board;
use super::recap::log_line;
use super::result::result;
use crate::discord::Bot;
use crate::discord::api::{Failure, Reason, code};
use crate::discord::drawing::drawing_first;
use crate::discord::game_list::GameListButton;
use crate::discord::publish::{Publish, delete, edit_or_post, ignore_if_gone, post_new, show};
use crate::discord::text::{Message, button, explain_obstacle, wording};
use crate::i18n::{Locale, t};
use crate::service::game::{Board, GameView, MissingBoardNotice, OldMessage, ThreadArchiving};
use crate::service::publishing::{self, Delivery, PostContext, Uploads};
use crate::service::{GameLocationKind, OutboxRow};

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
        if context.uploads != Uploads::Refused {
            let message = board_or_result(bot, context, view).await;
            let sent = send_board(bot, row, view, &message).await;
            record_upload(bot, context, &sent).await;
            if !sent.as_ref().is_err_and(|it| it.is_for(Reason::Upload)) {
                return sent;
            }
        }
        let message = board_or_result(bot, context, &with_text_board(view)).await;
        send_board(bot, row, view, &message.without_files()).await
    }
}

async fn board_or_result(bot: &Bot, context: &PostContext, view: &GameView) -> Message {
    match view.duel.conclusion {
        Some(conclusion) => drawing_first(result(bot, context, view, conclusion)).await,
        None => drawing_first(board(bot, context, view)).await,
    }
}

async fn send_board(
    bot: &Bot,
    row: &OutboxRow,
    view: &GameView,
    message: &Message,
) -> Result<Delivery, Failure> {
    if view.duel.is_open() {
        edit_or_post(bot, row, message).await
    } else {
        show(bot, row, message).await
    }
}

/// The game as if both players had asked for the board as text.
fn with_text_board(view: &GameView) -> GameView {
    let mut view = view.clone();
    for player in &mut view.duel.players {
        player.preferences.text_board = true;
    }
    view
}

/// Stores whether the server takes uploads, if this board has shown that to have changed.
async fn record_upload(bot: &Bot, context: &PostContext, sent: &Result<Delivery, Failure>) {
    let was_refused = match sent {
        Err(failure) if failure.is(code::UPLOADS_LIMITED) => true,
        Ok(_) if context.uploads == Uploads::WorthRetrying => false,
        _ => return,
    };
    let recorded = publishing::record_upload(&bot.service, context.row.guild, was_refused).await;
    if let Err(error) = recorded {
        tracing::warn!("the next board will try its pictures again: {error}");
    }
}

impl Publish for OldMessage {
    async fn send(&self, bot: &Bot, context: &PostContext) -> Result<Delivery, Failure> {
        let (OldMessage::LogLine(view, moves), Some(old)) = (self, &context.row.message) else {
            return delete(bot, &context.row).await;
        };
        let locale = wording::shared_locale(&view.duel, context.language.as_deref());
        let line = log_line(view, moves.clone(), locale);
        match bot.api.edit(old.channel, old.id, &line).await {
            // The old board must not stay as it is, with its buttons.
            Err(failure) if failure.is_for(Reason::Content) => delete(bot, &context.row).await,
            edited => ignore_if_gone(edited),
        }
    }
}

impl Publish for MissingBoardNotice {
    async fn send(&self, bot: &Bot, context: &PostContext) -> Result<Delivery, Failure> {
        let (duel, player) = (&self.duel, self.duel.player(self.seat));
        let locale = wording::locale_of(player).unwrap_or_else(|| Locale::closest(&duel.locale));
        let narrator = wording::narrator(duel, locale);
        let opponent = narrator.name(self.seat.other());
        let cause = explain_obstacle(self.obstacle, &wording::location(duel, locale), locale);
        let message = if duel.is_open() && duel.is_across_servers() {
            let text = t!(
                locale,
                "own-board-missing",
                opponent = opponent,
                cause = cause
            );
            let bring = button(
                GameListButton::Bring(duel.id),
                t!(locale, "games-bring-here"),
            );
            Message::text(text).buttons([bring])
        } else if duel.is_open() {
            Message::text(t!(
                locale,
                "missing-board",
                opponent = opponent,
                cause = cause
            ))
        } else {
            Message::text(t!(
                locale,
                "missing-result",
                opponent = opponent,
                cause = cause
            ))
        };
        let channel = bot.api.direct_channel(player.id).await?;
        post_new(bot, &context.row, channel, &message).await?;
        Ok(Delivery::Done)
    }
}

impl Publish for ThreadArchiving {
    async fn send(&self, bot: &Bot, context: &PostContext) -> Result<Delivery, Failure> {
        let thread = bot.api.channel(context.row.channel).await?;
        if thread.was_opened_by(bot.membership.user()) && !thread.is_archived() {
            bot.api.set_archived(thread.id(), true).await?;
        }
        Ok(Delivery::Done)
    }
}

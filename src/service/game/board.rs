//! The board as a public post. A game's clock runs only while its board is shown, so sending the
//! board starts the clock and failing to send it stops the clock.

use std::ops::Range;

use super::archiving::archive_thread_later;
use super::keys;
use super::loaded::LoadedGame;
use super::missing_board::tell_players_later;
use super::pings::not_watching;
use super::view::GameView;
use crate::clock::{Stage, Time};
use crate::ids::GameId;
use crate::rules::Seat;
use crate::service::error::Result;
use crate::service::hooks::{alert_organiser, league_game_shown};
use crate::service::publishing::{AfterDelivery, DeliveryFailure, Post, Receipt, park_news};
use crate::store::Connection;
use crate::store::games::{self, Duel, GameLocationKind};
use crate::store::outbox::{self, Audience, Obstacle, OutboxRow, PostedMessage};

/// The board of an open game, or the result of one that has ended. In a game across servers it shows
/// the game as its owner sees it.
pub enum Board {
    Shown(Box<GameView>),
    /// It is left as it stands, until the computer has moved or the game has its thread.
    Withheld,
}

impl Post for Board {
    const KIND: &'static str = keys::BOARD;

    async fn read(db: &mut Connection, row: &mut OutboxRow, now: Time) -> Result<Option<Self>> {
        let Some(game) = LoadedGame::find(db, GameId(row.key.subject)).await? else {
            return Ok(None);
        };
        let owner = keys::owner(row.key);
        if game.is_board_withheld(owner) {
            return Ok(Some(Board::Withheld));
        }
        let mut duel = game.into_duel().seen_by(owner);
        if duel.is_open() && duel.clock_follows(owner) && duel.timer.needs_ping_to_start(now) {
            let audience = if duel.timer.stage() == Stage::Running {
                Audience::OnTurn
            } else {
                Audience::Both
            };
            row.needs_new_message = true;
            row.ping.get_or_insert(audience);
        }
        row.ping = row.ping.and_then(|all| not_watching(all, &duel.timer, now));
        // The board shows the deadline that its own arrival will set.
        duel.timer.start(now);
        let view = GameView::public(db, duel).await?;
        Ok(Some(Board::Shown(Box::new(view))))
    }

    fn game(&self) -> Option<GameId> {
        match self {
            Board::Shown(view) => Some(view.duel.id),
            Board::Withheld => None,
        }
    }

    async fn delivered(&self, db: &mut Connection, receipt: &Receipt<'_>) -> Result<AfterDelivery> {
        let Board::Shown(view) = self else {
            return Ok(AfterDelivery::KeepRow);
        };
        let id = view.duel.id;
        if let Some(mut new) = receipt.new_message() {
            let mut old = receipt.row.message.clone();
            if view.duel.location.kind == GameLocationKind::Thread && !view.duel.is_live() {
                new.log = Some(moves_since(old.as_mut(), view.steps.len()));
            }
            let removal = |message| keys::old_message(id, message);
            receipt
                .replace_message(db, &new, old.as_ref(), removal)
                .await?;
        }
        archive_thread_later(db, &view.duel, receipt.now).await?;
        if receipt.is_latest
            && let Some(mut game) = LoadedGame::find_open(db, id).await?
        {
            record_shown(db, &mut game, view.duel.board_owner(), receipt).await?;
            if game.league.as_ref().is_some_and(|it| it.needs_organiser) {
                league_game_shown(db, id, receipt.now).await?;
            }
        }
        // The row outlives the game, so that a ruling can correct the result's message.
        Ok(AfterDelivery::KeepRow)
    }

    async fn failed(&self, db: &mut Connection, failure: DeliveryFailure, now: Time) -> Result<()> {
        let Board::Shown(view) = self else {
            return Ok(());
        };
        let owner = view.duel.board_owner();
        let game = LoadedGame::find_open(db, view.duel.id).await?;
        let Some(mut game) = game.filter(|game| game.clock_follows(owner)) else {
            return Ok(());
        };
        if owner.is_some() && is_lost_with_its_location(failure) {
            game.go_on_without_board(db, owner, now).await
        } else {
            game.update_without_board(db, |duel| duel.timer.stop(now))
                .await
        }
    }

    async fn obstructed(&self, db: &mut Connection, now: Time) -> Result<()> {
        match self {
            Board::Shown(view) => report_held_up_game(db, &view.duel, now).await,
            Board::Withheld => Ok(()),
        }
    }

    async fn refused(&self, db: &mut Connection, row: &OutboxRow, now: Time) -> Result<()> {
        match self {
            // The correction of a result waits however old its game is, and keeps the message's id.
            Board::Shown(view) if !view.duel.is_open() && !row.needs_new_message => {
                Ok(outbox::park(db, row.id, Some(row.revision)).await?)
            }
            Board::Shown(view) => park_game_post(db, row, &view.duel, now).await,
            Board::Withheld => Ok(()),
        }
    }
}

/// Starts the clock if it follows that board, and drops the notice that every board has now told.
async fn record_shown(
    db: &mut Connection,
    game: &mut LoadedGame,
    owner: Option<Seat>,
    receipt: &Receipt<'_>,
) -> Result<()> {
    let mut untold = None;
    if let (Some(seat), Some(notice)) = (owner, game.timer.notice()) {
        let other_board = keys::owned_by(keys::board(game.id), Some(seat.other()));
        untold = outbox::due_at(db, other_board).await?.map(|_| notice);
    }
    let record = |duel: &mut Duel| {
        if duel.clock_follows(owner) {
            duel.timer.board_shown(receipt.read_at, receipt.now);
        }
        duel.timer.set_notice(untold);
    };
    game.update_without_board(db, record).await
}

/// Whether the board cannot be posted because of where it is. A refusal with no known cause may be
/// the bot's own fault, and so does not count.
fn is_lost_with_its_location(failure: DeliveryFailure) -> bool {
    matches!(failure, DeliveryFailure::Permanent(obstacle) if obstacle != Obstacle::Other)
}

/// A post that the game needs has met an obstacle, so its players and its league's organiser are told.
pub async fn report_held_up_game(db: &mut Connection, duel: &Duel, now: Time) -> Result<()> {
    // The players have seen the result, and only its correction after a ruling is held up.
    let board = keys::owned_by(keys::board(duel.id), duel.board_owner());
    if !duel.is_open() && outbox::awaits_only_edit(db, board).await? {
        return Ok(());
    }
    tell_players_later(db, duel, now).await?;
    alert_organiser(db, duel.id, now).await
}

/// Parks a refused post that a game needs. An open game's post is never dropped.
pub async fn park_game_post(
    db: &mut Connection,
    row: &OutboxRow,
    duel: &Duel,
    now: Time,
) -> Result<()> {
    let waiting_since = duel.conclusion.map_or(now, |end| end.at);
    park_news(db, row, waiting_since, now).await?;
    alert_organiser(db, duel.id, now).await
}

/// In a thread, a replaced board stays as a line of the log, telling the moves that led to it. These
/// are the moves that a new board will tell. If none was made since the old board, the new one takes
/// over the old one's moves, and the old one is left with none and so is deleted. Moves that were
/// taken back are left out.
fn moves_since(old: Option<&mut PostedMessage>, ply: usize) -> Range<usize> {
    let Some(old) = old else {
        return 0..ply;
    };
    match old.log.take_if(|log| log.end >= ply) {
        Some(inherited) => inherited.start.min(ply)..ply,
        None => old.log.as_ref().map_or(ply, |log| log.end)..ply,
    }
}

/// A board or an invitation that a newer message has replaced.
pub enum OldMessage {
    /// It is cut down to a line that tells some of this game's moves.
    LogLine(Box<GameView>, Range<usize>),
    Deletion,
}

impl Post for OldMessage {
    const KIND: &'static str = keys::OLD_MESSAGE;

    async fn read(db: &mut Connection, row: &mut OutboxRow, _: Time) -> Result<Option<Self>> {
        let log = row.message.as_ref().and_then(|old| old.log.clone());
        // The board that a take-back brings has no moves to tell.
        let Some(log) = log.filter(|log| !log.is_empty() || log.end == 0) else {
            return Ok(Some(OldMessage::Deletion));
        };
        let Some(duel) = games::find(db, GameId(row.key.subject)).await? else {
            return Ok(None);
        };
        let is_here = |&owner: &Option<Seat>| duel.board_location(owner).channel == row.channel;
        let owner = duel.board_owners().iter().copied().find(is_here);
        if duel.is_across_servers() && owner.is_none() {
            // The board has been taken elsewhere, so it is no longer known who reads this thread.
            return Ok(Some(OldMessage::Deletion));
        }
        let view = GameView::public(db, duel.seen_by(owner.flatten())).await?;
        Ok(Some(OldMessage::LogLine(Box::new(view), log)))
    }

    async fn refused(&self, db: &mut Connection, row: &OutboxRow, _: Time) -> Result<()> {
        Ok(outbox::delete(db, row.key).await?)
    }
}

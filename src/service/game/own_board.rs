//! A player's own board in a game across servers: choosing its location, moving it, and losing it.

use super::allowed_channels::require_allowed;
use super::keys;
use super::loaded::LoadedGame;
use super::missing_board::board_obstacle;
use crate::clock::{Span, Time};
use crate::ids::GameId;
use crate::rules::Seat;
use crate::service::caller::{Caller, LocationKind};
use crate::service::context::Service;
use crate::service::error::{Result, require};
use crate::service::rations::require_thread_ration;
use crate::service::refusal::{QueueRefusal, Refusal};
use crate::store::Connection;
use crate::store::games::{Duel, GameLocation, GameLocationKind, Origin};
use crate::store::guilds::{self, Threads};
use crate::store::locations::{self, SeatBoard};
use crate::store::outbox::{self, Change};

/// A direct message, a thread, or the channel in which a thread is to be opened.
pub type BoardLocation = GameLocation;

/// Where the caller's own board goes if they want it here: into a new thread where the server allows
/// one, and otherwise into this channel, which can hold any number of such boards.
pub async fn choose_board_location(db: &mut Connection, caller: &Caller) -> Result<BoardLocation> {
    let here = &caller.location;
    require(here.may_post, Refusal::CannotPost)?;
    let settings = guilds::settings(db, here.guild).await?;
    let (kind, parent) = match here.kind {
        LocationKind::Thread(parent) => (GameLocationKind::Thread, parent),
        LocationKind::Channel if settings.threads != Threads::Never => {
            (GameLocationKind::AwaitingThread, None)
        }
        LocationKind::Channel | LocationKind::WithoutThreads => (GameLocationKind::Channel, None),
    };
    require_allowed(&settings, here.channel, parent)?;
    let needs_thread = kind == GameLocationKind::AwaitingThread;
    require(
        !needs_thread || here.may_open_threads,
        Refusal::CannotOpenThread,
    )?;
    Ok(GameLocation {
        guild: here.guild,
        channel: here.channel,
        parent,
        kind,
    })
}

/// As [`choose_board_location`], within the caller's ration of threads.
pub async fn board_location_here(service: &Service, caller: &Caller) -> Result<BoardLocation> {
    let mut tx = service.db.read().await?;
    let location = choose_board_location(&mut tx, caller).await?;
    require_thread_ration(&mut tx, caller.user.id, location, service.now()).await?;
    Ok(location)
}

/// Moves the caller's board to where they are. The opponent's board and the clock are not affected.
pub(super) async fn move_own_board(
    service: &Service,
    db: &mut Connection,
    game: &mut LoadedGame,
    seat: Seat,
    caller: &Caller,
) -> Result<()> {
    let (owner, now) = (Some(seat), service.now());
    let has_queue = guilds::settings(db, caller.location.guild).await?.has_queue;
    require(
        has_queue || game.origin != Origin::Queue,
        QueueRefusal::OffOnServer,
    )?;
    let location = choose_board_location(db, caller).await?;
    require_thread_ration(db, caller.user.id, location, now).await?;
    service.rations.take_board_move(caller.user.id, now)?;
    guilds::set_removed(db, location.guild, false).await?;
    outbox::delete(db, keys::owned_by(keys::thread(game.id), owner)).await?;

    // A thread is opened from the notice of the game's start, so that is posted again.
    let opening = keys::owned_by(keys::opening(game.id), owner);
    let before_the_board = now - Span(1);
    outbox::mark(
        db,
        opening,
        location.address(),
        Change::Repost,
        before_the_board,
    )
    .await?;
    game.update_without_board(db, |duel| duel.set_board_location(owner, location))
        .await?;
    game.mark_board_of(db, owner, Change::Repost, now).await?;
    Ok(())
}

/// Posts the caller's own boards in this channel anew, and says whether they have any.
pub(super) async fn repost_own_boards(
    service: &Service,
    db: &mut Connection,
    caller: &Caller,
    now: Time,
) -> Result<bool> {
    let mut boards = locations::open_boards_in(db, caller.location.channel).await?;
    boards.retain(|board| board.player == caller.user.id);
    // One command can cost two requests for each of twenty boards.
    if boards.len() > 1 {
        service.rations.take_board_move(caller.user.id, now)?;
    }
    mark_boards(db, &boards, Change::Repost, now).await?;
    Ok(!boards.is_empty())
}

/// These boards' channel or server has become unreachable. Trying to edit each one tells an outage,
/// which stops its owner's clock, from a loss, of which they are told.
pub async fn check_own_boards(db: &mut Connection, boards: &[SeatBoard], now: Time) -> Result<()> {
    mark_boards(db, boards, Change::Edit, now).await
}

/// Those of the games whose boards Discord refuses. Each is given as its board's owner sees it.
pub async fn without_own_board(service: &Service, seen: &[Duel]) -> Result<Vec<GameId>> {
    let (mut tx, mut ids) = (service.db.read().await?, Vec::new());
    for duel in seen.iter().filter(|duel| duel.is_across_servers()) {
        if duel.location == GameLocation::NOWHERE || board_obstacle(&mut tx, duel).await?.is_some()
        {
            ids.push(duel.id);
        }
    }
    Ok(ids)
}

async fn mark_boards(
    db: &mut Connection,
    boards: &[SeatBoard],
    change: Change,
    now: Time,
) -> Result<()> {
    for board in boards {
        match LoadedGame::find(db, board.game).await {
            Ok(Some(mut game)) => {
                game.mark_board_of(db, Some(board.seat()), change, now)
                    .await?;
            }
            Ok(None) => {}
            Err(error) if error.is_damage() => tracing::error!(game = %board.game, "{error}"),
            Err(error) => return Err(error),
        }
    }
    Ok(())
}

//! Where games are played: choosing a location for a new game, and moving a game to another.

use super::allowed_channels::require_allowed;
use super::keys;
use super::loaded::LoadedGame;
use super::lookup::load_own_game;
use super::own_board::{move_own_board, repost_own_boards};
use crate::clock::{Span, Time};
use crate::ids::{ChannelId, GameId};
use crate::rules::Seat;
use crate::service::caller::{Caller, Location, LocationKind};
use crate::service::context::Service;
use crate::service::error::{Result, require};
use crate::service::publishing::Post;
use crate::service::rations::require_thread_ration;
use crate::service::refusal::Refusal;
use crate::store::games::{self, Duel, GameLocation, GameLocationKind};
use crate::store::guilds::{self, GuildSettings, Threads};
use crate::store::outbox::{self, Audience, Change, OutboxRow};
use crate::store::{Connection, game_lists, invitations};

/// Moving a game pings its players, so one whose board can be shown may be moved only this often.
const RELOCATION_INTERVAL: Span = Span::hours(1);

/// Where a game went that a player asked to have brought to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brought {
    AlreadyHere,
    Here,
    ToNewThread,
}

/// Where a game that is started here will be played: here or in a new thread. It refuses if the
/// server's settings or the bot's permissions allow neither.
pub async fn choose_location(
    db: &mut Connection,
    here: &Location,
    settings: &GuildSettings,
) -> Result<GameLocation> {
    let location = location_by_settings(db, here, settings).await?;
    require(here.may_post, Refusal::CannotPost)?;
    let needs_thread = location.kind == GameLocationKind::AwaitingThread;
    require(
        !needs_thread || here.may_open_threads,
        Refusal::CannotOpenThread,
    )?;
    Ok(location)
}

/// Where the server's settings put a game that is started here.
pub async fn location_by_settings(
    db: &mut Connection,
    here: &Location,
    settings: &GuildSettings,
) -> Result<GameLocation> {
    let (kind, parent) = match here.kind {
        LocationKind::Thread(parent) => (GameLocationKind::Thread, parent),
        LocationKind::Channel | LocationKind::WithoutThreads => (GameLocationKind::Channel, None),
    };
    require_allowed(settings, here.channel, parent)?;

    let busy = is_occupied(db, here.channel).await?;
    let threads = if here.kind == LocationKind::Channel {
        settings.threads
    } else {
        Threads::Never
    };
    let kind = match (threads, busy) {
        (Threads::Never, true) => return Err(Refusal::ChannelBusy(here.channel).into()),
        (Threads::Never | Threads::WhenBusy, false) => kind,
        (Threads::Always, _) | (Threads::WhenBusy, true) => GameLocationKind::AwaitingThread,
    };
    Ok(GameLocation {
        guild: here.guild,
        channel: here.channel,
        parent,
        kind,
    })
}

/// Whether a game is played in the channel itself, or an invitation has claimed it for one.
pub async fn is_occupied(db: &mut Connection, channel: ChannelId) -> Result<bool> {
    let waiting = invitations::open_in(db, channel).await?;
    let claimed = waiting
        .iter()
        .any(|invitation| invitation.location.kind != GameLocationKind::AwaitingThread);
    Ok(claimed || game_lists::open_in(db, channel).await?.is_some())
}

/// Posts this channel's boards or open invitations anew, at the bottom.
pub async fn repost_here(service: &Service, caller: &Caller) -> Result<()> {
    let (mut tx, now) = (service.db.write().await?, service.now());
    let channel = caller.location.channel;
    require(caller.location.may_post, Refusal::CannotPost)?;
    let has_own_boards = repost_own_boards(service, &mut tx, caller, now).await?;
    if let Some(id) = game_lists::open_in(&mut tx, channel).await? {
        let found = LoadedGame::find(&mut tx, id).await?;
        let mut game = found.ok_or(Refusal::NoGameHere)?;
        if game.seat_of(caller.user.id).is_none() {
            service.rations.take_spectator_repost(channel, now)?;
        }
        game.mark_board(&mut tx, Change::Repost, now).await?;
    } else if !has_own_boards {
        let waiting = invitations::open_in(&mut tx, channel).await?;
        require(!waiting.is_empty(), Refusal::NoGameHere)?;
        if waiting.iter().all(|it| it.challenger != caller.user.id) {
            service.rations.take_spectator_repost(channel, now)?;
        }
        for invitation in waiting {
            let (key, address) = (keys::opening(invitation.id), invitation.location.address());
            outbox::mark(&mut tx, key, address, Change::Repost, now).await?;
        }
    }
    service.commit(tx).await
}

/// Moves one of the caller's games to where they are or, in a game across servers, their own board.
pub async fn bring_here(service: &Service, caller: &Caller, id: GameId) -> Result<Brought> {
    let (mut tx, now) = (service.db.write().await?, service.now());
    let (mut game, seat) = load_own_game(service, &mut tx, caller, id).await?;
    let here = &caller.location;
    let owner = game.is_across_servers().then_some(seat);
    require(
        owner.is_some() || game.location.guild == here.guild,
        Refusal::OtherServer,
    )?;
    let brought = if game.board_of(seat).channel == here.channel && !awaits_thread(&game, seat) {
        game.mark_board_of(&mut tx, owner, Change::Repost, now)
            .await?;
        Brought::AlreadyHere
    } else {
        match owner {
            Some(seat) => move_own_board(service, &mut tx, &mut game, seat, caller).await?,
            None => relocate(&mut tx, &mut game, caller, now).await?,
        }
        if awaits_thread(&game, seat) {
            Brought::ToNewThread
        } else {
            Brought::Here
        }
    };
    service.commit(tx).await?;
    Ok(brought)
}

fn awaits_thread(duel: &Duel, seat: Seat) -> bool {
    duel.board_of(seat).kind == GameLocationKind::AwaitingThread
}

async fn relocate(
    db: &mut Connection,
    game: &mut LoadedGame,
    caller: &Caller,
    now: Time,
) -> Result<()> {
    let to = &caller.location;
    let has_waited = game
        .moved_at
        .is_none_or(|at| now - at >= RELOCATION_INTERVAL);
    let lacks_board = game.timer.is_stopped() && !game.timer.is_player_blocked();
    require(has_waited || lacks_board, Refusal::MovedLately)?;
    let (settings, from) = (guilds::settings(db, to.guild).await?, game.location.channel);
    let location = choose_location(db, to, &settings).await?;
    require_thread_ration(db, caller.user.id, location, now).await?;
    outbox::delete(db, keys::thread(game.id)).await?;

    // The notice of the game's start is posted again, as the old one may be gone with its channel.
    let (opening, before_the_board) = (keys::opening(game.id), now - Span(1));
    outbox::mark(
        db,
        opening,
        location.address(),
        Change::Repost,
        before_the_board,
    )
    .await?;
    // The opponent may be unable to see the new channel, so the old one says where the game went.
    if game.computer_level.is_none() && from != to.channel {
        let notice = keys::moved(game.id, from);
        outbox::mark(db, notice, (to.guild, from), Change::Repost, now).await?;
    }
    let relocate = |duel: &mut Duel| {
        duel.location = location;
        duel.moved_at = Some(now);
        duel.timer.relocated(now);
    };
    game.update(db, Change::Ping(Audience::OnTurn), now, relocate)
        .await
}

/// The notice that a game leaves behind in the channel that it was moved from.
pub struct MovedNotice(pub Duel);

impl Post for MovedNotice {
    const KIND: &'static str = keys::MOVED;

    async fn read(db: &mut Connection, row: &mut OutboxRow, _: Time) -> Result<Option<Self>> {
        let (id, from) = (GameId(row.key.subject), ChannelId(row.key.scope));
        let is_elsewhere = |duel: &Duel| duel.is_open() && duel.location.channel != from;
        let duel = games::find(db, id).await?;
        Ok(duel.filter(is_elsewhere).map(MovedNotice))
    }

    fn game(&self) -> Option<GameId> {
        Some(self.0.id)
    }

    async fn refused(&self, db: &mut Connection, row: &OutboxRow, _: Time) -> Result<()> {
        Ok(outbox::delete(db, row.key).await?)
    }
}

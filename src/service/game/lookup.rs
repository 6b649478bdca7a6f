//! Finding games, and checking that the caller may see or play them.

use super::loaded::LoadedGame;
use crate::ids::{GameId, GuildId, PlayerId};
use crate::rules::Seat;
use crate::service::caller::{Caller, Location};
use crate::service::context::Service;
use crate::service::error::{Result, require};
use crate::service::outages::store_unnoticed_outage;
use crate::service::refusal::Refusal;
use crate::store::games::{self, Duel};
use crate::store::{self, Connection, game_lists, locations};

/// The one open game that the caller plays in this channel or, if they play none, the channel's own.
pub async fn game_here(service: &Service, caller: &Caller) -> Result<GameId> {
    let (player, channel) = (caller.user.id, caller.location.channel);
    let mut tx = service.db.read().await?;
    let of_channel = game_lists::open_in(&mut tx, channel).await?;
    let mut boards = locations::open_boards_in(&mut tx, channel).await?;
    boards.retain(|board| board.player == player);
    let Some(board) = boards.first() else {
        return Ok(of_channel.ok_or(Refusal::NoGameHere)?);
    };
    let own = game_lists::open_of(&mut tx, player, None).await?;
    let is_only_one = boards.len() == 1 && of_channel.is_none_or(|id| !own.contains(&id));
    require(is_only_one, Refusal::SeveralGamesHere).map(|()| board.game)
}

pub async fn has_game(service: &Service, location: &Location) -> Result<bool> {
    let mut tx = service.db.read().await?;
    let id = game_lists::open_in(&mut tx, location.channel).await?;
    let boards = locations::open_boards_in(&mut tx, location.channel).await?;
    Ok(id.is_some() || !boards.is_empty())
}

/// The caller's open games, as they see them: those of this server and those across servers or, in
/// a direct message, all of them.
pub async fn open_games(service: &Service, caller: &Caller) -> Result<Vec<Duel>> {
    let (player, here) = (caller.user.id, caller.location.guild);
    let mut duels = open_games_of(&mut *service.db.read().await?, player, None).await?;
    duels.retain(|it| here == GuildId::NONE || it.location.guild == here || it.is_across_servers());
    let as_seen = |duel: Duel| {
        let seat = duel.seat_of(player);
        duel.seen_by(seat)
    };
    Ok(duels.into_iter().map(as_seen).collect())
}

/// Those that wait for the player come first, and then the nearest deadlines.
pub async fn open_games_of(
    db: &mut Connection,
    player: PlayerId,
    guild: Option<GuildId>,
) -> Result<Vec<Duel>> {
    let ids = game_lists::open_of(db, player, guild).await?;
    let mut duels = undamaged(db, ids).await?;
    duels.sort_by_key(|duel| {
        let deadline = duel.timer.deadline();
        (
            duel.player(duel.turn).id != player,
            deadline.is_none(),
            deadline,
            duel.id,
        )
    });
    Ok(duels)
}

/// Reads games, reporting and leaving out those that are damaged.
pub async fn undamaged(db: &mut Connection, ids: Vec<GameId>) -> Result<Vec<Duel>> {
    let mut duels = Vec::with_capacity(ids.len());
    for id in ids {
        match games::find(db, id).await {
            Err(error @ store::Error::Damaged { .. }) => tracing::error!(game = %id, "{error}"),
            found => duels.extend(found?),
        }
    }
    Ok(duels)
}

/// A game of the caller's server or, in a direct message, one of their own. A game across servers
/// is visible to its players anywhere, and to others where one of its boards is.
pub async fn visible_game(db: &mut Connection, caller: &Caller, id: GameId) -> Result<Duel> {
    tracing::Span::current().record("game", tracing::field::display(id));
    let is_visible = |duel: &Duel| {
        let (here, plays) = (&caller.location, duel.seat_of(caller.user.id).is_some());
        match (duel.boards, here.guild) {
            (_, GuildId::NONE) => plays,
            (Some(boards), _) => plays || boards.iter().any(|it| it.channel == here.channel),
            (None, guild) => duel.location.guild == guild,
        }
    };
    let found = games::find(db, id).await?.filter(is_visible);
    Ok(found.ok_or(Refusal::NoSuchGame)?)
}

/// A game that the caller may see, and that has ended.
pub async fn ended_game(db: &mut Connection, caller: &Caller, id: GameId) -> Result<Duel> {
    let duel = visible_game(db, caller, id).await?;
    require(!duel.is_open(), Refusal::GameStillOpen).map(|()| duel)
}

/// An open game in which the caller plays, with their seat.
pub async fn own_game(db: &mut Connection, caller: &Caller, id: GameId) -> Result<(Duel, Seat)> {
    let duel = visible_game(db, caller, id).await?;
    let seat = duel.seat_of(caller.user.id).ok_or(Refusal::NotAPlayer)?;
    require(duel.is_open(), Refusal::GameOver)?;
    Ok((duel, seat))
}

/// Loads [`own_game`] for a change by its player.
pub async fn load_own_game(
    service: &Service,
    db: &mut Connection,
    caller: &Caller,
    id: GameId,
) -> Result<(LoadedGame, Seat)> {
    let (mut duel, seat) = own_game(db, caller, id).await?;
    duel.timer.note_tap(duel.side(seat), service.now());
    store_unnoticed_outage(service, db).await?;
    Ok((LoadedGame::new(db, duel).await?, seat))
}

//! Banning a user or a server from the bot.

use std::collections::BTreeSet;

use super::moderation::close_with_no_result;
use crate::clock::Time;
use crate::ids::{GameId, GuildId, PlayerId};
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::Result;
use crate::service::hooks::league_changed;
use crate::service::invitations::close_invitation;
use crate::service::leagues::withdraw_everywhere;
use crate::service::queue;
use crate::service::refusal::Refusal;
use crate::store::hosting::bans::{self, Banned};
use crate::store::hosting::usage;
use crate::store::invitations::{self, InvitationState};
use crate::store::leagues::{self, LeagueState};
use crate::store::{Connection, erasure, locations};

pub enum BanOutcome {
    Banned { games_closed: usize },
    AlreadyBanned,
}

/// Bans, and closes all that the banned have open. Their games end with no result, so that a
/// mistaken ban costs nobody any rating.
pub async fn ban(service: &Service, banned: Banned) -> Result<BanOutcome> {
    let (mut tx, now) = (service.db.write().await?, service.now());
    if !bans::add(&mut tx, banned, now).await? {
        return Ok(BanOutcome::AlreadyBanned);
    }
    let games_closed = match banned {
        Banned::User(user) => close_all_of_user(&mut tx, user, now).await?,
        Banned::Server(guild) => close_all_of_server(&mut tx, guild, now).await?,
    };
    service.commit(tx).await?;
    Ok(BanOutcome::Banned { games_closed })
}

/// Says whether there was such a ban.
pub async fn unban(service: &Service, banned: Banned) -> Result<bool> {
    let mut tx = service.db.write().await?;
    let was_banned = bans::remove(&mut tx, banned).await?;
    service.commit(tx).await?;
    Ok(was_banned)
}

pub async fn list_bans(service: &Service) -> Result<Vec<(Banned, Time)>> {
    Ok(bans::all(&mut *service.db.read().await?).await?)
}

pub async fn require_not_banned(service: &Service, caller: &Caller) -> Result<()> {
    let mut tx = service.db.read().await?;
    match bans::find(&mut tx, caller.user.id, caller.location.guild).await? {
        Some(Banned::User(_)) => Err(Refusal::UserBanned.into()),
        Some(Banned::Server(_)) => Err(Refusal::ServerBanned.into()),
        None => Ok(()),
    }
}

async fn close_all_of_user(db: &mut Connection, user: PlayerId, now: Time) -> Result<usize> {
    // Before the leagues are left, which would resign their games.
    let closed = close_games(db, None, Some(user), now).await?;
    withdraw_everywhere(db, user, None, now).await?;
    queue::remove_player(db, user, now).await?;
    let open = erasure::open_invitations(db, user).await?;
    expire_invitations(db, open, now).await?;
    Ok(closed)
}

async fn close_all_of_server(db: &mut Connection, guild: GuildId, now: Time) -> Result<usize> {
    // Before the games close, or their leagues would call on the organisers to rule on them.
    for mut league in leagues::of_guild(db, guild).await? {
        if !league.is_over() {
            league.state = LeagueState::Cancelled;
            leagues::update(db, &league).await?;
            league_changed(db, &league, now).await?;
        }
    }
    queue::remove_server(db, guild, now).await?;
    let open = usage::open_invitations_on(db, guild).await?;
    expire_invitations(db, open, now).await?;
    // Games across servers belong to none, but nobody could tap a board that is on this one.
    let boards = locations::open_boards_on(db, guild).await?;
    let across_servers = BTreeSet::from_iter(boards.iter().map(|board| board.game));
    for &id in &across_servers {
        close_with_no_result(db, id, now).await?;
    }
    locations::erase_boards_on(db, guild).await?;
    Ok(across_servers.len() + close_games(db, Some(guild), None, now).await?)
}

async fn close_games(
    db: &mut Connection,
    guild: Option<GuildId>,
    user: Option<PlayerId>,
    now: Time,
) -> Result<usize> {
    let games = usage::open_games(db, guild, user).await?;
    for game in &games {
        close_with_no_result(db, game.id, now).await?;
    }
    Ok(games.len())
}

async fn expire_invitations(db: &mut Connection, ids: Vec<GameId>, now: Time) -> Result<()> {
    for id in ids {
        if let Some(invitation) = invitations::find(db, id).await? {
            close_invitation(db, &invitation, InvitationState::Expired, now).await?;
        }
    }
    Ok(())
}

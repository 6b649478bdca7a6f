//! The ladder of all servers, which rates the games from the queue and their rematches.
//!
//! Anyone can read it, so it shows only the names that players have agreed to share. It has a single
//! season, and the bot's host is its only administrator.

use super::corrections::{LadderChange, correct_result, recount_players};
use super::leaderboard::{Leaderboard, Page, demote_idle, read_leaderboard};
use super::profile::{Profile, read_profile};
use crate::clock::Time;
use crate::ids::{GameId, GuildId, LadderId, PlayerId};
use crate::rating::{Metric, Rating};
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::{Result, require};
use crate::service::hooks::standing;
use crate::service::refusal::Refusal;
use crate::store::voids::{self, NewVoiding};
use crate::store::{Connection, games, players, seasons};

#[derive(Clone, Debug)]
pub struct CommonProfile {
    pub name: String,
    pub profile: Profile,
    pub rival: Option<Rival>,
}

/// The other player of a head-to-head record, as far as the caller may be told.
#[derive(Clone, Debug)]
pub enum Rival {
    Opponent {
        id: PlayerId,
        name: String,
    },
    NeverMet,
    /// The caller is neither of the two. Who has played whom is known only to those two.
    Private,
}

/// The rating by which the queue pairs a player. A newcomer has the starting value.
pub async fn common_rating(db: &mut Connection, player: PlayerId, now: Time) -> Result<f64> {
    Ok(match seasons::current(db, LadderId::COMMON).await? {
        Some(season) => standing(db, &season, player).await?.rating(now).value,
        None => Rating::NEW.value,
    })
}

/// There is none before the first rated game.
pub async fn common_leaderboard(
    service: &Service,
    caller: &Caller,
    metric: Metric,
    page: Page,
) -> Result<Option<Leaderboard>> {
    let now = service.now();
    demote_idle(service, LadderId::COMMON, now).await?;
    let mut tx = service.db.read().await?;
    let query = (metric, None, page);
    read_leaderboard(&mut tx, LadderId::COMMON, query, Some(caller.user.id), now).await
}

/// A player's profile with their record against `rival`. Someone who has played only casual games is
/// on no leaderboard, and so their profile is shown to nobody else.
pub async fn common_profile(
    service: &Service,
    caller: &Caller,
    player: PlayerId,
    rival: PlayerId,
) -> Result<Option<CommonProfile>> {
    let (viewer, now) = (caller.user.id, service.now());
    demote_idle(service, LadderId::COMMON, now).await?;
    let mut tx = service.db.read().await?;
    let profile = read_profile(&mut tx, LadderId::COMMON, player, now).await?;
    let has_played = profile.summary.overall.games() > 0;
    let is_shown = profile.row.is_some() || (player == viewer && has_played);
    let Some(name) = shared_name(&mut tx, player).await?.filter(|_| is_shown) else {
        return Ok(None);
    };
    let rival = if rival == player {
        None
    } else if viewer != player && viewer != rival {
        Some(Rival::Private)
    } else {
        let have_met = profile.opponents.contains_key(&rival);
        let name = shared_name(&mut tx, rival).await?.filter(|_| have_met);
        Some(name.map_or(Rival::NeverMet, |name| Rival::Opponent { id: rival, name }))
    };
    Ok(Some(CommonProfile {
        name,
        profile,
        rival,
    }))
}

async fn shared_name(db: &mut Connection, player: PlayerId) -> Result<Option<String>> {
    let player = players::find(db, GuildId::NONE, player).await?;
    Ok(player.and_then(|player| player.name))
}

/// Voids or restores a finished game on the host's word. Both players' results are edited to say so.
pub async fn change_on_common_ladder(
    service: &Service,
    id: GameId,
    change: LadderChange,
) -> Result<()> {
    let (mut tx, now) = (service.db.write().await?, service.now());
    let duel = games::find(&mut tx, id).await?.ok_or(Refusal::NoSuchGame)?;
    require(duel.ladder() == LadderId::COMMON, Refusal::OnAnotherLadder)?;
    require(!duel.is_open(), Refusal::GameStillOpen)?;
    let is_void = voids::find(&mut tx, id).await?.is_some();
    match change {
        LadderChange::Void => {
            require(!is_void, Refusal::AlreadyVoid)?;
            let voiding = NewVoiding {
                by: voids::HOST,
                reason: None,
                by_ruling: false,
            };
            voids::insert(&mut tx, id, voiding, now).await?;
        }
        LadderChange::Restore => {
            require(is_void, Refusal::NotVoid)?;
            voids::restore(&mut tx, id, voids::HOST).await?;
        }
    }
    recount_players(&mut tx, &duel, now).await?;
    correct_result(&mut tx, &duel, now).await?;
    service.commit(tx).await
}

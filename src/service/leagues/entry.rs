//! Entering a league, by one's own wish or the organiser's.

use super::announcements::log_for_each;
use super::authority::{Organiser, league_run_by, readable_by_organiser, require_signing_up};
use super::details::LeagueDetails;
use super::lookup::visible_league;
use crate::ids::{LeagueId, RoleId};
use crate::league::MOST_ENTRANTS;
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::{Result, require};
use crate::service::hooks::league_changed;
use crate::service::refusal::{LeagueRefusal, Refusal};
use crate::store::Connection;
use crate::store::hosting::bans;
use crate::store::leagues::log::LeagueEvent;
use crate::store::leagues::{League, entrants};
use crate::store::players::{self, User};

/// What came of adding several players.
pub struct Added {
    pub league: League,
    pub count: usize,
    /// Those who were left out, each with the reason.
    pub refused: Vec<(User, Refusal)>,
}

/// `roles` are those that Discord says the caller has. Joining during the check-in checks in too.
pub async fn join_league(
    service: &Service,
    caller: &Caller,
    roles: &[RoleId],
    id: LeagueId,
) -> Result<League> {
    let (mut tx, now) = (service.db.write().await?, service.now());
    let details = visible_league(&mut tx, caller, id).await?;
    let (league, limit) = (&details.league, MOST_ENTRANTS);
    let is_new = details.seed_of(caller.user.id).is_none();
    require(
        is_new || league.is_checking_in(),
        LeagueRefusal::AlreadyEntered,
    )?;
    require_signing_up(league)?;
    if is_new {
        if let Some(role) = league.terms.entry_role {
            require(roles.contains(&role), LeagueRefusal::NeedsRole(role))?;
        }
        require(
            details.entrants.len() < limit,
            LeagueRefusal::Full { limit },
        )?;
        enter(&mut tx, league, &caller.user).await?;
    }
    if league.is_checking_in() {
        entrants::check_in(&mut tx, id, caller.user.id).await?;
    }
    league_changed(&mut tx, league, now).await?;
    service.commit(tx).await?;
    Ok(details.league)
}

/// Checks that the caller could add players to this league.
pub async fn may_add_entrants(
    service: &Service,
    by: &Organiser<'_>,
    id: LeagueId,
) -> Result<League> {
    let details = readable_by_organiser(&mut *service.db.read().await?, by, id).await?;
    require_signing_up(&details.league).map(|()| details.league)
}

/// Enters all who can be entered, whether or not they have the league's role.
///
/// Discord does not tell the language of someone who is only named, so a user's `locale` is a guess.
/// If the bot has seen them before, their stored one is kept.
pub async fn add_entrants(
    service: &Service,
    by: &Organiser<'_>,
    id: LeagueId,
    users: Vec<User>,
) -> Result<Added> {
    let (mut tx, now) = (service.db.write().await?, service.now());
    let details = league_run_by(&mut tx, by, id).await?;
    let league = &details.league;
    require_signing_up(league)?;
    let (mut added, mut refused) = (Vec::new(), Vec::new());
    for mut user in users {
        if let Some(refusal) = why_not_added(&mut tx, &details, &user, added.len()).await? {
            refused.push((user, refusal));
            continue;
        }
        let known = players::find(&mut tx, league.guild, user.id).await?;
        if let Some(locale) = known.and_then(|player| player.preferences.locale) {
            user.locale = locale;
        }
        enter(&mut tx, league, &user).await?;
        added.push(user.id);
    }
    log_for_each(
        &mut tx,
        league,
        LeagueEvent::Added,
        Some(by.id()),
        &added,
        now,
    )
    .await?;
    league_changed(&mut tx, league, now).await?;
    service.commit(tx).await?;
    Ok(Added {
        league: details.league,
        count: added.len(),
        refused,
    })
}

async fn why_not_added(
    db: &mut Connection,
    details: &LeagueDetails,
    user: &User,
    added_before: usize,
) -> Result<Option<Refusal>> {
    let limit = MOST_ENTRANTS;
    Ok(if details.seed_of(user.id).is_some() {
        Some(Refusal::League(LeagueRefusal::PlayerAlreadyEntered))
    } else if bans::is_user_banned(db, user.id).await? {
        Some(Refusal::OtherUserBanned)
    } else {
        let is_full = details.entrants.len() + added_before >= limit;
        is_full.then_some(Refusal::League(LeagueRefusal::Full { limit }))
    })
}

async fn enter(db: &mut Connection, league: &League, user: &User) -> Result<()> {
    players::register_on_server(db, league.guild, user).await?;
    Ok(entrants::add(db, league.id, user.id).await?)
}

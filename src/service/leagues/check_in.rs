//! A league that starts at a set time. At a fast pace its players must check in shortly before, so
//! that nobody wins by the timeouts of people who never came.

use super::announcements::{SHORTEST_CHECK_IN, is_unannounced, log_event};
use super::authority::{Organiser, league_run_by, require_signing_up};
use super::details::LeagueDetails;
use super::lookup::visible_league;
use super::starting::start;
use crate::clock::{Span, Time};
use crate::ids::LeagueId;
use crate::league::FEWEST_ENTRANTS;
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::{Result, require};
use crate::service::hooks::league_changed;
use crate::service::refusal::LeagueRefusal;
use crate::store::leagues::log::LeagueEvent;
use crate::store::leagues::{self, League, entrants};
use crate::store::{Connection, uptime};

/// How long before the start the check-in opens.
pub const CHECK_IN: Span = Span::minutes(15);
const FURTHEST_START_DAYS: i64 = 90;
/// After a longer outage during the check-in, the players are called again.
const NEGLIGIBLE_OUTAGE: Span = Span::minutes(1);
/// How soon to look again whether the call to check in has been posted.
const RECHECK: Span = Span::minutes(1);

pub fn require_near(start: Time, now: Time) -> Result<()> {
    let days = FURTHEST_START_DAYS;
    let is_near = now < start && start - now <= Span::days(days);
    require(is_near, LeagueRefusal::StartOutOfRange { days })
}

/// Sets the start time, or moves it. Any check-in begins afresh.
pub async fn schedule_start(
    service: &Service,
    by: &Organiser<'_>,
    id: LeagueId,
    start: Time,
) -> Result<League> {
    let (mut tx, now) = (service.db.write().await?, service.now());
    let mut league = league_run_by(&mut tx, by, id).await?.league;
    require_signing_up(&league)?;
    require_near(start, now)?;
    set_start(&mut tx, &mut league, Some(start), now).await?;
    let event = LeagueEvent::Scheduled { start };
    log_event(&mut tx, &league, event, Some(by.id()), None, now).await?;
    service.commit(tx).await?;
    Ok(league)
}

pub async fn check_in(service: &Service, caller: &Caller, id: LeagueId) -> Result<League> {
    let (mut tx, now) = (service.db.write().await?, service.now());
    let details = visible_league(&mut tx, caller, id).await?;
    require_signing_up(&details.league)?;
    require(details.league.is_checking_in(), LeagueRefusal::NoCheckIn)?;
    let is_entered = details.seed_of(caller.user.id).is_some();
    require(is_entered, LeagueRefusal::NotEntered)?;
    entrants::check_in(&mut tx, id, caller.user.id).await?;
    league_changed(&mut tx, &details.league, now).await?;
    service.commit(tx).await?;
    Ok(details.league)
}

/// The scheduler's step for a league that is signing up: it waits, calls the check-in, or starts.
pub async fn approach_start(
    service: &Service,
    db: &mut Connection,
    mut details: LeagueDetails,
    now: Time,
) -> Result<()> {
    let (id, league) = (details.league.id, &details.league);
    let Some(starts_at) = league.starts_at else {
        return Ok(());
    };
    let awaits_call = league.has_check_in() && league.check_in_since.is_none();
    let next_step = if awaits_call {
        starts_at - CHECK_IN
    } else {
        starts_at
    };
    if now < next_step {
        return Ok(leagues::set_due(db, id, Some(next_step)).await?);
    }
    if is_unannounced(db, id, LeagueEvent::CheckInCalled).await? {
        return Ok(leagues::set_due(db, id, Some(now + RECHECK)).await?);
    }
    if awaits_call || was_interrupted(db, league).await? {
        return call_check_in(db, &mut details.league, now).await;
    }
    if details.entrants.len() - details.absent().len() >= FEWEST_ENTRANTS {
        return start(service, db, details).await.map(drop);
    }
    set_start(db, &mut details.league, None, now).await?;
    log_event(
        db,
        &details.league,
        LeagueEvent::StartCalledOff,
        None,
        None,
        now,
    )
    .await
}

async fn was_interrupted(db: &mut Connection, league: &League) -> Result<bool> {
    let Some(since) = league.check_in_since else {
        return Ok(false);
    };
    let outages = uptime::outages_after(db, since).await?;
    Ok(outages
        .iter()
        .any(|it| it.ended_at - it.began_at.max(since) > NEGLIGIBLE_OUTAGE))
}

async fn call_check_in(db: &mut Connection, league: &mut League, now: Time) -> Result<()> {
    league.check_in_since = Some(now);
    league.starts_at = league.starts_at.max(Some(now + SHORTEST_CHECK_IN));
    leagues::update(db, league).await?;
    leagues::set_due(db, league.id, league.starts_at).await?;
    log_event(db, league, LeagueEvent::CheckInCalled, None, None, now).await?;
    league_changed(db, league, now).await
}

async fn set_start(
    db: &mut Connection,
    league: &mut League,
    start: Option<Time>,
    now: Time,
) -> Result<()> {
    (league.starts_at, league.check_in_since) = (start, None);
    leagues::update(db, league).await?;
    entrants::clear_check_ins(db, league.id).await?;
    leagues::set_due(db, league.id, start.map(|_| now)).await?;
    league_changed(db, league, now).await
}

//! The organiser awards a game, voids it, or undoes such a ruling. Each is first shown as a plan, is
//! carried out once confirmed, and goes in the league's public log.

use super::details::LeagueDetails;
use super::games::close_by_ruling;
use super::lookup::visible_league;
use super::organising::{Organiser, league_run_by, require_authority};
use super::posts::log_event;
use super::ruling_plan::RulingPlan;
use super::ruling_target::RulingTarget;
use crate::clock::Time;
use crate::ids::{LeagueId, PlayerId};
use crate::league::Ruling;
use crate::service::context::Service;
use crate::service::error::Result;
use crate::service::hooks::league_changed;
use crate::service::ladder::{LadderChange, correct_result, recount_players};
use crate::service::refusal::LeagueRefusal;
use crate::store::Connection;
use crate::store::leagues::log::LeagueEvent;
use crate::store::leagues::{self, League, LeagueState};
use crate::store::voids::{self, NewVoiding};

/// A ruling as a command gives it, with its winner as a Discord user.
#[derive(Clone, Copy, Debug)]
pub enum RulingRequest {
    Award(PlayerId),
    Void { replay: bool },
    Undo,
}

pub enum RulingOutcome {
    Made(League),
    /// The ruling would no longer do what the organiser was shown, so it was not made.
    PlanChanged(Box<RulingPlan>),
}

pub async fn plan_ruling(
    service: &Service,
    by: &Organiser<'_>,
    id: LeagueId,
    target: RulingTarget,
    request: RulingRequest,
) -> Result<RulingPlan> {
    let mut tx = service.db.read().await?;
    let details = visible_league(&mut tx, by.caller, id).await?;
    require_authority(&mut tx, by, &details.league).await?;
    let position = required_position(&mut tx, by, &details, target).await?;
    let ruling = match request {
        RulingRequest::Award(winner) => {
            let seed = details.seed_of(winner);
            Ruling::Award(seed.ok_or(LeagueRefusal::PlayerNotEntered)?)
        }
        RulingRequest::Void { replay: true } => Ruling::Replay,
        RulingRequest::Void { replay: false } => Ruling::Void,
        RulingRequest::Undo => Ruling::Undo,
    };
    RulingPlan::new(&mut tx, details, position, ruling).await
}

/// Makes a ruling that the organiser has confirmed, if its plan still has this `fingerprint`.
pub async fn make_ruling(
    service: &Service,
    by: &Organiser<'_>,
    id: LeagueId,
    position: usize,
    ruling: Ruling,
    fingerprint: u64,
) -> Result<RulingOutcome> {
    let (mut tx, now) = (service.db.write().await?, service.now());
    let details = league_run_by(&mut tx, by, id).await?;
    let position = required_position(&mut tx, by, &details, RulingTarget::At(position)).await?;
    let plan = RulingPlan::new(&mut tx, details, position, ruling).await?;
    if plan.fingerprint() != fingerprint {
        return Ok(RulingOutcome::PlanChanged(Box::new(plan)));
    }
    plan.details.save(&mut tx, &plan.after).await?;
    log_ruling(&mut tx, &plan, by.id(), now).await?;
    close_open_games(&mut tx, &plan, now).await?;
    correct_ended_game(&mut tx, &plan, by.id(), now).await?;

    // A finished league runs again, so that the scheduler finds and announces its winner afresh.
    let mut league = plan.details.league;
    league.state = LeagueState::Running;
    leagues::update(&mut tx, &league).await?;
    league_changed(&mut tx, &league, now).await?;
    service.commit(tx).await?;
    Ok(RulingOutcome::Made(league))
}

async fn required_position(
    db: &mut Connection,
    by: &Organiser<'_>,
    details: &LeagueDetails,
    target: RulingTarget,
) -> Result<usize> {
    let position = target.position(db, by.caller, details).await?;
    Ok(position.ok_or(LeagueRefusal::WhichGame)?)
}

async fn log_ruling(db: &mut Connection, plan: &RulingPlan, by: PlayerId, now: Time) -> Result<()> {
    let (pairing, replay) = (plan.position, plan.orders_replay());
    let (event, winner) = match plan.ruling {
        Ruling::Award(seed) => {
            let winner = plan.details.entrants[seed].id;
            (LeagueEvent::Awarded { pairing }, Some(winner))
        }
        Ruling::Void | Ruling::Replay => (LeagueEvent::Voided { pairing, replay }, None),
        Ruling::Undo => (LeagueEvent::RulingUndone { pairing, replay }, None),
    };
    log_event(db, &plan.details.league, event, Some(by), winner, now).await
}

/// Closes the game that is ruled on, and those that are called off, if they are being played.
async fn close_open_games(db: &mut Connection, plan: &RulingPlan, now: Time) -> Result<()> {
    for (position, game) in plan.details.open_games() {
        if plan.after.pairings[position].decision.is_some() {
            close_by_ruling(db, game.id, now).await?;
        }
    }
    Ok(())
}

async fn correct_ended_game(
    db: &mut Connection,
    plan: &RulingPlan,
    by: PlayerId,
    now: Time,
) -> Result<()> {
    let Some((game, _)) = &plan.ended else {
        return Ok(());
    };
    if let Some(change) = plan.ladder_change {
        let voiding = NewVoiding {
            by,
            reason: None,
            by_ruling: true,
        };
        match change {
            LadderChange::Void => voids::insert(db, game.duel.id, voiding, now).await?,
            LadderChange::Restore => voids::restore(db, game.duel.id, by).await?,
        }
        recount_players(db, &game.duel, now).await?;
    }
    correct_result(db, &game.duel, now).await
}

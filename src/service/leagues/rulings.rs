//! The organiser awards a game, voids it, or undoes such a ruling. Each is first shown as a plan, is
//! carried out once confirmed, and goes in the league's public log.

use super::announcements::log_event;
use super::authority::{Organiser, league_run_by, readable_by_organiser};
use super::details::LeagueDetails;
use super::games::{close_decided_games, run_again};
use super::results::redraw_results_of;
use super::ruling_plan::RulingPlan;
use super::ruling_target::RulingTarget;
use crate::clock::Time;
use crate::ids::{LeagueId, PlayerId};
use crate::league::Ruling;
use crate::service::context::Service;
use crate::service::error::Result;
use crate::service::ladder::{LadderChange, correct_result, recount_players};
use crate::service::refusal::LeagueRefusal;
use crate::store::Connection;
use crate::store::leagues::League;
use crate::store::leagues::log::LeagueEvent;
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
    let details = readable_by_organiser(&mut tx, by, id).await?;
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
    close_decided_games(&mut tx, &plan.details, &plan.after, now).await?;
    correct_ended_game(&mut tx, &plan, by.id(), now).await?;

    let one_player = plan.after.pairings[position].players[0];
    redraw_results_of(&mut tx, &plan.details.league, one_player, now).await?;
    let league = run_again(&mut tx, plan.details.league, now).await?;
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

//! Leaving a league, by one's own wish or the organiser's.

use super::announcements::log_event;
use super::authority::{Organiser, league_run_by};
use super::details::LeagueDetails;
use super::games::close_by_ruling;
use super::lookup::visible_league;
use crate::clock::Time;
use crate::ids::{GuildId, LeagueId, PlayerId};
use crate::league::{Basis, Decision, Outcome, Seed};
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::{Result, require};
use crate::service::game::resign_for;
use crate::service::hooks::league_changed;
use crate::service::refusal::LeagueRefusal;
use crate::store::Connection;
use crate::store::leagues::log::LeagueEvent;
use crate::store::leagues::{self, League, LeagueState, entrants, pairings};

pub enum Leaving {
    Done(League),
    /// The league has started, so leaving forfeits games.
    NeedsConfirming(League),
}

pub async fn leave_league(
    service: &Service,
    caller: &Caller,
    id: LeagueId,
    confirmed: bool,
) -> Result<Leaving> {
    let (mut tx, now) = (service.db.write().await?, service.now());
    let details = visible_league(&mut tx, caller, id).await?;
    require(!details.league.is_over(), LeagueRefusal::Over)?;
    let seed = details.seed_of(caller.user.id);
    let seed = seed.ok_or(LeagueRefusal::NotEntered)?;
    if details.league.state == LeagueState::Running && !confirmed {
        return Ok(Leaving::NeedsConfirming(details.league));
    }
    withdraw(&mut tx, &details, seed, None, now).await?;
    service.commit(tx).await?;
    Ok(Leaving::Done(details.league))
}

pub async fn remove_entrant(
    service: &Service,
    by: &Organiser<'_>,
    id: LeagueId,
    player: PlayerId,
    confirmed: bool,
) -> Result<Leaving> {
    let (mut tx, now) = (service.db.write().await?, service.now());
    let details = league_run_by(&mut tx, by, id).await?;
    require(!details.league.is_over(), LeagueRefusal::Over)?;
    let seed = details.seed_of(player);
    let seed = seed.ok_or(LeagueRefusal::PlayerNotEntered)?;
    if details.league.state == LeagueState::Running && !confirmed {
        return Ok(Leaving::NeedsConfirming(details.league));
    }
    withdraw(&mut tx, &details, seed, Some(by.id()), now).await?;
    service.commit(tx).await?;
    Ok(Leaving::Done(details.league))
}

/// Withdraws a player from all their leagues: on one server that they have left, or on every server.
pub async fn withdraw_everywhere(
    db: &mut Connection,
    player: PlayerId,
    guild: Option<GuildId>,
    now: Time,
) -> Result<()> {
    for league in leagues::entered_by(db, player).await? {
        if guild.is_none_or(|guild| guild == league.guild) {
            let details = LeagueDetails::read(db, league).await?;
            if let Some(seed) = details.seed_of(player) {
                withdraw(db, &details, seed, None, now).await?;
            }
        }
    }
    Ok(())
}

/// Takes a player out, and gives their open games to their opponents. Leaving by choice resigns
/// those games; being `removed_by` the organiser costs no rating.
async fn withdraw(
    db: &mut Connection,
    details: &LeagueDetails,
    seed: Seed,
    removed_by: Option<PlayerId>,
    now: Time,
) -> Result<()> {
    let (league, player) = (&details.league, details.entrants[seed].id);
    let has_started = league.state != LeagueState::SigningUp;
    if has_started {
        entrants::set_withdrawn(db, league.id, player, true).await?;
    } else {
        entrants::delete(db, league.id, player).await?;
    }
    match removed_by {
        Some(_) => {
            log_event(
                db,
                league,
                LeagueEvent::Removed,
                removed_by,
                Some(player),
                now,
            )
            .await?
        }
        None if has_started => {
            log_event(db, league, LeagueEvent::Withdrew, None, Some(player), now).await?
        }
        None => {}
    }
    for (position, game) in details.open_games() {
        let Some(seat) = details.tournament.pairings[position].seat_of(seed) else {
            continue;
        };
        let decision = Decision {
            outcome: Outcome::Won(seat.other()),
            basis: Basis::Withdrawal,
        };
        pairings::set_decision(db, league.id, position, Some(decision)).await?;
        match removed_by {
            Some(_) => close_by_ruling(db, game.id, now).await?,
            None => drop(resign_for(db, details.entrants[seed].id, game.id, now).await?),
        }
    }
    league_changed(db, league, now).await
}

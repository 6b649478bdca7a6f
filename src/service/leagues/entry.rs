//! Entering a league and leaving it, by one's own wish or the organiser's.

use super::details::LeagueDetails;
use super::games::close_by_ruling;
use super::lookup::visible_league;
use super::organising::{Organiser, league_run_by, require_signing_up};
use super::posts::log_event;
use crate::clock::Time;
use crate::ids::{GuildId, LeagueId, PlayerId};
use crate::league::{Basis, Decision, MOST_ENTRANTS, Outcome, Seed};
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::{Result, require};
use crate::service::game::resign_for;
use crate::service::hooks::league_changed;
use crate::service::refusal::{LeagueRefusal, Refusal};
use crate::store::Connection;
use crate::store::hosting::bans;
use crate::store::leagues::log::LeagueEvent;
use crate::store::leagues::{self, League, LeagueState, entrants, pairings};
use crate::store::players::{self, User};

pub enum Leaving {
    Done(League),
    /// The league has started, so leaving forfeits games and cannot be undone.
    NeedsConfirming(League),
}

pub async fn join_league(service: &Service, caller: &Caller, id: LeagueId) -> Result<League> {
    let (mut tx, now) = (service.db.write().await?, service.now());
    let details = visible_league(&mut tx, caller, id).await?;
    let is_new = details.seed_of(caller.user.id).is_none();
    require(is_new, LeagueRefusal::AlreadyEntered)?;
    enter(&mut tx, &details, &caller.user, now).await?;
    service.commit(tx).await?;
    Ok(details.league)
}

/// Discord does not tell the language of someone who is only named in a command, so `user.locale` is
/// a guess. If the bot has seen them before, their stored one is kept.
pub async fn add_entrant(
    service: &Service,
    by: &Organiser<'_>,
    id: LeagueId,
    mut user: User,
) -> Result<League> {
    let (mut tx, now) = (service.db.write().await?, service.now());
    let details = league_run_by(&mut tx, by, id).await?;
    let is_new = details.seed_of(user.id).is_none();
    require(is_new, LeagueRefusal::PlayerAlreadyEntered)?;
    let is_banned = bans::is_user_banned(&mut tx, user.id).await?;
    require(!is_banned, Refusal::OtherUserBanned)?;
    let known = players::find(&mut tx, details.league.guild, user.id).await?;
    if let Some(locale) = known.and_then(|player| player.preferences.locale) {
        user.locale = locale;
    }
    enter(&mut tx, &details, &user, now).await?;
    let league = details.league;
    log_event(
        &mut tx,
        &league,
        LeagueEvent::Added,
        Some(by.id()),
        Some(user.id),
        now,
    )
    .await?;
    service.commit(tx).await?;
    Ok(league)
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
) -> Result<League> {
    let (mut tx, now) = (service.db.write().await?, service.now());
    let details = league_run_by(&mut tx, by, id).await?;
    require(!details.league.is_over(), LeagueRefusal::Over)?;
    let seed = details.seed_of(player);
    let seed = seed.ok_or(LeagueRefusal::PlayerNotEntered)?;
    withdraw(&mut tx, &details, seed, Some(by.id()), now).await?;
    service.commit(tx).await?;
    Ok(details.league)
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

async fn enter(db: &mut Connection, details: &LeagueDetails, user: &User, now: Time) -> Result<()> {
    let (league, limit) = (&details.league, MOST_ENTRANTS);
    require_signing_up(league)?;
    require(
        details.entrants.len() < limit,
        LeagueRefusal::Full { limit },
    )?;
    players::register_on_server(db, league.guild, user).await?;
    entrants::add(db, league.id, user.id).await?;
    league_changed(db, league, now).await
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
        entrants::withdraw(db, league.id, player).await?;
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

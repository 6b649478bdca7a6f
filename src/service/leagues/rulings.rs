//! The organiser's rulings on games: extend, award and void. Each goes on the public record.

use super::details::LeagueDetails;
use super::games::close_by_ruling;
use super::organising::{Organiser, league_run_by};
use super::posts::log_event;
use crate::clock::{Span, Time};
use crate::ids::{LeagueId, PlayerId};
use crate::league::{Basis, Decision, Format, Outcome, Pairing};
use crate::service::context::Service;
use crate::service::error::{Result, require};
use crate::service::game::{LoadedGame, undamaged};
use crate::service::hooks::league_changed;
use crate::service::ladder::void_on_ladder;
use crate::service::refusal::LeagueRefusal;
use crate::store::games::Duel;
use crate::store::leagues::log::LeagueEvent;
use crate::store::leagues::{self, League, LeagueState, entrants, pairings};
use crate::store::outbox::Change;
use crate::store::{Connection, voids};

/// The game that a ruling is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulingTarget {
    /// The pairing at this position.
    At(usize),
    /// The game of the visitor's thread.
    Here,
}

/// Moves the round's deadline: for one game or, outside any game's thread, for all that are open.
pub async fn extend_round(
    service: &Service,
    by: &Organiser<'_>,
    id: LeagueId,
    target: RulingTarget,
    length: Span,
) -> Result<League> {
    let (mut tx, now) = (service.db.write().await?, service.now());
    let details = under_way(&mut tx, by, id).await?;
    let pairing = locate(&mut tx, by, &details, target).await?;
    let mut open = details.open_games();
    open.retain(|&(position, _)| pairing.is_none_or(|wanted| wanted == position));
    let refusal = pairing.map_or(LeagueRefusal::NoOpenGames, |_| LeagueRefusal::GameNotOpen);
    require(!open.is_empty(), refusal)?;

    let ids = open.into_iter().map(|(_, game)| game.id).collect();
    for duel in undamaged(&mut tx, ids).await? {
        let mut game = LoadedGame::new(&mut tx, duel).await?;
        let extend = |duel: &mut Duel| duel.timer.extend_round(length);
        game.update(&mut tx, Change::BackgroundEdit, now, extend)
            .await?;
    }
    let event = LeagueEvent::Extended {
        pairing,
        by: length,
    };
    log_event(&mut tx, &details.league, event, Some(by.id()), None, now).await?;
    league_changed(&mut tx, &details.league, now).await?;
    service.commit(tx).await?;
    Ok(details.league)
}

/// Gives a game to one of its players, whether it is waiting, open or finished.
pub async fn award_game(
    service: &Service,
    by: &Organiser<'_>,
    id: LeagueId,
    target: RulingTarget,
    winner: PlayerId,
) -> Result<League> {
    let (mut tx, now) = (service.db.write().await?, service.now());
    let mut details = under_way(&mut tx, by, id).await?;
    let (position, pairing) = open_to_ruling(&mut tx, by, &details, target).await?;
    let seed = details.seed_of(winner);
    let seat = pairing.seat_of(seed.ok_or(LeagueRefusal::PlayerNotEntered)?);
    let outcome = Outcome::Won(seat.ok_or(LeagueRefusal::NotInThatGame)?);
    require(pairing.outcome() != Some(outcome), LeagueRefusal::AlreadySo)?;

    let event = LeagueEvent::Awarded { pairing: position };
    log_event(
        &mut tx,
        &details.league,
        event,
        Some(by.id()),
        Some(winner),
        now,
    )
    .await?;
    overrule(&mut tx, by, &mut details, position, outcome, now).await?;
    service.commit(tx).await?;
    Ok(details.league)
}

/// Makes a game count for nothing, and perhaps orders it played again. A knockout always does.
pub async fn void_league_game(
    service: &Service,
    by: &Organiser<'_>,
    id: LeagueId,
    target: RulingTarget,
    replay: bool,
) -> Result<League> {
    let (mut tx, now) = (service.db.write().await?, service.now());
    let mut details = under_way(&mut tx, by, id).await?;
    let (position, pairing) = open_to_ruling(&mut tx, by, &details, target).await?;
    let tournament = &details.tournament;
    let both_stay = pairing
        .players
        .iter()
        .all(|&seed| tournament.is_active(seed) && details.entrants[seed].id.is_user());
    require(both_stay || !replay, LeagueRefusal::ReplayWithWithdrawn)?;
    let replay = replay || (both_stay && tournament.format == Format::Knockout);
    let is_void = pairing.outcome() == Some(Outcome::Void);
    require(replay || !is_void, LeagueRefusal::AlreadySo)?;

    if replay {
        let again = Pairing::new(pairing.round, pairing.players);
        pairings::append(&mut tx, id, tournament.pairings.len(), &[again]).await?;
    }
    let event = LeagueEvent::Voided {
        pairing: position,
        replay,
    };
    log_event(&mut tx, &details.league, event, Some(by.id()), None, now).await?;
    overrule(&mut tx, by, &mut details, position, Outcome::Void, now).await?;
    service.commit(tx).await?;
    Ok(details.league)
}

/// A league that the visitor runs and that has games to rule on. A finished one still has.
async fn under_way(db: &mut Connection, by: &Organiser<'_>, id: LeagueId) -> Result<LeagueDetails> {
    let details = league_run_by(db, by, id).await?;
    match details.league.state {
        LeagueState::SigningUp => Err(LeagueRefusal::NotStarted.into()),
        LeagueState::Cancelled => Err(LeagueRefusal::Over.into()),
        LeagueState::Running | LeagueState::Finished => Ok(details),
    }
}

/// The position of the game that is meant, unless none is named and none is played here.
async fn locate(
    db: &mut Connection,
    by: &Organiser<'_>,
    details: &LeagueDetails,
    target: RulingTarget,
) -> Result<Option<usize>> {
    if let RulingTarget::At(position) = target {
        let exists = position < details.tournament.pairings.len();
        return require(exists, LeagueRefusal::NoSuchGame).map(|()| Some(position));
    }
    let location = by.caller.location;
    let here = pairings::league_pairing_in(db, location.guild, location.channel).await?;
    let here = here.filter(|league_pairing| league_pairing.league == details.league.id);
    Ok(here.map(|league_pairing| league_pairing.position))
}

async fn open_to_ruling(
    db: &mut Connection,
    by: &Organiser<'_>,
    details: &LeagueDetails,
    target: RulingTarget,
) -> Result<(usize, Pairing)> {
    let position = locate(db, by, details, target).await?;
    let position = position.ok_or(LeagueRefusal::WhichGame)?;
    require(
        details.tournament.may_overrule(position),
        LeagueRefusal::Superseded,
    )?;
    Ok((position, details.tournament.pairings[position]))
}

/// Stores the ruling, after which the game itself counts for no rating. A finished league runs
/// again, so that its winner is found afresh.
async fn overrule(
    db: &mut Connection,
    by: &Organiser<'_>,
    details: &mut LeagueDetails,
    position: usize,
    outcome: Outcome,
    now: Time,
) -> Result<()> {
    let basis = Basis::Ruling;
    pairings::decide(db, details.league.id, position, Decision { outcome, basis }).await?;
    match details.game(position) {
        Some(game) if game.is_open => close_by_ruling(db, game.id, now).await?,
        Some(game) if voids::find(db, game.id).await?.is_none() => {
            for duel in undamaged(db, vec![game.id]).await? {
                void_on_ladder(db, &duel, &by.caller.user, None, now).await?;
            }
        }
        Some(_) | None => {}
    }
    // Someone who was forgotten after the league's end has not been withdrawn from it yet.
    for entrant in details.entrants.iter().filter(|it| it.id.is_forgotten()) {
        entrants::withdraw(db, details.league.id, entrant.id).await?;
    }
    details.league.state = LeagueState::Running;
    leagues::update(db, &details.league).await?;
    league_changed(db, &details.league, now).await
}

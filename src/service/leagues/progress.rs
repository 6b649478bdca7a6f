//! The scheduler's part: pairing rounds, opening games in waves, and ending the league.

use super::details::{LeagueDetails, PairingStatus};
use super::games::new_thread_in;
use super::posts::log_event;
use crate::clock::{Span, Time};
use crate::ids::LeagueId;
use crate::league::{Progress, wave};
use crate::service::context::Service;
use crate::service::error::Result;
use crate::service::game::{NewGame, new_game_id, start_game};
use crate::service::hooks::mark_standings;
use crate::store::games::Duel;
use crate::store::leagues::log::LeagueEvent;
use crate::store::leagues::{self, LeagueState, pairings};
use crate::store::outbox::Change;
use crate::store::{Connection, game_lists, guilds};

/// The most of a league's games that await a thread. Where none can be made, no more pile up.
const WAVE: usize = 10;
/// Half of the 1,000 active threads that Discord allows a server; the rest are its own.
const MOST_GAMES_ON_SERVER: usize = 500;
/// The end of a game calls a league that waits for room. This catches rarer causes, such as a
/// raised limit, and retries after a fault.
const RECHECK: Span = Span::minutes(1);

/// Attends to one league that is due, and says whether there was one. It has a transaction of
/// its own, so that a fault in it holds up nothing else.
pub async fn advance_due_league(service: &Service) -> Result<bool> {
    let now = service.now();
    let Some(id) = leagues::next_due(&mut *service.db.read().await?, now).await? else {
        return Ok(false);
    };
    let mut tx = service.db.write().await?;
    if let Err(error) = advance_league(service, &mut tx, id, now).await {
        tx.rollback().await?;
        tx = service.db.write().await?;
        leagues::set_due(&mut tx, id, Some(now + RECHECK)).await?;
        tracing::error!(league = %id, "{error}");
    }
    service.commit(tx).await?;
    Ok(true)
}

async fn advance_league(
    service: &Service,
    db: &mut Connection,
    id: LeagueId,
    now: Time,
) -> Result<()> {
    leagues::set_due(db, id, None).await?;
    let is_running = |details: &LeagueDetails| details.league.state == LeagueState::Running;
    let Some(mut details) = LeagueDetails::find(db, id).await?.filter(is_running) else {
        return Ok(());
    };
    let advanced = advance(db, &mut details, now).await?;
    let waiting = details.statuses().enumerate();
    let waiting: Vec<_> = waiting
        .filter_map(|(position, status)| (status == PairingStatus::Waiting).then_some(position))
        .collect();
    let opening = next_wave(db, &details, &waiting).await?;
    for &position in &opening {
        open_game(service, db, &details, position, now).await?;
    }
    if opening.len() < waiting.len() {
        leagues::set_due(db, id, Some(now + RECHECK)).await?;
    }
    if advanced || !opening.is_empty() {
        mark_standings(db, &details.league, Change::Edit, now).await?;
    }
    Ok(())
}

async fn open_game(
    service: &Service,
    db: &mut Connection,
    details: &LeagueDetails,
    position: usize,
    now: Time,
) -> Result<()> {
    let (league, terms) = (&details.league, &details.league.terms);
    let seeds = details.tournament.pairings[position].players;
    let new = NewGame {
        id: new_game_id(service, db).await?,
        location: new_thread_in(league),
        locale: terms.locale.clone(),
        players: seeds.map(|seed| details.entrants[seed].id),
        pace: terms.pace,
        rated: terms.rated,
        computer_level: None,
        invited: false,
    };
    let mut game = start_game(service, db, new, now).await?;
    let set_deadline = |duel: &mut Duel| duel.timer.join_round(terms.round_length, now);
    game.update_quietly(db, now, set_deadline).await?;
    Ok(pairings::set_game(db, league.id, position, game.id).await?)
}

/// Lets the tournament take its next step and stores it. Says whether anything changed.
async fn advance(db: &mut Connection, details: &mut LeagueDetails, now: Time) -> Result<bool> {
    let (league, after) = (&mut details.league, &mut details.tournament);
    let before = after.clone();
    let progress = after.advance();

    let (kept, added) = after.pairings.split_at(before.pairings.len());
    for (position, (old, new)) in before.pairings.iter().zip(kept).enumerate() {
        if let (None, Some(decision)) = (old.decision, new.decision) {
            pairings::decide(db, league.id, position, decision).await?;
        }
    }
    pairings::append(db, league.id, kept.len(), added).await?;
    for &bye in &after.byes[before.byes.len()..] {
        pairings::add_bye(db, league.id, bye).await?;
    }

    let event = match progress {
        Progress::Playing => return Ok(*after != before),
        Progress::Paired(round) => LeagueEvent::Paired { round },
        Progress::Finished => {
            league.state = LeagueState::Finished;
            leagues::update(db, league).await?;
            tracing::info!(league = %league.id, server = %league.guild, "league finished");
            LeagueEvent::Finished
        }
    };
    log_event(db, league, event, None, None, now).await?;
    Ok(true)
}

/// The positions of those `waiting` pairings for which there is room now.
async fn next_wave(
    db: &mut Connection,
    details: &LeagueDetails,
    waiting: &[usize],
) -> Result<Vec<usize>> {
    let guild = details.league.guild;
    if waiting.is_empty() || guilds::is_removed(db, guild).await? {
        return Ok(Vec::new());
    }
    let players_of = |position: usize| details.tournament.pairings[position].players;
    let open = details.open_games();
    let server_limit = usize::from(guilds::settings(db, guild).await?.game_limit);
    let league_limit = usize::from(details.league.terms.at_once);
    let mut room = Vec::with_capacity(details.entrants.len());
    for (seed, member) in details.entrants.iter().enumerate() {
        let on_server = game_lists::count_against_people(db, member.id, guild).await?;
        let in_league = open
            .iter()
            .filter(|(at, _)| players_of(*at).contains(&seed));
        let league_room = league_limit.saturating_sub(in_league.count());
        room.push(server_limit.saturating_sub(on_server).min(league_room));
    }

    let without_thread = open.iter().filter(|(_, game)| game.channel.is_none());
    let on_server = game_lists::open_on(db, guild).await?.len();
    let most = (WAVE.saturating_sub(without_thread.count()))
        .min(MOST_GAMES_ON_SERVER.saturating_sub(on_server));
    let waiting = waiting.iter().map(|&at| (at, players_of(at)));
    Ok(wave(waiting, room, most))
}

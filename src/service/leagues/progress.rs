//! The scheduler's part: pairing rounds, opening games as there is room, and ending the league.

use std::collections::HashSet;

use super::announcements::log_event;
use super::champion_role::pass_role_on;
use super::check_in::approach_start;
use super::details::{LeagueDetails, PairingStatus};
use super::games::location_for;
use crate::clock::{Span, Time};
use crate::ids::LeagueId;
use crate::league::{Progress, games_to_open};
use crate::service::context::Service;
use crate::service::error::Result;
use crate::service::game::{NewGame, new_game_id, request_thread_quietly, start_game};
use crate::service::hooks::mark_standings;
use crate::store::games::Duel;
use crate::store::leagues::log::LeagueEvent;
use crate::store::leagues::{self, LeagueState, pairings};
use crate::store::outbox::Change;
use crate::store::{Connection, game_lists, guilds};

/// The most of a league's games that wait for their thread at once. If Discord refuses threads, no
/// further games are opened to pile up behind them.
const MOST_AWAITING_THREAD: usize = 10;
/// Half of the 1,000 active threads that Discord allows a server, which needs some for itself.
const MOST_GAMES_ON_SERVER: usize = 500;
/// How soon a league with waiting games is looked at again. The end of a game wakes it at once, so
/// this matters only when room appears in another way, such as a raised limit, or after an error.
const RECHECK: Span = Span::minutes(1);

/// Advances one league that is due, and says whether there was one. Each league has a transaction
/// of its own, so that an error in one holds up no other.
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
    let is_current = |details: &LeagueDetails| !details.league.is_over();
    let Some(mut details) = LeagueDetails::find(db, id).await?.filter(is_current) else {
        return Ok(());
    };
    if details.league.state == LeagueState::SigningUp {
        return approach_start(service, db, details, now).await;
    }
    let advanced = advance(db, &mut details, now).await?;
    let waiting = details.statuses().enumerate();
    let waiting: Vec<_> = waiting
        .filter_map(|(position, status)| (status == PairingStatus::Waiting).then_some(position))
        .collect();
    let opening = pairings_with_room(db, &details, &waiting).await?;
    for &position in &opening {
        open_game(service, db, &details, position, now).await?;
    }
    if opening.len() < waiting.len() {
        leagues::set_due(db, id, Some(now + RECHECK)).await?;
    }
    if details.league.state == LeagueState::Finished {
        pass_role_on(db, &details, now).await?;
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
        location: location_for(db, details, position).await?,
        locale: terms.locale.clone(),
        players: seeds.map(|seed| details.entrants[seed].id),
        pace: terms.pace,
        rated: terms.rated,
        rules: terms.rules,
        computer_level: None,
        invited: false,
    };
    let mut game = start_game(service, db, new, now).await?;
    let set_deadline = |duel: &mut Duel| duel.timer.join_round(terms.round_length, now);
    game.update_quietly(db, now, set_deadline).await?;
    if game.awaits_thread() {
        request_thread_quietly(db, &game, now).await?;
    }
    Ok(pairings::set_game(db, league.id, position, game.id).await?)
}

/// Lets the tournament take its next step and stores it. Says whether anything changed.
async fn advance(db: &mut Connection, details: &mut LeagueDetails, now: Time) -> Result<bool> {
    let (after, progress) = details.advanced(details.tournament.clone());
    details.save(db, &after).await?;
    let has_changed = after != details.tournament;
    details.tournament = after;

    let league = &mut details.league;
    let event = match progress {
        Progress::Playing => return Ok(has_changed),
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
async fn pairings_with_room(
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
    for (seed, entrant) in details.entrants.iter().enumerate() {
        let on_server = game_lists::count_against_people(db, entrant.id, guild).await?;
        let in_league = open
            .iter()
            .filter(|(at, _)| players_of(*at).contains(&seed));
        let league_room = league_limit.saturating_sub(in_league.count());
        room.push(server_limit.saturating_sub(on_server).min(league_room));
    }

    let without_thread = open.iter().filter(|(_, game)| game.channel.is_none());
    let on_server = game_lists::open_on(db, guild).await?.len();
    let most = (MOST_AWAITING_THREAD.saturating_sub(without_thread.count()))
        .min(MOST_GAMES_ON_SERVER.saturating_sub(on_server));
    let waiting = in_opening_order(details, waiting).map(|at| (at, players_of(at)));
    Ok(games_to_open(waiting, room, most))
}

/// Matches that have begun go on before others begin, and each has one game open at a time.
fn in_opening_order(details: &LeagueDetails, waiting: &[usize]) -> impl Iterator<Item = usize> {
    let pairings = &details.tournament.pairings;
    let open = details.open_games().into_iter();
    let mut busy: HashSet<_> = open.map(|(at, _)| pairings[at].meeting()).collect();
    let mut waiting = waiting.to_vec();
    waiting.sort_by_key(|&at| pairings[at].leg == 1);
    waiting
        .into_iter()
        .filter(move |&at| busy.insert(pairings[at].meeting()))
}

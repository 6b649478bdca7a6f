//! What a league does to its games.

use super::details::LeagueDetails;
use crate::clock::Time;
use crate::ids::GameId;
use crate::league::Tournament;
use crate::service::error::Result;
use crate::service::game::{finish_early, is_occupied};
use crate::service::hooks::league_changed;
use crate::store::Connection;
use crate::store::games::{EndCause, GameLocation, GameLocationKind};
use crate::store::leagues::{self, League, LeagueState};

/// The location of a game that is to get a thread in its league's channel.
pub fn new_thread_in(league: &League) -> GameLocation {
    GameLocation {
        guild: league.guild,
        channel: league.channel,
        parent: None,
        kind: GameLocationKind::AwaitingThread,
    }
}

/// Where a pairing's game is to be played: in the thread of its match if that has one to offer, or
/// else in a new one.
pub async fn location_for(
    db: &mut Connection,
    details: &LeagueDetails,
    position: usize,
) -> Result<GameLocation> {
    let (league, pairings) = (&details.league, &details.tournament.pairings);
    let is_same_match = |&other: &usize| pairings[other].meeting() == pairings[position].meeting();
    let games = (0..pairings.len())
        .rev()
        .filter(is_same_match)
        .filter_map(|other| details.game(other));
    let mut in_threads = games.filter(|game| game.parent == Some(league.channel));
    match in_threads.next().and_then(|game| game.channel) {
        Some(thread) if details.tournament.has_matches() && !is_occupied(db, thread).await? => {
            Ok(GameLocation {
                guild: league.guild,
                channel: thread,
                parent: Some(league.channel),
                kind: GameLocationKind::Thread,
            })
        }
        _ => Ok(new_thread_in(league)),
    }
}

/// Closes the games that are being played although they have a decision `after` an organiser's act.
pub async fn close_decided_games(
    db: &mut Connection,
    details: &LeagueDetails,
    after: &Tournament,
    now: Time,
) -> Result<()> {
    for (position, game) in details.open_games() {
        if after.pairings[position].decision.is_some() {
            close_by_ruling(db, game.id, now).await?;
        }
    }
    Ok(())
}

/// After an organiser has changed its results a league runs again, even if it was finished, so that
/// the scheduler opens what is to be played or announces the winner afresh.
pub async fn run_again(db: &mut Connection, mut league: League, now: Time) -> Result<League> {
    league.state = LeagueState::Running;
    leagues::update(db, &league).await?;
    league_changed(db, &league, now).await?;
    Ok(league)
}

/// Closes an open game unrated. Its result in the league is stored separately, with its pairing.
pub async fn close_by_ruling(db: &mut Connection, id: GameId, now: Time) -> Result<()> {
    finish_early(db, id, EndCause::Ruled, |_| None, now).await?;
    Ok(())
}

//! What a game tells its league: its result, that it cannot go on, or that it can again.

use super::league_results::report_result;
use crate::clock::Time;
use crate::ids::GameId;
use crate::league::{Basis, Decision, Outcome};
use crate::service::error::Result;
use crate::store::games::{Conclusion, Duel, EndCause};
use crate::store::leagues::league_pairing::{self, LeaguePairing};
use crate::store::leagues::{self, League, LeagueState, pairings};
use crate::store::outbox::{self, Change, OutboxKey};
use crate::store::{Connection, moves};

/// The outbox's name for a league's sign-up sheet, which becomes its standings.
pub const STANDINGS: &str = "standings";
/// The outbox's name for the post that calls a league's organiser.
pub const LEAGUE_ALERT: &str = "league-alert";

/// A league game's result goes to its league. The end of any other game matters too, as a league
/// may be waiting for one of its players to drop below the server's limit of open games.
pub async fn league_game_ended(
    db: &mut Connection,
    duel: &Duel,
    conclusion: Conclusion,
) -> Result<()> {
    let now = conclusion.at;
    leagues::wake_waiting(db, duel.location.guild, now).await?;
    if conclusion.cause == EndCause::Ruled {
        // Whatever closed the game stores what it counts as.
        return Ok(());
    }
    let Some((league, pairing)) = undecided(db, duel.id).await? else {
        return Ok(());
    };
    let Some(decision) = league_decision(db, duel.id, conclusion).await? else {
        return alert_organiser(db, duel.id, now).await;
    };
    pairings::set_decision(db, league.id, pairing.position, Some(decision)).await?;
    pairings::copy_scores(db, duel.id).await?;
    report_result(db, &league, pairing.position, now).await?;
    league_changed(db, &league, now).await
}

/// What an ended game counts as in a league; nothing, if it was closed with no result.
pub async fn league_decision(
    db: &mut Connection,
    game: GameId,
    conclusion: Conclusion,
) -> Result<Option<Decision>> {
    let basis = match league_basis(conclusion.cause) {
        Some(Basis::Resignation) if moves::is_in_draft(db, game).await? => Some(Basis::Forfeit),
        basis => basis,
    };
    let outcome = conclusion.winner.map_or(Outcome::Drawn, Outcome::Won);
    Ok(basis.map(|basis| Decision { outcome, basis }))
}

/// How a league words an ending; not at all, if that leaves the game with no result.
pub fn league_basis(cause: EndCause) -> Option<Basis> {
    let basis = match cause {
        EndCause::Military
        | EndCause::Science
        | EndCause::Political
        | EndCause::Points
        | EndCause::Tiebreak
        | EndCause::Shared => Basis::Played,
        EndCause::Resignation => Basis::Resignation,
        EndCause::Timeout | EndCause::Left => Basis::Timeout,
        EndCause::Deadline => Basis::Deadline,
        EndCause::Ruled
        | EndCause::Cancelled
        | EndCause::Abandoned
        | EndCause::Unplaced
        | EndCause::Damaged
        | EndCause::Host => return None,
    };
    Some(basis)
}

/// A game cannot go on. If it is a league's, the organiser is told, once.
pub async fn alert_organiser(db: &mut Connection, game: GameId, now: Time) -> Result<()> {
    let found = undecided(db, game).await?;
    let Some((league, _)) = found.filter(|(_, pairing)| !pairing.needs_organiser) else {
        return Ok(());
    };
    pairings::set_needs_organiser(db, game, true).await?;
    let alert = OutboxKey::new(LEAGUE_ALERT, league.id.0);
    outbox::mark(db, alert, league.address(), Change::Repost, now).await?;
    league_changed(db, &league, now).await
}

/// A game has got its thread, or its board can be shown again. So it no longer needs the organiser,
/// and games that were waiting behind it may open.
pub async fn league_game_shown(db: &mut Connection, game: GameId, now: Time) -> Result<()> {
    let Some((league, pairing)) = undecided(db, game).await? else {
        return Ok(());
    };
    if pairing.needs_organiser {
        pairings::set_needs_organiser(db, game, false).await?;
        return league_changed(db, &league, now).await;
    }
    Ok(leagues::wake_waiting(db, league.guild, now).await?)
}

/// Marks the league's standings as out of date, and has the scheduler see what follows.
pub async fn league_changed(db: &mut Connection, league: &League, now: Time) -> Result<()> {
    if league.state == LeagueState::Running {
        leagues::set_due(db, league.id, Some(now)).await?;
    }
    mark_standings(db, league, Change::Edit, now).await
}

pub async fn mark_standings(
    db: &mut Connection,
    league: &League,
    change: Change,
    now: Time,
) -> Result<()> {
    let standings = OutboxKey::new(STANDINGS, league.id.0);
    outbox::mark(db, standings, league.address(), change, now).await?;
    Ok(())
}

/// The running league that awaits this game's result.
async fn undecided(db: &mut Connection, game: GameId) -> Result<Option<(League, LeaguePairing)>> {
    let pairing = league_pairing::of_game(db, game).await?;
    let Some(pairing) = pairing.filter(|pairing| pairing.outcome().is_none()) else {
        return Ok(None);
    };
    let league = leagues::find(db, pairing.league).await?;
    let league = league.filter(|league| league.state == LeagueState::Running);
    Ok(league.map(|league| (league, pairing)))
}

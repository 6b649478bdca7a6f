//! Where a league meets its games: their results, their deadlines and their lost threads.

use std::cmp::Ordering;

use super::{League, LeagueRefusal, LeagueState, mark, require, touch};
use crate::clock::{RoundClock, Span, Time};
use crate::ids::GameId;
use crate::league::{Basis, Decision, Outcome};
use crate::rules::Seat;
use crate::service::alarms::give_back_outages;
use crate::service::finish::{cut_short, finish, require_playable};
use crate::service::{Cause, Conclusion, Duel, Result, Service, Venue};
use crate::store::games::Site;
use crate::store::leagues::pairings::{self, Fixture};
use crate::store::outbox::{Change, Thing};
use crate::store::{Connection, leagues, uptime};

/// The draft is the first moves of a game, one for each wonder.
const DRAFT_MOVES: usize = 8;
/// With an older heartbeat there may be an outage that the scheduler has yet to give back.
const FRESH_HEARTBEAT: Span = Span::minutes(1);

/// Any game has ended, which makes room for another. A league game's result goes to its league.
pub async fn game_ended(db: &mut Connection, duel: &Duel, conclusion: Conclusion) -> Result<()> {
    let Conclusion { cause, winner, at } = conclusion;
    leagues::hasten(db, duel.site.guild, at).await?;
    let basis = match cause {
        Cause::Military | Cause::Science | Cause::Points | Cause::Tiebreak | Cause::Shared => {
            Basis::Played
        }
        Cause::Resignation if duel.ply < DRAFT_MOVES => Basis::Forfeit,
        Cause::Resignation => Basis::Resignation,
        Cause::Timeout => Basis::Timeout,
        Cause::Deadline => Basis::Deadline,
        Cause::Ruled => return Ok(()),
        Cause::Cancelled | Cause::Abandoned | Cause::Unplaced | Cause::Damaged => {
            return refer(db, duel.id, at).await;
        }
    };
    let Some((league, fixture)) = undecided(db, duel.id).await? else {
        return Ok(());
    };
    let outcome = winner.map_or(Outcome::Drawn, Outcome::Won);
    pairings::decide(db, league.id, fixture.position, Decision { outcome, basis }).await?;
    touch(db, &league, at).await
}

/// Ends a game whose time is up. A timeout is lost by the player on turn, and at the round's
/// deadline the loser is whoever has used more time.
pub async fn lose_on_time(
    db: &mut Connection,
    duel: &mut Duel,
    cause: Cause,
    now: Time,
) -> Result<()> {
    require_playable(db, duel.id).await?;
    let [first, second] = Seat::BOTH.map(|seat| duel.time_used(seat, now));
    let winner = match first.cmp(&second) {
        _ if cause == Cause::Timeout => Some(duel.turn.other()),
        Ordering::Less => Some(Seat::First),
        Ordering::Greater => Some(Seat::Second),
        Ordering::Equal => None,
    };
    finish(db, duel, cause, winner, now).await
}

pub fn require_pause_fits(duel: &Duel, until: Time) -> Result<()> {
    let deadline = duel.timer.round().map_or(until, RoundClock::deadline);
    require(
        until <= deadline,
        LeagueRefusal::PausePastDeadline(deadline),
    )
}

/// A game cannot go on. If it is a league's, the organiser is told, once.
pub async fn refer(db: &mut Connection, game: GameId, now: Time) -> Result<()> {
    let found = undecided(db, game).await?;
    let Some((league, _)) = found.filter(|(_, fixture)| !fixture.referred) else {
        return Ok(());
    };
    pairings::set_referred(db, game, true).await?;
    mark(
        db,
        &league,
        Thing::LeagueAlert(league.id),
        Change::Repost,
        now,
    )
    .await?;
    touch(db, &league, now).await
}

/// A game has a thread, or a board again: it needs no ruling, and the next wave may follow.
pub async fn game_placed(db: &mut Connection, game: GameId, now: Time) -> Result<()> {
    let Some((league, fixture)) = undecided(db, game).await? else {
        return Ok(());
    };
    if fixture.referred {
        pairings::set_referred(db, game, false).await?;
        return touch(db, &league, now).await;
    }
    Ok(leagues::hasten(db, league.guild, now).await?)
}

/// The site of a game that is to get a thread in its league's channel.
pub(super) fn thread_site(league: &League) -> Site {
    Site {
        guild: league.guild,
        channel: league.channel,
        parent: None,
        venue: Venue::AwaitingThread,
    }
}

pub(super) async fn close_by_ruling(db: &mut Connection, id: GameId, now: Time) -> Result<()> {
    cut_short(db, id, Cause::Ruled, |_| None, now).await?;
    Ok(())
}

/// The running league that awaits this game's result.
async fn undecided(db: &mut Connection, game: GameId) -> Result<Option<(League, Fixture)>> {
    let fixture = pairings::fixture(db, game).await?;
    let Some(fixture) = fixture.filter(|fixture| fixture.outcome().is_none()) else {
        return Ok(None);
    };
    let league = leagues::find(db, fixture.league).await?;
    let league = league.filter(|league| league.state == LeagueState::Running);
    Ok(league.map(|league| (league, fixture)))
}

impl Service {
    /// Refuses a league move that comes after its deadline but before the scheduler does.
    pub(in crate::service) async fn require_in_time(
        &self,
        db: &mut Connection,
        duel: &mut Duel,
    ) -> Result<()> {
        if duel.league.is_none() {
            return Ok(());
        }
        give_back_outages(db, duel).await?;
        let is_fresh = |beat| self.clock.real_now() - beat < FRESH_HEARTBEAT;
        let is_late = duel.timer.has_run_out(self.now())
            && uptime::last_beat(db).await?.is_some_and(is_fresh);
        require(!is_late, LeagueRefusal::TooLate)
    }
}

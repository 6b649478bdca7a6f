//! A player's profile: what their games on one ladder add up to.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use super::leaderboard::{Ranked, demote_idle, ranked};
use crate::clock::{Span, Time};
use crate::ids::{LadderId, PlayerId};
use crate::rating::{Metric, Rating, Standing, Tally, Unrated};
use crate::rules::{RuleSet, Wonder};
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::Result;
use crate::service::hooks::median;
use crate::store::games::EndCause;
use crate::store::ranks::Ranking;
use crate::store::results::{self, PlayerResult};
use crate::store::{Connection, seasons};

#[derive(Clone, Debug)]
pub struct Profile {
    pub ladder: LadderId,
    pub as_of: Time,
    /// Their row on the current season's rating leaderboard.
    pub row: Option<Ranked>,
    /// Oldest first. Each season opens with the rating that it began from.
    pub ratings: Vec<RatingPoint>,
    /// Their games against people, of every season.
    pub summary: Summary,
    pub against_computer: Tally,
    /// Their results against each opponent.
    pub opponents: BTreeMap<PlayerId, Tally>,
}

#[derive(Clone, Copy, Debug)]
pub struct RatingPoint {
    pub at: Time,
    pub season: u32,
    pub rating: Rating,
}

#[derive(Clone, Debug, Default)]
pub struct Summary {
    pub overall: Tally,
    pub by_seat: [Tally; 2],
    pub by_rule_set: HashMap<RuleSet, Tally>,
    pub military: Tally,
    pub science: Tally,
    pub political: Tally,
    /// The games in which age III was played out.
    pub scored: Tally,
    /// Resignations and timeouts.
    pub given_up: Tally,
    /// The sums over the scored games, by source.
    pub points: BTreeMap<String, u32>,
    /// Their results with each wonder drafted, the most successful first.
    pub wonders: Vec<(Wonder, Tally)>,
    /// The median of their games' medians.
    pub time_to_move: Option<Span>,
}

/// A player's profile on the caller's server.
pub async fn profile(service: &Service, caller: &Caller, player: PlayerId) -> Result<Profile> {
    let (ladder, now) = (caller.server_ladder()?, service.now());
    demote_idle(service, ladder, now).await?;
    read_profile(&mut *service.db.read().await?, ladder, player, now).await
}

pub async fn read_profile(
    db: &mut Connection,
    ladder: LadderId,
    player: PlayerId,
    now: Time,
) -> Result<Profile> {
    let mut row = None;
    if let Some(season) = seasons::current(db, ladder).await? {
        let ranking = Ranking::new(&season, Metric::Rating, now);
        if let Some(own) = ranking.row_of(db, player).await? {
            row = Some(ranked(db, &ranking, own).await?);
        }
    }
    let mut games = results::of_player(db, ladder, player, None).await?;
    games.retain(|game| game.result.is_some() && game.rated != Err(Unrated::EarlyLeave));
    let (practice, games): (Vec<_>, Vec<_>) = games
        .into_iter()
        .partition(|game| game.opponent == PlayerId::COMPUTER);
    Ok(Profile {
        ladder,
        as_of: now,
        row,
        ratings: ratings(db, &games).await?,
        summary: summary(&games),
        against_computer: summary(&practice).overall,
        opponents: opponents(&games),
    })
}

/// Adds the changes up afresh, so that the line is as if voided games had never been played.
async fn ratings(db: &mut Connection, games: &[PlayerResult]) -> Result<Vec<RatingPoint>> {
    let rated = Vec::from_iter(games.iter().filter_map(PlayerResult::rated_game));
    let mut points = Vec::new();
    for run in rated.chunk_by(|one, next| one.0 == next.0) {
        let (id, first) = run[0];
        let season = seasons::get(db, id).await?.number;
        let mut standing = Standing::default();
        let point = |standing: &Standing, at| RatingPoint {
            at,
            season,
            rating: standing.rating(at),
        };
        points.push(point(&standing, first.at));
        for (_, game) in run {
            standing.add(game);
            points.push(point(&standing, game.at));
        }
    }
    Ok(points)
}

fn summary(games: &[PlayerResult]) -> Summary {
    let mut sum = Summary::default();
    let mut wonders = HashMap::<Wonder, Tally>::new();
    for (game, result) in games.iter().filter_map(|it| Some((it, it.result?))) {
        sum.overall.add(result);
        sum.by_seat[game.seat].add(result);
        sum.by_rule_set.entry(game.rules).or_default().add(result);
        match (game.cause, &game.points) {
            (EndCause::Military, _) => sum.military.add(result),
            (EndCause::Science, _) => sum.science.add(result),
            (EndCause::Political, _) => sum.political.add(result),
            (_, Some(_)) => sum.scored.add(result),
            (_, None) => sum.given_up.add(result),
        }
        for (source, &points) in game.points.iter().flatten() {
            *sum.points.entry(source.clone()).or_default() += u32::from(points);
        }
        for &wonder in &game.wonders {
            wonders.entry(wonder).or_default().add(result);
        }
    }
    sum.wonders = wonders.into_iter().filter(|it| it.1.wins > 0).collect();
    // One more win and one more loss each, so that a single lucky game does not top the list.
    let success = |tally: Tally| 1000 * (tally.wins + 1) / (tally.games() + 2);
    sum.wonders
        .sort_by_key(|&(wonder, tally)| (Reverse(success(tally)), wonder as u8));
    sum.time_to_move = median(games.iter().filter_map(|game| game.time_to_move));
    sum
}

fn opponents(games: &[PlayerResult]) -> BTreeMap<PlayerId, Tally> {
    let mut tallies = BTreeMap::<PlayerId, Tally>::new();
    for (opponent, result) in games
        .iter()
        .filter_map(|it| Some((it.opponent, it.result?)))
    {
        tallies.entry(opponent).or_default().add(result);
    }
    tallies
}

//! The endless supply of puzzles at a player's own rating.

use std::collections::HashSet;
use std::time::Instant;

use anyhow::Context;
use rand::{Rng, RngExt};

use super::loaded::{LoadedAttempt, PuzzleView, begin};
use crate::clock::Day;
use crate::ids::{PlayerId, PuzzleId};
use crate::puzzle::{Collection, Puzzle, find_in_game};
use crate::rules::RuleSet;
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::Result;
use crate::service::refusal::Refusal;
use crate::store::puzzles::attempts::{self, Attempt, PuzzleKind};
use crate::store::puzzles::solvers;

/// A puzzle is sought this far to either side of the player's rating, so that they vary.
const SCATTER: i64 = 100;
/// Few puzzles are easier or harder than these.
const SOUGHT_RATINGS: std::ops::RangeInclusive<i64> = 800..=2_200;
/// A puzzle further from the rating that is sought is set only if no nearer one can be found.
const NEAR: u16 = 300;
/// How many turns at the thinking threads the search for a new puzzle may take.
const SEARCH_TURNS: usize = 3;

/// A puzzle that the caller has not seen. Asking again gives the same one until it has changed
/// their rating, so that a hard one cannot be skipped for free.
pub async fn rated(service: &Service, caller: &Caller, rules: RuleSet) -> Result<PuzzleView> {
    let (player, now) = (caller.user.id, service.now());
    let mut tx = service.db.read().await?;
    for attempt in attempts::at_stake(&mut tx, player).await? {
        if let Some(loaded) = LoadedAttempt::of(attempt)?
            && loaded.game.table().rules() == rules
        {
            return loaded.view(&mut tx, now).await;
        }
    }
    let seen: HashSet<PuzzleId> = HashSet::from_iter(attempts::seen_by(&mut tx, player).await?);
    let rating = solvers::find(&mut tx, player).await?.rating.points();
    drop(tx);

    let sought = rating + service.fresh_rng()?.random_range(-SCATTER..=SCATTER);
    let sought = sought.clamp(*SOUGHT_RATINGS.start(), *SOUGHT_RATINGS.end()) as u16;
    let collection = Collection::shipped();
    let todays = collection.daily(Day::of(now).0).id;
    let nearest = (collection.under(rules).filter(|entry| entry.id != todays))
        .min_by_key(|it| (seen.contains(&PuzzleId(it.id)), it.rating.abs_diff(sought)))
        .context("no puzzle ships for a rule set")?;
    let is_unseen = !seen.contains(&PuzzleId(nearest.id));

    let mut attempt = Attempt::new(player, PuzzleId(nearest.id), PuzzleKind::Rated, now);
    attempt.is_at_stake = is_unseen;
    if !(is_unseen && nearest.rating.abs_diff(sought) <= NEAR)
        && let Some(new) = find_new(service, player, rules, sought).await?
    {
        attempt.puzzle = PuzzleId(new.id());
        attempt.definition = Some(new.to_string());
        attempt.is_at_stake = true;
    }
    begin(service, caller, attempt).await
}

/// Looks for a puzzle in self-play, for someone who has used up those that ship.
async fn find_new(
    service: &Service,
    player: PlayerId,
    rules: RuleSet,
    sought: u16,
) -> Result<Option<Puzzle>> {
    let queue = &service.search_queue;
    let _request = queue.request(player).ok_or(Refusal::StillThinking)?;
    for _ in 0..SEARCH_TURNS {
        let mut seeds = service.fresh_rng()?;
        let search = move |time| {
            let start = Instant::now();
            let is_near = |_, rating: u16| rating.abs_diff(sought) <= NEAR;
            let has_time = || start.elapsed() < time;
            let mut seeds = std::iter::from_fn(|| has_time().then(|| seeds.next_u64()));
            seeds.find_map(|seed| find_in_game(rules, seed, is_near, has_time))
        };
        if let Some(puzzle) = queue.think(player, search).await? {
            return Ok(Some(puzzle));
        }
    }
    Ok(None)
}

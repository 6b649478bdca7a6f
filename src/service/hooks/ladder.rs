//! What an ended game does to its ladder. It runs once, in the transaction that ends the game.

use crate::clock::{Span, Time};
use crate::ids::{GameId, LadderId, PlayerId};
use crate::rating::{
    DAY, FREE_LEAVES_A_WEEK, GAMES_A_DAY_FOR_A_PAIR, GameResult, Rating, Standing, Unrated, WEEK,
    capped_loss,
};
use crate::rules::{Game, Move, Seat};
use crate::service::error::Result;
use crate::store::games::{Conclusion, Duel, EndCause};
use crate::store::results::{self, PlayerResult, RatingChange};
use crate::store::seasons::{self, Season};
use crate::store::{Connection, standings};

/// What a finished game did to its players' ratings, by seat; or why it did nothing.
pub type RatingChanges = std::result::Result<[RatingChange; 2], Unrated>;

pub async fn rating_changes(db: &mut Connection, id: GameId) -> Result<RatingChanges> {
    Ok(match results::of_game(db, id).await? {
        Some([first, second]) => first.rated.and_then(|first| Ok([first, second.rated?])),
        None => Err(Unrated::NoResult),
    })
}

/// Stores each player's result, and changes their ratings if the game counts.
pub async fn record_results(
    db: &mut Connection,
    duel: &Duel,
    game: &Game,
    end: Conclusion,
) -> Result<()> {
    let times = results::move_times(db, duel.id).await?;
    let mut sides = Seat::BOTH.map(|seat| player_result(duel, end, game, &times, seat));

    let (ladder, since) = (duel.ladder(), Some(end.at - WEEK));
    let weeks = [
        results::of_player(db, ladder, duel.player(Seat::First).id, since).await?,
        results::of_player(db, ladder, duel.player(Seat::Second).id, since).await?,
    ];
    // After a draw, either player stands in for the loser.
    let loser = end.winner.map_or(Seat::First, Seat::other);
    let week = &weeks[loser];
    match why_unrated(duel, game, &sides[loser], &weeks) {
        Some(reason) => sides.iter_mut().for_each(|side| side.rated = Err(reason)),
        None => rate(db, duel, &mut sides, lost_to_timeouts(duel, week), end.at).await?,
    }
    for side in &sides {
        results::insert(db, ladder, side).await?;
    }
    Ok(())
}

/// One player's side of the game, not yet rated.
fn player_result(
    duel: &Duel,
    end: Conclusion,
    game: &Game,
    times: &[Option<Span>],
    seat: Seat,
) -> PlayerResult {
    let scored = matches!(
        end.cause,
        EndCause::Points | EndCause::Tiebreak | EndCause::Shared
    );
    let points = game.table().score(seat).sources();
    let points = points.map(|(source, points)| (source.to_owned(), points));
    let steps = game.steps().iter().zip(times);
    let own = steps.filter(|(step, _)| step.seat == seat);
    let wonders = own.clone().filter_map(|(step, _)| match step.mv {
        Move::Pick(wonder) => Some(wonder),
        _ => None,
    });
    PlayerResult {
        game: duel.id,
        seat,
        opponent: duel.player(seat.other()).id,
        ended_at: end.at,
        cause: end.cause,
        rules: duel.rules,
        moves: u16::try_from(game.steps().len()).unwrap_or(u16::MAX),
        result: result_for(seat, end),
        points: scored.then(|| points.collect()),
        wonders: wonders.collect(),
        time_to_move: median(own.filter_map(|(_, &took)| took)),
        rated: Err(Unrated::NoResult),
    }
}

/// Nothing, if the game was closed with no result.
fn result_for(seat: Seat, end: Conclusion) -> Option<GameResult> {
    match end.winner {
        Some(winner) if winner == seat => Some(GameResult::Win),
        Some(_) => Some(GameResult::Loss),
        None => end.cause.victory().map(|_| GameResult::Draw),
    }
}

pub fn median(spans: impl Iterator<Item = Span>) -> Option<Span> {
    let mut spans = Vec::from_iter(spans);
    spans.sort_unstable();
    spans.get(spans.len() / 2).copied()
}

/// Why the game is not rated, if it is not.
fn why_unrated(
    duel: &Duel,
    game: &Game,
    loser: &PlayerResult,
    weeks: &[Vec<PlayerResult>; 2],
) -> Option<Unrated> {
    let left_early = !game.steps().iter().any(|step| step.seat == loser.seat);
    let free_leaves = weeks[loser.seat].iter().filter(|past| {
        past.rated == Err(Unrated::EarlyLeave) && past.result == Some(GameResult::Loss)
    });
    if duel.computer_level.is_some() {
        Some(Unrated::Computer)
    } else if loser.result.is_none() {
        Some(Unrated::NoResult)
    } else if !duel.rated || duel.ladder() == LadderId::NONE {
        Some(Unrated::Casual)
    } else if left_early && free_leaves.count() < FREE_LEAVES_A_WEEK {
        Some(Unrated::EarlyLeave)
    } else if !duel.is_in_match() && meetings(duel, weeks, loser.ended_at) >= GAMES_A_DAY_FOR_A_PAIR
    {
        Some(Unrated::PairLimit)
    } else {
        None
    }
}

/// The rated games between these two in the past day.
///
/// `/forget-me` must not reset this limit. So if one of them has only played in the past day, and could
/// be a forgotten player who has come back, the other's games against forgotten players count too.
fn meetings(duel: &Duel, weeks: &[Vec<PlayerResult>; 2], now: Time) -> usize {
    let is_recent = |past: &PlayerResult| now - past.ended_at < DAY;
    let seen_from = |seat: Seat| {
        let opponent = duel.player(seat.other()).id;
        let is_new = weeks[seat.other()].iter().all(is_recent);
        let was_them = |id: PlayerId| id == opponent || (is_new && id.is_forgotten());
        let rated = weeks[seat].iter().filter(|past| past.rated.is_ok());
        rated
            .filter(|past| is_recent(past) && was_them(past.opponent))
            .count()
    };
    seen_from(Seat::First).max(seen_from(Seat::Second))
}

/// What timeouts have cost the player while this game was open, if there were any.
fn lost_to_timeouts(duel: &Duel, week: &[PlayerResult]) -> Option<f64> {
    let timeouts = week.iter().filter(|past| {
        past.cause.is_by_the_clock()
            && past.result == Some(GameResult::Loss)
            && past.ended_at > duel.started_at
    });
    let losses = timeouts.filter_map(|past| Some(-past.rated.ok()?.change));
    losses.reduce(|sum, loss| sum + loss)
}

async fn rate(
    db: &mut Connection,
    duel: &Duel,
    sides: &mut [PlayerResult; 2],
    lost_to_timeouts: Option<f64>,
    now: Time,
) -> Result<()> {
    let season = match seasons::current(db, duel.ladder()).await? {
        Some(season) => season,
        None => seasons::begin(db, duel.ladder(), now).await?,
    };
    let [first, second] = Seat::BOTH.map(|seat| duel.player(seat).id);
    let mut totals = [
        standing(db, &season, first).await?,
        standing(db, &season, second).await?,
    ];
    let before = totals.each_ref().map(|standing| standing.rating(now));

    for side in sides {
        let (seat, result) = (side.seat, side.result.unwrap_or(GameResult::Draw));
        let after = before[seat].after(&[(before[seat.other()], result)]);
        let full_change = after.value - before[seat].value;
        let change = match (side.cause, result) {
            (cause, GameResult::Loss) if cause.is_by_the_clock() => {
                -capped_loss(-full_change, lost_to_timeouts)
            }
            _ => full_change,
        };
        side.rated = Ok(RatingChange {
            season: season.id,
            after: Rating {
                value: before[seat].value + change,
                ..after
            },
            change,
            capped: change > full_change,
        });
        if let Some((_, game)) = side.rated_game() {
            totals[seat].add(&game);
        }
        standings::save(db, &season, duel.player(seat).id, &totals[seat], now).await?;
    }
    Ok(())
}

/// Totals that cannot be read are worked out again, so that their player's games can still end.
pub async fn standing(db: &mut Connection, season: &Season, player: PlayerId) -> Result<Standing> {
    match standings::find(db, season.id, player).await {
        Err(damage) if !damage.may_pass() => {
            tracing::error!(ladder = %season.ladder, "recounting a player's standing: {damage}");
            recount(db, season, player).await
        }
        found => Ok(found?.unwrap_or_default()),
    }
}

/// A player's totals in a season, from the games that count.
pub async fn recount(db: &mut Connection, season: &Season, player: PlayerId) -> Result<Standing> {
    let games = results::of_player(db, season.ladder, player, None).await?;
    let mut standing = Standing::default();
    for (played_in, game) in games.iter().filter_map(PlayerResult::rated_game) {
        if played_in == season.id {
            standing.add(&game);
        }
    }
    Ok(standing)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn six_science_symbols_for_both_players_are_a_draw() {
        let without_winner = |cause| {
            let (winner, at) = (None, Time(0));
            result_for(Seat::First, Conclusion { cause, winner, at })
        };
        assert_eq!(without_winner(EndCause::Science), Some(GameResult::Draw));
        assert_eq!(without_winner(EndCause::Shared), Some(GameResult::Draw));
        assert_eq!(without_winner(EndCause::Cancelled), None);
    }
}

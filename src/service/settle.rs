//! What an ended game does to the ladder. It runs once, in the transaction that ends the game.

use super::{Adjustment, Cause, Conclusion, Duel, Result, Season};
use crate::clock::{Span, Time};
use crate::ids::{GameId, PlayerId};
use crate::rating::{
    DAY, FREE_LEAVES_A_WEEK, Fate, GAMES_A_DAY_FOR_A_PAIR, Rating, Standing, Unrated, WEEK,
    capped_loss,
};
use crate::rules::{Game, Move, Seat};
use crate::store::results::{self, Performance};
use crate::store::{self, Connection, moves, seasons, standings};

/// What a finished game did to its players' ratings, by seat; or why it did nothing.
pub type Settlement = std::result::Result<[Adjustment; 2], Unrated>;

pub(super) async fn settlement(db: &mut Connection, id: GameId) -> Result<Settlement> {
    Ok(match results::of_game(db, id).await? {
        Some([first, second]) => first.rated.and_then(|first| Ok([first, second.rated?])),
        None => Err(Unrated::NoResult),
    })
}

pub(super) async fn settle(db: &mut Connection, duel: &Duel, end: Conclusion) -> Result<()> {
    let game = match moves::replay(db, duel.id).await {
        // Nobody wins or loses a game that could not be played.
        Err(store::Error::Damaged { .. }) => return Ok(()),
        replayed => replayed?,
    };
    let times = results::move_times(db, duel.id).await?;
    let mut sides = Seat::BOTH.map(|seat| performance(duel, end, &game, &times, seat));

    let (guild, since) = (duel.site.guild, Some(end.at - WEEK));
    let weeks = [
        results::of_player(db, guild, duel.member(Seat::First).id, since).await?,
        results::of_player(db, guild, duel.member(Seat::Second).id, since).await?,
    ];
    // After a draw, either player stands in for the loser.
    let loser = end.winner.map_or(Seat::First, Seat::other);
    let week = &weeks[loser];
    match exemption(duel, &game, &sides[loser], &weeks) {
        Some(reason) => sides.iter_mut().for_each(|side| side.rated = Err(reason)),
        None => rate(db, duel, &mut sides, lost_to_timeouts(duel, week), end.at).await?,
    }
    for side in &sides {
        results::insert(db, side).await?;
    }
    Ok(())
}

/// One player's side of the game, not yet rated.
fn performance(
    duel: &Duel,
    end: Conclusion,
    game: &Game,
    times: &[Option<Span>],
    seat: Seat,
) -> Performance {
    let fate = match end.winner {
        Some(winner) if winner == seat => Some(Fate::Win),
        Some(_) => Some(Fate::Loss),
        None => (end.cause == Cause::Shared).then_some(Fate::Draw),
    };
    let scored = matches!(end.cause, Cause::Points | Cause::Tiebreak | Cause::Shared);
    let points = game.table().score(seat).sources();
    let points = points.map(|(source, points)| (source.to_owned(), points));
    let steps = game.steps().iter().zip(times);
    let own = steps.filter(|(step, _)| step.seat == seat);
    let wonders = own.clone().filter_map(|(step, _)| match step.mv {
        Move::Pick(wonder) => Some(wonder),
        _ => None,
    });
    Performance {
        game: duel.id,
        seat,
        opponent: duel.member(seat.other()).id,
        ended_at: end.at,
        cause: end.cause,
        moves: u16::try_from(game.steps().len()).unwrap_or(u16::MAX),
        fate,
        points: scored.then(|| points.collect()),
        wonders: wonders.collect(),
        time_to_move: median(own.filter_map(|(_, &took)| took)),
        rated: Err(Unrated::NoResult),
    }
}

pub(super) fn median(spans: impl Iterator<Item = Span>) -> Option<Span> {
    let mut spans = Vec::from_iter(spans);
    spans.sort_unstable();
    spans.get(spans.len() / 2).copied()
}

/// Why the game is not rated, if it is not.
fn exemption(
    duel: &Duel,
    game: &Game,
    loser: &Performance,
    weeks: &[Vec<Performance>; 2],
) -> Option<Unrated> {
    let left_early = !game.steps().iter().any(|step| step.seat == loser.seat);
    let free_leaves = weeks[loser.seat]
        .iter()
        .filter(|past| past.rated == Err(Unrated::EarlyLeave) && past.fate == Some(Fate::Loss));
    if duel.computer_level.is_some() {
        Some(Unrated::Computer)
    } else if loser.fate.is_none() {
        Some(Unrated::NoResult)
    } else if !duel.rated {
        Some(Unrated::Casual)
    } else if left_early && free_leaves.count() < FREE_LEAVES_A_WEEK {
        Some(Unrated::EarlyLeave)
    } else if meetings(duel, weeks, loser.ended_at) >= GAMES_A_DAY_FOR_A_PAIR {
        Some(Unrated::PairLimit)
    } else {
        None
    }
}

/// The rated games between these two in the past day. Someone who has only just appeared may be an
/// opponent who had themselves forgotten, so those games count as well.
fn meetings(duel: &Duel, weeks: &[Vec<Performance>; 2], now: Time) -> usize {
    let is_recent = |past: &Performance| now - past.ended_at < DAY;
    let seen_from = |seat: Seat| {
        let opponent = duel.member(seat.other()).id;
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
fn lost_to_timeouts(duel: &Duel, week: &[Performance]) -> Option<f64> {
    let timeouts = week.iter().filter(|past| {
        past.cause.is_by_the_clock()
            && past.fate == Some(Fate::Loss)
            && past.ended_at > duel.started_at
    });
    let losses = timeouts.filter_map(|past| Some(-past.rated.ok()?.change));
    losses.reduce(|sum, loss| sum + loss)
}

async fn rate(
    db: &mut Connection,
    duel: &Duel,
    sides: &mut [Performance; 2],
    lost_to_timeouts: Option<f64>,
    now: Time,
) -> Result<()> {
    let season = match seasons::current(db, duel.site.guild).await? {
        Some(season) => season,
        None => seasons::begin(db, duel.site.guild, now).await?,
    };
    let [first, second] = Seat::BOTH.map(|seat| duel.member(seat).id);
    let mut totals = [
        standing(db, &season, first).await?,
        standing(db, &season, second).await?,
    ];
    let before = totals.each_ref().map(|standing| standing.rating(now));

    for side in sides {
        let (seat, fate) = (side.seat, side.fate.unwrap_or(Fate::Draw));
        let after = before[seat].after(&[(before[seat.other()], fate)]);
        let full_change = after.value - before[seat].value;
        let change = match (side.cause, fate) {
            (cause, Fate::Loss) if cause.is_by_the_clock() => {
                -capped_loss(-full_change, lost_to_timeouts)
            }
            _ => full_change,
        };
        side.rated = Ok(Adjustment {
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
        standings::save(db, &season, duel.member(seat).id, &totals[seat], now).await?;
    }
    Ok(())
}

/// Totals that cannot be read are worked out again, so that their player's games can still end.
async fn standing(db: &mut Connection, season: &Season, player: PlayerId) -> Result<Standing> {
    match standings::find(db, season.id, player).await {
        Err(damage) if !damage.may_pass() => {
            tracing::error!(server = %season.guild, "recounting a player's standing: {damage}");
            recount(db, season, player).await
        }
        found => Ok(found?.unwrap_or_default()),
    }
}

/// A player's totals in a season, from the games that count.
pub(super) async fn recount(
    db: &mut Connection,
    season: &Season,
    player: PlayerId,
) -> Result<Standing> {
    let games = results::of_player(db, season.guild, player, None).await?;
    let mut standing = Standing::default();
    for (played_in, game) in games.iter().filter_map(Performance::rated_game) {
        if played_in == season.id {
            standing.add(&game);
        }
    }
    Ok(standing)
}

//! Swiss pairing, as the cheapest perfect matching of the whole field.
//!
//! Pairing from the top down can strand two players who have met; a matching finds a round whenever
//! there is one.

use std::cmp::Reverse;

use integer_blossom::min_weight_perfect_matching;

use super::round_plan::RoundPlan;
use super::{Division, Points, Round, Seed, Standing, Tournament};

// What each flaw in a round costs. They are so far apart that one flaw of a kind costs more than all
// the flaws of the kinds below it that a round could have.
/// A second meeting, or a bye for someone who has had more than another.
const FORBIDDEN: i64 = 1 << 52;
/// The bye should go to the last player. This is the cost of each step up the standings from there.
const HIGH_BYE: i64 = 1 << 44;
/// One of the two would then have had one seat three times more often than the other.
const LOPSIDED_SEATS: i64 = 1 << 37;
/// For each half point between the two, squared.
const SCORE_GAP: i64 = 1 << 20;
/// Both are due the same seat.
const SAME_SEAT_DUE: i64 = 1 << 13;

struct Candidate {
    player: Seed,
    points: Points,
    seat_balance: i64,
    byes: usize,
    opponents: Vec<Seed>,
}

/// The next round of every division that has one, unless none has.
pub(super) fn plan_round(tournament: &Tournament, round: Round) -> Option<RoundPlan> {
    let standings = tournament.standings();
    let divisions = tournament.divisions.iter().enumerate();
    divisions
        .filter(|(_, seeds)| round <= tournament.rounds_of(seeds))
        .filter_map(|(division, _)| pair(&field(tournament, &standings, division)))
        .reduce(|mut all, plan| {
            all.games.extend(plan.games);
            all.byes.extend(plan.byes);
            all
        })
}

/// Nothing, if these players cannot be paired within the rules.
fn pair(field: &[Candidate]) -> Option<RoundPlan> {
    if field.len() < 2 {
        return None;
    }
    // With an odd number of players, a dummy is added. Whoever is matched with it has the bye.
    let size = field.len().next_multiple_of(2);
    let mut costs = vec![0; size * size];
    for upper in 0..field.len() {
        for lower in upper + 1..size {
            costs[upper * size + lower] = if lower < field.len() {
                game_cost(field, upper, lower)
            } else {
                bye_cost(field, upper)
            };
        }
    }

    let mut plan = RoundPlan::default();
    let partners = min_weight_perfect_matching(&costs, size).into_iter();
    for (upper, lower) in partners.enumerate().filter(|(one, other)| one < other) {
        if costs[upper * size + lower] >= FORBIDDEN {
            return None;
        }
        match field.get(lower) {
            Some(opponent) => plan.pair(field[upper].player, opponent.player),
            None => plan.byes.push(field[upper].player),
        }
    }
    Some(plan)
}

/// Those who have not withdrawn, by points and then by seed.
fn field(tournament: &Tournament, standings: &[Standing], division: Division) -> Vec<Candidate> {
    let opponents = |player: Seed| {
        let pairings = tournament.pairings.iter();
        pairings
            .filter_map(|pairing| Some(pairing.players[pairing.seat_of(player)?.other()]))
            .collect()
    };
    let mut field: Vec<_> = standings
        .iter()
        .filter(|standing| standing.division == division && !standing.withdrawn)
        .map(|standing| Candidate {
            player: standing.player,
            points: standing.points,
            seat_balance: tournament.seat_balance(standing.player),
            byes: standing.byes,
            opponents: opponents(standing.player),
        })
        .collect();
    field.sort_by_key(|candidate| (Reverse(candidate.points), candidate.player));
    field
}

fn game_cost(field: &[Candidate], upper: usize, lower: usize) -> i64 {
    let (one, other) = (&field[upper], &field[lower]);
    if one.opponents.contains(&other.player) {
        return FORBIDDEN;
    }
    let balances = [one.seat_balance, other.seat_balance];
    let both_out_of_balance =
        |by: i64| balances.iter().all(|&b| b >= by) || balances.iter().all(|&b| b <= -by);
    let gap = i64::from(one.points.halves() - other.points.halves());
    // Among equals the top half meets the bottom half; across a gap, neighbours meet.
    let equals = field.iter().filter(|each| each.points == one.points);
    let best_distance = if gap == 0 { equals.count() / 2 } else { 1 };

    LOPSIDED_SEATS * i64::from(both_out_of_balance(2))
        + SCORE_GAP * gap * gap
        + SAME_SEAT_DUE * i64::from(both_out_of_balance(1))
        + (lower - upper).abs_diff(best_distance) as i64
}

fn bye_cost(field: &[Candidate], place: usize) -> i64 {
    if field.iter().any(|other| other.byes < field[place].byes) {
        FORBIDDEN
    } else {
        HIGH_BYE * (field.len() - 1 - place) as i64
    }
}

//! Single elimination in a fixed bracket.

use super::round_plan::RoundPlan;
use super::{Outcome, Pairing, Round, Seed, Tournament};

/// Pairs those who are left in each part of the bracket. There is no round for fewer than two.
pub(super) fn plan_round(tournament: &Tournament, round: Round) -> Option<RoundPlan> {
    let is_left = |&player: &Seed| {
        let beaten = |pairing: &Pairing| pairing.loser() == Some(player);
        tournament.is_active(player) && !tournament.pairings.iter().any(beaten)
    };
    let bracket = bracket(tournament.rounds);
    if bracket.iter().copied().filter(is_left).count() < 2 {
        return None;
    }
    let mut plan = RoundPlan::default();
    for part in bracket.chunks(1 << round) {
        let mut left = part.iter().copied().filter(is_left);
        match (left.next(), left.next()) {
            (Some(one), Some(other)) => plan.pair(one.min(other), one.max(other)),
            (alone, _) => plan.byes.extend(alone),
        }
    }
    Some(plan)
}

/// A new game for each meeting that has no winner. After a draw the seats are swapped.
pub(super) fn replays(tournament: &Tournament) -> Vec<Pairing> {
    let replay = |(index, pairing): (usize, &Pairing)| {
        let [first, second] = pairing.players;
        let players = match pairing.outcome()? {
            Outcome::Won(_) => return None,
            Outcome::Drawn => [second, first],
            Outcome::Void => [first, second],
        };
        let both_stay = tournament.is_active(first) && tournament.is_active(second);
        (both_stay && !tournament.is_replayed(index)).then(|| Pairing::new(pairing.round, players))
    };
    let pairings = tournament.pairings.iter().enumerate();
    pairings.filter_map(replay).collect()
}

/// The seeds from top to bottom, so that the best meet last. Those past the last entrant are the
/// empty places, which therefore fall to the best seeds.
fn bracket(rounds: Round) -> Vec<Seed> {
    (0..rounds).fold(vec![0], |half, _| {
        let last = 2 * half.len() - 1;
        half.iter().flat_map(|&seed| [seed, last - seed]).collect()
    })
}

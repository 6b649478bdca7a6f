//! Single elimination in a fixed bracket.

use super::round_plan::RoundPlan;
use super::{Bye, Outcome, Pairing, Round, Seed, Tournament};

impl Tournament {
    /// Everyone who has lost a game or, if it has matches, a match.
    pub(super) fn beaten(&self) -> Vec<Seed> {
        let loser = |(_, players, outcome): (Round, [Seed; 2], Outcome)| match outcome {
            Outcome::Won(seat) => Some(players[seat.other()]),
            Outcome::Drawn | Outcome::Void => None,
        };
        self.results().into_iter().filter_map(loser).collect()
    }
}

/// Pairs the players who are left in each part of the bracket. With fewer than two left in all, there
/// is no further round.
pub(super) fn plan_round(tournament: &Tournament, round: Round) -> Option<RoundPlan> {
    let beaten = tournament.beaten();
    let is_left = |player: &Seed| tournament.is_active(*player) && !beaten.contains(player);
    let bracket = seeding(tournament.rounds());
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

/// A new game for each single game that has no winner. After a draw the seats are swapped.
pub(super) fn replays(tournament: &Tournament) -> Vec<Pairing> {
    let replay = |(position, pairing): (usize, &Pairing)| {
        let [first, second] = pairing.players;
        let players = match pairing.outcome()? {
            Outcome::Won(_) => return None,
            Outcome::Drawn => [second, first],
            Outcome::Void => [first, second],
        };
        let both_stay = tournament.is_active(first) && tournament.is_active(second);
        let is_needed = both_stay && !pairing.is_called_off() && !tournament.is_replayed(position);
        is_needed.then(|| Pairing::new(pairing.round, players))
    };
    let pairings = tournament.pairings.iter().enumerate();
    pairings.filter_map(replay).collect()
}

/// What takes the place of the latest round's games that were called off. They can be paired only
/// once it is known again who has come through the round before.
pub(super) fn replacements(tournament: &Tournament) -> Option<RoundPlan> {
    let round = tournament.round();
    let (latest, earlier): (Vec<&Pairing>, Vec<_>) =
        (tournament.pairings.iter()).partition(|pairing| pairing.round == round);
    if !latest.iter().any(|pairing| pairing.is_called_off())
        || earlier.iter().any(|pairing| pairing.decision.is_none())
    {
        return None;
    }
    let is_unpaired = |&player: &Seed| {
        let plays = |game: &&Pairing| !game.is_called_off() && game.players.contains(&player);
        !latest.iter().any(plays) && !tournament.byes.contains(&Bye { round, player })
    };
    let mut plan = plan_round(tournament, round)?;
    plan.games.retain(|players| players.iter().all(is_unpaired));
    plan.byes.retain(is_unpaired);
    Some(plan)
}

/// The seeds from the top of the bracket to its bottom, ordered so that the best meet last. Seeds
/// that no entrant has are the empty places. They are the highest, so the best seeds get the byes.
pub(super) fn seeding(rounds: Round) -> Vec<Seed> {
    (0..rounds).fold(vec![0], |half, _| {
        let last = 2 * half.len() - 1;
        half.iter().flat_map(|&seed| [seed, last - seed]).collect()
    })
}

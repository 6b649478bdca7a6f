//! Everyone plays everyone, by the circle method.

use std::ops::Range;

use super::{Pairing, Round, Seed};

/// Every game of that many rounds. A second time round repeats the first with the seats swapped.
pub(super) fn schedule(division: &Range<Seed>, rounds: Round) -> Vec<Pairing> {
    let (entrants, best) = (division.len(), division.start);
    let circle = entrants.next_multiple_of(2).saturating_sub(1).max(1);
    let games_of = |round: Round| {
        let step = usize::from(round - 1);
        games(entrants, circle, step % circle).map(move |mut players| {
            players.rotate_left(step / circle % 2);
            Pairing::new(round, players.map(|place| best + place))
        })
    };
    (1..=rounds).flat_map(games_of).collect()
}

/// An odd number of entrants stand in a circle, and those equally far from the `pivot` meet. The
/// pivot meets the entrant in the middle or, if there is none, sits the round out.
fn games(entrants: usize, circle: usize, pivot: Seed) -> impl Iterator<Item = [Seed; 2]> {
    let alternating = |mut players: [Seed; 2], count: usize| {
        players.rotate_left(count % 2);
        players
    };
    let with_middle = (circle < entrants).then(|| alternating([pivot, circle], pivot));
    let across = (1..=circle / 2).map(move |distance| {
        let players = [pivot + distance, pivot + circle - distance];
        alternating(players.map(|place| place % circle), distance)
    });
    with_middle.into_iter().chain(across)
}

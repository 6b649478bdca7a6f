//! Seasons of every size with divisions, played one after another with seeded results, withdrawals
//! and newcomers.

use std::ops::Range;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use strum::VariantArray;

use super::*;
use crate::rules::Seat;

/// Far more than any season needs.
const MOST_STEPS: usize = 500;

fn play_out(season: &mut Tournament, rng: &mut ChaCha8Rng) {
    for _ in 0..MOST_STEPS {
        if season.advance() == Progress::Finished {
            return;
        }
        for pairing in &mut season.pairings {
            if pairing.decision.is_none() && rng.random_bool(0.9) {
                pairing.decision = played(match rng.random_range(0..12) {
                    0 => Outcome::Drawn,
                    roll => Outcome::Won(Seat::BOTH[roll % 2]),
                });
            }
        }
        if rng.random_bool(0.3) {
            let leaver = rng.random_range(0..season.withdrawn.len());
            season.withdrawn[leaver] = true;
        }
    }
    panic!("the season does not end");
}

fn check_sizes(divisions: &[Range<Seed>], entrants: usize, size: usize) {
    let seeds = divisions.iter().cloned().flatten();
    assert!(seeds.eq(0..entrants));
    let sizes = Vec::from_iter(divisions.iter().map(Range::len));
    let (smallest, largest) = (sizes.iter().min().unwrap(), sizes.iter().max().unwrap());
    assert!(largest - smallest <= 1, "{sizes:?}");
    assert!(
        *smallest >= FEWEST_ENTRANTS && *largest <= size,
        "{sizes:?}"
    );
}

/// Those who go up are the top of their division and those who go down its bottom, with nobody in both.
fn check_movements(season: &Tournament, placings: &[Placing], exchanged: usize) {
    let last = season.divisions.len() - 1;
    for (division, seeds) in season.divisions.iter().enumerate() {
        let ranks_of = |movement| {
            let moved = placings[seeds.clone()]
                .iter()
                .filter(|it| it.movement == Some(movement));
            Vec::from_iter(moved.map(|it| it.rank - seeds.start))
        };
        let (up, down) = (ranks_of(Movement::Promoted), ranks_of(Movement::Relegated));
        let stayed = seeds.clone().filter(|&seed| season.is_active(seed)).count();
        assert_eq!(
            up.len(),
            if division == 0 {
                0
            } else {
                exchanged.min(stayed)
            }
        );
        assert_eq!(down.len(), if division == last { 0 } else { exchanged });
        assert!(up.iter().all(|&rank| rank < exchanged));
        assert!(
            down.iter()
                .all(|&rank| rank >= exchanged && rank >= seeds.len() - exchanged)
        );
    }
}

#[test]
fn every_season_ends_with_even_divisions_and_nobody_both_promoted_and_relegated() {
    let formats = [Format::RoundRobin, Format::DoubleRoundRobin, Format::Swiss];
    for first_entrants in FEWEST_ENTRANTS..=MOST_ENTRANTS {
        // Shown only if the test fails.
        println!("{first_entrants} entrants");
        let mut rng = ChaCha8Rng::seed_from_u64(first_entrants as u64);
        let (size, wanted) = (rng.random_range(3..=12), rng.random_range(1..=5));
        let mut entrants = first_entrants;
        for format in formats {
            let mut season = Tournament {
                match_length: MatchLength::VARIANTS[rng.random_range(0..4)],
                divisions: divide_evenly(entrants, Some(size)),
                ..tournament(format, entrants, None)
            };
            check_sizes(&season.divisions, entrants, size);
            play_out(&mut season, &mut rng);
            let divisions_of = |game: &Pairing| game.players.map(|seed| season.division_of(seed));
            assert!(
                season
                    .pairings
                    .iter()
                    .map(divisions_of)
                    .all(|[one, other]| one == other)
            );
            let placings = season.placings(&season.standings(), wanted);
            check_movements(&season, &placings, season.exchanged(wanted));

            let mut next = Vec::from_iter(placings.into_iter().map(Some));
            next.retain(|_| rng.random_bool(0.85));
            entrants = (next.len() + rng.random_range(0..6)).clamp(FEWEST_ENTRANTS, MOST_ENTRANTS);
            next.resize(entrants, None);
            let divisions = divide_evenly(entrants, Some(size));
            let order = next_order(Vec::from_iter(next.iter().map(|&it| (it, it))), &divisions);
            assert_eq!(order.len(), entrants);
            assert!(
                order.is_sorted_by_key(Option::is_none),
                "a newcomer is not at the bottom"
            );
        }
    }
}

#[test]
fn every_knockout_of_matches_ends_with_at_most_one_winner() {
    for entrants in FEWEST_ENTRANTS..=MOST_ENTRANTS {
        let mut season = Tournament {
            match_length: MatchLength::VARIANTS[1 + entrants % 3],
            ..tournament(Format::Knockout, entrants, None)
        };
        play_out(&mut season, &mut ChaCha8Rng::seed_from_u64(entrants as u64));
        assert!(season.winners().len() <= 1, "{entrants} entrants");
        assert!(season.standings().iter().all(|row| row.losses <= 1));
    }
}

/// Nine players in three divisions, in which the better seed has won every game and one goes up.
fn placings_by_seed() -> Vec<(Seed, Option<Placing>)> {
    let mut season = Tournament {
        divisions: divide_evenly(9, Some(3)),
        ..tournament(Format::RoundRobin, 9, None)
    };
    season.advance();
    for game in &mut season.pairings {
        let (_, [better, _]) = game.meeting();
        game.decision = played(Outcome::Won(game.seat_of(better).unwrap()));
    }
    let placings = season.placings(&season.standings(), 1);
    placings.into_iter().map(Some).enumerate().collect()
}

#[test]
fn with_the_same_players_exactly_the_promoted_and_the_relegated_change_places() {
    let order = next_order(placings_by_seed(), &divide_evenly(9, Some(3)));
    assert_eq!(order, [0, 1, 3, 2, 4, 6, 5, 7, 8]);
}

#[test]
fn a_vacancy_spares_the_relegated_and_a_smaller_division_still_takes_the_promoted() {
    let mut entrants = placings_by_seed();
    entrants[0] = (100, None);
    let order = next_order(entrants, &divide_evenly(9, Some(3)));
    assert_eq!(order, [1, 2, 3, 4, 5, 6, 7, 8, 100]);

    let order = next_order(placings_by_seed(), &[0..2, 2..4, 4..9]);
    assert_eq!(order, [0, 3, 1, 6, 2, 4, 5, 7, 8]);
}

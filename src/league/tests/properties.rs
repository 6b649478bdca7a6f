//! Leagues of every size, played out with seeded random results and withdrawals.

use std::collections::BTreeMap;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::rules::Seat;

/// Far more than any league needs: one that has not ended by then never will.
const MOST_STEPS: usize = 2000;

/// Plays a league of each size twice, without withdrawals and with them, and has each checked.
fn for_every_size(format: Format, check: impl Fn(&Tournament, bool)) {
    for entrants in FEWEST_ENTRANTS..=MOST_ENTRANTS {
        for withdrawals in [false, true] {
            // Shown only if the test fails.
            println!("{entrants} entrants, withdrawals: {withdrawals}");
            let mut rng = ChaCha8Rng::seed_from_u64(2 * entrants as u64 + u64::from(withdrawals));
            let chosen_rounds = withdrawals.then(|| rng.random_range(1..=15));
            let mut league = tournament(format, entrants, chosen_rounds);
            play_out(&mut league, withdrawals, &mut rng);
            check_ending(&league);
            check(&league, withdrawals);
        }
    }
}

fn play_out(league: &mut Tournament, withdrawals: bool, rng: &mut ChaCha8Rng) {
    for _ in 0..MOST_STEPS {
        match league.advance() {
            Progress::Finished => return,
            Progress::Paired(round) => check_new_round(league, round),
            Progress::Playing => {}
        }
        let paired = league.pairings.len();
        assert_eq!(league.advance(), Progress::Playing);
        assert_eq!(league.pairings.len(), paired, "a second look paired again");

        for pairing in &mut league.pairings {
            if pairing.decision.is_none() && rng.random_bool(0.7) {
                pairing.decision = played(match rng.random_range(0..20) {
                    0 if withdrawals => Outcome::Void,
                    0..3 => Outcome::Drawn,
                    roll => Outcome::Won(Seat::BOTH[roll % 2]),
                });
            }
        }
        while withdrawals && rng.random_bool(0.3) {
            let leaver = rng.random_range(0..league.withdrawn.len());
            league.withdrawn[leaver] = true;
        }
    }
    panic!("the league does not end");
}

fn byes_of(league: &Tournament, player: Seed) -> usize {
    let byes = league.byes.iter();
    byes.filter(|bye| bye.player == player).count()
}

fn check_new_round(league: &Tournament, round: Round) {
    let games = league.pairings.iter().filter(|p| p.round == round);
    let byes = league.byes.iter().filter(|bye| bye.round == round);
    let byes: Vec<_> = byes.map(|bye| bye.player).collect();
    let mut present: Vec<_> = games.flat_map(|p| p.players).chain(byes.clone()).collect();
    present.sort_unstable();
    assert!(present.is_sorted_by(|a, b| a < b), "someone plays twice");
    assert!(present.iter().all(|&player| league.is_active(player)));

    if league.format == Format::Swiss {
        let active = (0..league.withdrawn.len()).filter(|&player| league.is_active(player));
        assert_eq!(present, active.collect::<Vec<_>>());
        assert_eq!(byes.len(), present.len() % 2);
        for lucky in byes {
            let had_before = byes_of(league, lucky) - 1;
            assert!(present.iter().all(|&p| byes_of(league, p) >= had_before));
        }
    }
}

fn check_ending(league: &Tournament) {
    assert!(league.pairings.iter().all(|p| p.decision.is_some()));
    assert!(league.round() <= league.rounds());
    let rows = league.standings();
    assert_eq!(rows.len(), league.withdrawn.len());
    assert!(rows.is_sorted_by_key(|row| (row.withdrawn, row.place)));
    let total = |count: fn(&Standing) -> usize| rows.iter().map(count).sum::<usize>();
    assert_eq!(total(|row| row.wins), total(|row| row.losses));
    if league.format != Format::Knockout {
        let anyone_stayed = league.withdrawn.contains(&false);
        assert_eq!(!league.winners().is_empty(), anyone_stayed);
        assert!(rows.is_sorted_by(|a, b| a.withdrawn != b.withdrawn || a.points >= b.points));
    }
}

/// The games of each two players who met.
fn meetings(league: &Tournament) -> BTreeMap<[Seed; 2], Vec<Pairing>> {
    let mut meetings = BTreeMap::<_, Vec<_>>::new();
    for pairing in &league.pairings {
        let [one, other] = pairing.players;
        assert_ne!(one, other);
        let key = [one.min(other), one.max(other)];
        meetings.entry(key).or_default().push(*pairing);
    }
    meetings
}

fn worst_seat_balance(league: &Tournament) -> i64 {
    let mut balances = vec![0_i64; league.withdrawn.len()];
    for pairing in &league.pairings {
        balances[pairing.players[0]] += 1;
        balances[pairing.players[1]] -= 1;
    }
    balances.into_iter().map(i64::abs).max().unwrap()
}

#[test]
fn in_a_round_robin_everyone_meets_once_and_sits_out_equally() {
    for_every_size(Format::RoundRobin, |league, _| {
        let entrants = league.withdrawn.len();
        assert_eq!(league.pairings.len(), entrants * (entrants - 1) / 2);
        assert_eq!(meetings(league).len(), league.pairings.len());
        assert_eq!(worst_seat_balance(league), (entrants as i64 - 1) % 2);

        let appearances = league.pairings.iter();
        let mut appearances: Vec<_> = appearances
            .flat_map(|p| p.players.map(|player| (p.round, player)))
            .collect();
        appearances.sort_unstable();
        assert!(appearances.is_sorted_by(|a, b| a < b));
    });
}

#[test]
fn in_a_double_round_robin_everyone_meets_once_in_each_seat() {
    for_every_size(Format::DoubleRoundRobin, |league, _| {
        let (entrants, meetings) = (league.withdrawn.len(), meetings(league));
        assert_eq!(meetings.len(), entrants * (entrants - 1) / 2);
        for games in meetings.values() {
            assert_eq!(games.len(), 2);
            assert_ne!(games[0].players, games[1].players);
        }
    });
}

#[test]
fn in_a_swiss_nobody_meets_twice_and_byes_and_seats_are_shared_out() {
    for_every_size(Format::Swiss, |league, withdrawals| {
        assert_eq!(meetings(league).len(), league.pairings.len());
        if !withdrawals {
            assert_eq!(league.round(), league.rounds());
            assert!(worst_seat_balance(league) <= 2);
            assert!(league.standings().iter().all(|row| row.byes <= 1));
        }
    });
}

#[test]
fn in_a_knockout_only_a_game_with_no_winner_is_repeated_and_one_player_is_left() {
    for_every_size(Format::Knockout, |league, withdrawals| {
        for games in meetings(league).values() {
            let (last, earlier) = games.split_last().unwrap();
            let undecisive = |game: &Pairing| {
                !matches!(game.outcome(), Some(Outcome::Won(_))) && game.round == last.round
            };
            assert!(earlier.iter().all(undecisive));
        }
        assert!(league.standings().iter().all(|row| row.losses <= 1));
        assert!(league.winners().len() <= 1);
        if !withdrawals {
            let entrants = league.withdrawn.len();
            let mut byes: Vec<_> = league.byes.iter().map(|b| (b.round, b.player)).collect();
            byes.sort_unstable();
            let best_seeds = 0..entrants.next_power_of_two() - entrants;
            assert_eq!(byes, best_seeds.map(|seed| (1, seed)).collect::<Vec<_>>());
            assert_eq!(league.winners().len(), 1);
        }
    });
}

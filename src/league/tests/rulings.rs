//! Rulings, and undoing them.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::examples::{started, to_play, wins};
use super::*;
use crate::rules::Seat;

/// What the game at this position came to, before any ruling on it.
fn own_result(league: &Tournament, position: usize) -> GameProgress {
    GameProgress::Finished(league.pairings[position].decision.unwrap())
}

#[test]
fn undoing_a_replay_calls_it_off_and_restores_the_result() {
    for format in [Format::RoundRobin, Format::Swiss, Format::Knockout] {
        let mut league = started(format, 2, None);
        wins(&mut league, &[[1, 0]]);
        let (standings, game) = (league.standings(), own_result(&league, 0));

        league.rule(0, Ruling::Replay, game).unwrap();
        assert_eq!(league.advance(), Progress::Playing);
        league.rule(0, Ruling::Undo, game).unwrap();
        assert_eq!(league.advance(), Progress::Finished);
        assert_eq!(league.standings(), standings);
        assert!(league.may_overrule(0) && !league.may_overrule(1));
    }
}

#[test]
fn a_replay_that_has_its_result_stands() {
    let mut league = started(Format::RoundRobin, 2, None);
    wins(&mut league, &[[1, 0]]);
    let game = own_result(&league, 0);
    league.rule(0, Ruling::Replay, game).unwrap();
    wins(&mut league, &[[0, 1]]);
    let undone = league.rule(0, Ruling::Undo, game);
    assert_eq!(undone, Err(RulingError::Superseded));
}

#[test]
fn undoing_in_a_knockout_pairs_again_only_the_game_of_the_wrong_winner() {
    let mut league = started(Format::Knockout, 8, None);
    let game = GameProgress::Unfinished;
    league.rule(0, Ruling::Award(7), game).unwrap();
    wins(&mut league, &[[3, 4], [1, 6], [2, 5]]);
    assert_eq!(to_play(&league), [[3, 7], [1, 2]]);

    league.rule(0, Ruling::Undo, game).unwrap();
    assert_eq!(league.advance(), Progress::Playing);
    assert_eq!(to_play(&league), [[1, 2], [0, 7]]);
    assert!(league.may_overrule(league.pairings.len() - 1));
    wins(&mut league, &[[1, 2], [0, 7]]);
    assert_eq!(to_play(&league), [[0, 3]]);
    wins(&mut league, &[[0, 3]]);
    assert_eq!(wins(&mut league, &[[0, 1]]), Progress::Finished);
    assert_eq!(league.winners(), [0]);
}

#[test]
fn a_game_that_had_not_opened_waits_again_unless_a_player_has_withdrawn() {
    let mut league = started(Format::RoundRobin, 4, None);
    let (before, game) = (league.clone(), GameProgress::NotOpened);
    let [first, second] = league.pairings[0].players;
    league.rule(0, Ruling::Award(first), game).unwrap();
    let mut with_withdrawal = league.clone();
    league.rule(0, Ruling::Undo, game).unwrap();
    assert_eq!(league, before);

    with_withdrawal.withdrawn[first] = true;
    with_withdrawal.rule(0, Ruling::Undo, game).unwrap();
    let pairing = with_withdrawal.pairings[0];
    assert_eq!(pairing.outcome(), pairing.seat_of(second).map(Outcome::Won));
}

#[test]
fn whatever_is_ruled_and_undone_a_knockout_ends_with_one_unbeaten_player() {
    for seed in 0..400 {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut league = started(Format::Knockout, rng.random_range(2..=16), None);
        let mut games = Vec::new();
        for step in 0.. {
            assert!(step < 5000, "seed {seed} does not end");
            games.resize(league.pairings.len(), GameProgress::Unfinished);
            let position = rng.random_range(0..league.pairings.len());
            let (pairing, seat) = (league.pairings[position], Seat::BOTH[step % 2]);
            let award = Ruling::Award(pairing.players[seat]);
            let rulings = [award, award, Ruling::Void, Ruling::Undo, Ruling::Undo];
            if step < 200 && rng.random_bool(0.8) {
                let before = league.clone();
                let ruling = rulings[rng.random_range(0..rulings.len())];
                let is_made = league.rule(position, ruling, games[position]).is_ok();
                assert_eq!(is_made, league != before, "seed {seed}");
            } else if pairing.decision.is_none() {
                league.pairings[position].decision = played(Outcome::Won(seat));
                games[position] = own_result(&league, position);
            }
            let progress = league.advance();
            let mut playing = to_play(&league).concat();
            playing.sort_unstable();
            assert!(playing.is_sorted_by(|a, b| a < b), "seed {seed}");
            if progress == Progress::Finished && step >= 200 {
                break;
            }
        }
        let losses = Vec::from_iter(league.standings().iter().map(|row| row.losses));
        assert_eq!(losses[0], 0, "seed {seed}");
        assert!(losses[1..].iter().all(|&n| n == 1), "seed {seed}");
    }
}

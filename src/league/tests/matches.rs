//! Matches of several games, rulings on them, and taking back a removal.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use strum::VariantArray;

use super::examples::{between, to_play, wins};
use super::*;
use crate::rules::Seat;

fn started(format: Format, entrants: usize, match_length: MatchLength) -> Tournament {
    let mut league = Tournament {
        match_length,
        ..tournament(format, entrants, None)
    };
    league.advance();
    league
}

/// Player 0 and player 1 finish a game with these victory points.
fn scored(league: &mut Tournament, points: [u16; 2]) -> Progress {
    let game = between(league, 0, 1);
    game.scores = Some(game.players.map(|player| points[player]));
    let winner = usize::from(points[1] > points[0]);
    wins(league, &[[winner, 1 - winner]])
}

#[test]
fn seats_alternate_and_a_match_ends_once_it_cannot_be_caught() {
    let mut league = started(Format::Knockout, 2, MatchLength::BestOfFive);
    for winner in [1, 0, 1] {
        assert_eq!(
            wins(&mut league, &[[winner, 1 - winner]]),
            Progress::Playing
        );
    }
    assert_eq!(wins(&mut league, &[[1, 0]]), Progress::Finished);
    let first_seats = league.pairings.iter().map(|game| game.players[0]);
    assert_eq!(Vec::from_iter(first_seats), [0, 1, 0, 1]);
    assert_eq!(league.winners(), [1]);
}

#[test]
fn a_level_match_is_a_draw_outside_a_knockout() {
    let mut league = started(Format::RoundRobin, 2, MatchLength::TwoGames);
    scored(&mut league, [70, 40]);
    assert_eq!(scored(&mut league, [50, 51]), Progress::Finished);
    let rows = league.standings();
    assert!(
        rows.iter()
            .all(|row| (row.points, row.draws) == (Points::DRAW, 1))
    );
}

#[test]
fn a_level_knockout_match_goes_to_the_outright_win_then_the_points_then_another_game() {
    let new = || started(Format::Knockout, 2, MatchLength::TwoGames);
    let mut league = new();
    scored(&mut league, [90, 30]);
    wins(&mut league, &[[1, 0]]);
    assert_eq!(league.winners(), [1]);
    assert!(league.matches()[0].is_won_on_tiebreak());

    league = new();
    scored(&mut league, [60, 50]);
    scored(&mut league, [55, 64]);
    assert_eq!(league.winners(), [0]);

    league = new();
    scored(&mut league, [60, 50]);
    assert_eq!(scored(&mut league, [40, 50]), Progress::Playing);
    assert_eq!(scored(&mut league, [40, 41]), Progress::Finished);
    assert_eq!(league.winners(), [1]);
}

#[test]
fn a_ruling_that_decides_a_match_calls_off_its_last_game_and_undoing_it_pairs_that_again() {
    let mut league = started(Format::Swiss, 2, MatchLength::BestOfThree);
    wins(&mut league, &[[1, 0]]);
    wins(&mut league, &[[0, 1]]);
    let own_result = GameProgress::Finished(league.pairings[0].decision.unwrap());
    league.rule(0, Ruling::Award(0), own_result).unwrap();
    assert!(league.pairings[2].is_called_off());
    assert_eq!(league.advance(), Progress::Finished);

    league.rule(0, Ruling::Undo, own_result).unwrap();
    assert_eq!(league.advance(), Progress::Playing);
    assert_eq!(league.pairings[3], league.pairings[2].replay());
}

#[test]
fn a_reinstated_player_gets_their_games_back_until_a_knockout_has_gone_on() {
    let mut league = started(Format::Knockout, 4, MatchLength::BestOfThree);
    for _ in 0..2 {
        wins(&mut league, &[[1, 2]]);
    }
    league.withdrawn[0] = true;
    league.advance();
    assert_eq!(to_play(&league), [[1, 3]]);

    let mut too_late = league.clone();
    wins(&mut too_late, &[[1, 3]]);
    assert_eq!(
        too_late.reinstate(0, |_| true),
        Err(RulingError::Superseded)
    );

    league.reinstate(0, |position| position == 0).unwrap();
    league.advance();
    assert_eq!(to_play(&league), [[0, 3]]);
    for _ in 0..2 {
        wins(&mut league, &[[0, 3]]);
    }
    assert_eq!(to_play(&league), [[0, 1]]);
}

#[test]
fn the_bracket_shows_who_has_come_how_far() {
    let mut league = started(Format::Knockout, 3, MatchLength::OneGame);
    let sides =
        |league: &Tournament| Vec::from_iter(league.bracket().concat().iter().map(|it| it.players));
    let first_round = [[Some(0), None], [Some(1), Some(2)]];
    assert_eq!(
        sides(&league),
        [first_round[0], first_round[1], [Some(0), None]]
    );
    wins(&mut league, &[[2, 1]]);
    wins(&mut league, &[[2, 0]]);
    let last = BracketSlot {
        players: [Some(0), Some(2)],
        points: Some([Points::LOSS, Points::WIN]),
        winner: Some(2),
    };
    assert_eq!(league.bracket()[1], [last]);
}

#[test]
fn whatever_is_ruled_removed_and_taken_back_every_match_is_decided_in_the_end() {
    for seed in 0..240 {
        let mut rng = ChaCha8Rng::seed_from_u64(seed as u64);
        let (format, length) = (
            Format::VARIANTS[seed % 4],
            MatchLength::VARIANTS[seed / 4 % 4],
        );
        let mut league = started(format, rng.random_range(2..=6), length);
        for step in 0.. {
            assert!(step < 5000, "seed {seed} does not end");
            let position = rng.random_range(0..league.pairings.len());
            let seat = Seat::BOTH[rng.random_range(0..2)];
            let player = league.pairings[position].players[seat];
            let rulings = [
                Ruling::Award(player),
                Ruling::Void,
                Ruling::Replay,
                Ruling::Undo,
            ];
            match rng.random_range(0..12) {
                roll @ 0..4 if step < 60 => {
                    league
                        .rule(position, rulings[roll], GameProgress::Unfinished)
                        .ok();
                }
                4 if step < 60 => league.withdrawn[player] = true,
                5..8 if step < 60 && !league.is_active(player) => {
                    league.reinstate(player, |position| position % 2 == 0).ok();
                }
                _ => {
                    let open = league.pairings.iter_mut().find(|it| it.decision.is_none());
                    open.into_iter()
                        .for_each(|it| it.decision = played(Outcome::Won(seat)));
                }
            }
            if league.advance() == Progress::Finished && step >= 60 {
                break;
            }
        }
        assert!(
            league.matches().iter().all(|it| it.outcome.is_some()),
            "seed {seed}"
        );
        assert!(
            format != Format::Knockout || league.winners().len() <= 1,
            "seed {seed}"
        );
    }
}

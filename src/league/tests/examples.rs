//! Small leagues whose pairings and standings can be checked by eye.

use super::*;
use crate::rules::Seat;

/// The undecided games, each with its better seed first.
pub fn to_play(tournament: &Tournament) -> Vec<[Seed; 2]> {
    let open = tournament.pairings.iter().filter(|p| p.decision.is_none());
    open.map(|p| p.players)
        .map(|[one, other]| [one.min(other), one.max(other)])
        .collect()
}

pub fn between(tournament: &mut Tournament, one: Seed, other: Seed) -> &mut Pairing {
    let mut open = (tournament.pairings.iter_mut()).filter(|p| p.decision.is_none());
    open.find(|p| p.players.contains(&one) && p.players.contains(&other))
        .unwrap()
}

/// Each pair is a winner and a loser.
pub fn wins(tournament: &mut Tournament, results: &[[Seed; 2]]) -> Progress {
    for &[winner, loser] in results {
        let pairing = between(tournament, winner, loser);
        pairing.decision = played(Outcome::Won(pairing.seat_of(winner).unwrap()));
    }
    tournament.advance()
}

pub fn started(format: Format, entrants: usize, chosen_rounds: Option<Round>) -> Tournament {
    let mut tournament = tournament(format, entrants, chosen_rounds);
    assert_eq!(tournament.advance(), Progress::Paired(1));
    tournament
}

/// Each row as "place: seed, points, tiebreaks".
fn table(tournament: &Tournament) -> Vec<String> {
    let row = |row: Standing| {
        let figures = [row.points].into_iter().chain(row.tiebreaks);
        let figures: Vec<_> = figures.map(|points| points.written_with('.')).collect();
        format!("{}: #{} {}", row.place, row.player, figures.join(" "))
    };
    tournament.standings().into_iter().map(row).collect()
}

#[test]
fn a_round_robin_tie_goes_to_whoever_won_their_game() {
    let mut league = started(Format::RoundRobin, 4, None);
    let results = [[1, 0], [0, 2], [0, 3], [1, 2], [3, 1], [2, 3]];
    assert_eq!(wins(&mut league, &results), Progress::Finished);
    assert_eq!(
        table(&league),
        ["1: #1 2 1 3", "2: #0 2 0 2", "3: #2 1 1 1", "4: #3 1 0 2"]
    );
    assert_eq!(league.winners(), [1]);
}

#[test]
fn those_level_in_everything_share_the_title() {
    let mut league = started(Format::RoundRobin, 3, None);
    wins(&mut league, &[[0, 1], [1, 2], [2, 0]]);
    assert_eq!(league.winners(), [0, 1, 2]);
}

#[test]
fn a_withdrawal_keeps_results_and_forfeits_the_rest() {
    let mut league = started(Format::RoundRobin, 4, None);
    wins(&mut league, &[[0, 1], [0, 2]]);
    league.withdrawn[0] = true;
    league.advance();
    assert_eq!(
        table(&league),
        ["1: #3 1 0 2", "2: #1 0 0 0", "2: #2 0 0 0", "4: #0 2 0 0"]
    );
    assert_eq!(to_play(&league).len(), 3);
}

#[test]
fn a_withdrawn_players_games_do_not_cancel_a_head_to_head_win() {
    let mut league = started(Format::RoundRobin, 5, None);
    // 4 beats 0 and 2, and then withdraws, which gives 1 and 3 a forfeit each.
    wins(&mut league, &[[4, 0], [4, 2]]);
    league.withdrawn[4] = true;
    league.advance();
    wins(
        &mut league,
        &[[0, 1], [0, 2], [3, 0], [1, 3], [2, 1], [3, 2]],
    );
    // 0, 1 and 4 all have two points.
    let order = |league: &Tournament| Vec::from_iter(league.standings().iter().map(|it| it.player));
    assert_eq!(order(&league), [3, 0, 1, 2, 4]);

    league.withdrawn_count_head_to_head = true;
    assert_eq!(order(&league), [3, 1, 0, 2, 4]);
}

#[test]
fn a_swiss_folds_the_field_and_then_pairs_equal_scores() {
    let mut league = started(Format::Swiss, 8, None);
    assert_eq!(to_play(&league), [[0, 4], [1, 5], [2, 6], [3, 7]]);
    wins(&mut league, &[[0, 4], [1, 5], [2, 6], [3, 7]]);
    for [one, other] in to_play(&league) {
        assert_eq!(one < 4, other < 4);
    }
    assert!((0..8).all(|player| league.seat_balance(player) == 0));
}

#[test]
fn a_swiss_bye_goes_to_the_last_and_is_worth_a_win() {
    let mut league = started(Format::Swiss, 3, None);
    between(&mut league, 0, 1).decision = played(Outcome::Drawn);
    league.advance();
    assert_eq!(wins(&mut league, &[[2, 0]]), Progress::Finished);
    let byes: Vec<_> = league.byes.iter().map(|bye| bye.player).collect();
    assert_eq!(byes, [2, 1]);
    assert_eq!(
        table(&league),
        ["1: #2 2 2.5 2.5", "2: #1 1.5 2 1.75", "3: #0 0.5 3.5 0.75"]
    );
}

#[test]
fn a_swiss_ends_early_rather_than_repeat_a_game() {
    let mut league = started(Format::Swiss, 4, Some(3));
    league.withdrawn[1] = true;
    league.withdrawn[3] = true;
    assert_eq!(wins(&mut league, &[[0, 2]]), Progress::Finished);
    assert_eq!(league.winners(), [0]);
}

#[test]
fn a_knockout_gives_its_byes_to_the_best_seeds_and_keeps_them_apart() {
    let mut league = started(Format::Knockout, 6, None);
    assert_eq!(to_play(&league), [[3, 4], [2, 5]]);
    wins(&mut league, &[[4, 3], [2, 5]]);
    assert_eq!(to_play(&league), [[0, 4], [1, 2]]);
    assert!(!league.may_overrule(0));
    wins(&mut league, &[[4, 0], [1, 2]]);
    assert_eq!(wins(&mut league, &[[1, 4]]), Progress::Finished);
    let places = league.standings().into_iter();
    let places: Vec<_> = places.map(|row| (row.place, row.player)).collect();
    assert_eq!(places, [(1, 1), (2, 4), (3, 0), (3, 2), (5, 3), (5, 5)]);
}

#[test]
fn a_drawn_knockout_game_is_replayed_with_the_seats_swapped() {
    let mut league = started(Format::Knockout, 2, None);
    league.pairings[0].decision = played(Outcome::Drawn);
    assert_eq!(league.advance(), Progress::Playing);
    assert_eq!(league.pairings[1], Pairing::new(1, [1, 0]));
    assert!(!league.may_overrule(0) && league.may_overrule(1));

    league.pairings[1].decision = played(Outcome::Won(Seat::First));
    assert_eq!(league.advance(), Progress::Finished);
    assert_eq!(league.winners(), [1]);
}

#[test]
fn the_games_of_a_player_with_no_room_do_not_open() {
    let waiting = [('a', [0, 1]), ('b', [2, 0]), ('c', [2, 3]), ('d', [1, 3])];
    assert_eq!(games_to_open(waiting, vec![1, 2, 1, 2], 9), ['a', 'c', 'd']);
    assert_eq!(games_to_open(waiting, vec![1, 2, 1, 2], 2), ['a', 'c']);
}

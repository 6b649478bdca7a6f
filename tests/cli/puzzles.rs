//! `duelbot puzzles`.

use duelbot::record::Record;
use serde_json::Value;

use crate::folder::Folder;

#[test]
fn a_puzzle_is_a_record_cut_at_its_position_with_its_solution() {
    let ran = Folder::new().run(&["puzzles", "--count", "1", "--seed", "7"]);
    assert_eq!((ran.status, ran.out.lines().count()), (Some(0), 1));

    let game = ran.out.parse::<Record>().unwrap().game;
    let keys: Value = serde_json::from_str(&ran.out).unwrap();
    let first_move = keys["solution"][0].as_str().unwrap().parse().unwrap();
    assert_eq!(game.state().check(first_move), Ok(()));
    assert!(keys["proven"].is_boolean());
}

#[test]
fn an_unknown_rule_set_is_refused_with_the_known_ones() {
    let ran = Folder::new().run(&["puzzles", "--rules", "base,cities"]);
    assert_eq!(ran.status, Some(2));
    assert!(ran.err.contains("cities") && ran.err.contains("pantheon"));
}

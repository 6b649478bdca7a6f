//! Looking for new puzzles.

use std::cell::Cell;

use crate::puzzle::find_in_game;
use crate::rules::RuleSet;

#[test]
fn no_position_is_examined_once_the_time_is_up() {
    let looks = Cell::new(0);
    let has_time = || {
        looks.set(looks.get() + 1);
        false
    };

    assert!(find_in_game(RuleSet::BASE, 0, |_, _| true, has_time).is_none());
    assert_eq!(looks.get(), 1);
}

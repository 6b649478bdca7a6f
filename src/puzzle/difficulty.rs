//! Estimates how hard a puzzle is, from how often the computer's lower levels miss its solution.

use crate::ai::{Level, THINKING_TIME};
use crate::rules::{Action, View};

const LEVELS: [Level; 3] = [Level::Beginner, Level::Casual, Level::Expert];
const TRIES_OF_A_LEVEL: u64 = 8;

const EASIEST: u16 = 700;
const POINTS_FOR_A_MISS: u16 = 50;
const POINTS_FOR_A_FURTHER_TURN: u16 = 150;

/// `turns` is the length of the line that the solver has to find.
pub fn rating(view: &View, solution: &[Action], turns: u8) -> u16 {
    let mut misses = 0;
    for level in LEVELS {
        for seed in 0..TRIES_OF_A_LEVEL {
            let chosen = level.choose(view, THINKING_TIME, seed);
            misses += u16::from(!chosen.is_some_and(|it| solution.contains(&it)));
        }
    }
    let further_turns = u16::from(turns.saturating_sub(1));
    EASIEST + misses * POINTS_FOR_A_MISS + further_turns * POINTS_FOR_A_FURTHER_TURN
}

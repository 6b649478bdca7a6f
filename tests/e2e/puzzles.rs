//! `/puzzle` and the post of the daily puzzle.

mod daily;
mod mistakes;
mod rated;
mod solver;

//! What players have made of puzzles. The puzzles that ship are not stored.

pub mod attempts;
pub mod daily_posts;
pub mod mistakes;
pub mod solvers;

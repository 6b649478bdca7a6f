//! The rules of the ladder: Glicko-2, which games are rated, and what the leaderboards rank by. It
//! knows nothing of storage or Discord.

mod fairness;
mod glicko;
mod metric;
mod standing;
#[cfg(test)]
mod tests;

pub use fairness::{
    DAY, FREE_LEAVES_A_WEEK, GAMES_A_DAY_FOR_A_PAIR, TIMEOUT_CAP, Unrated, WEEK, capped_loss,
};
pub use glicko::{GameResult, Rating};
pub use metric::{Feat, Metric};
pub use standing::{EndKind, Month, RatedGame, Standing, Tally};

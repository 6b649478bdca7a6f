//! A server's ladder: leaderboards, seasons, profiles, finished games, and voiding one. The rating
//! of a game as it ends is in `hooks`.

mod history;
mod leaderboard;
mod profile;
mod seasons;
mod voiding;

pub use history::{FinishedGame, History, Replay, history, record, replay};
pub use leaderboard::{Leaderboard, Page, Ranked, leaderboard};
pub use profile::{Profile, RatingPoint, Summary, profile};
pub use seasons::{SeasonNotice, end_season, season_to_end};
pub use voiding::{VoidNotice, void_game, void_on_ladder};

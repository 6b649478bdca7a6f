//! Each server's ladder and the ladder of all servers: leaderboards, seasons, profiles, finished
//! games, and voiding one. The rating of a game as it ends is in `hooks`.

mod common;
mod corrections;
mod history;
mod leaderboard;
mod profile;
mod seasons;
mod voiding;

pub use common::{
    CommonProfile, Rival, change_on_common_ladder, common_leaderboard, common_profile,
    common_rating,
};
pub use corrections::{LadderChange, ResultCorrection};
pub(super) use corrections::{correct_result, recount_players};
pub(super) use history::finished_game;
pub use history::{FinishedGame, History, history, overruled_to, record};
pub use leaderboard::{Leaderboard, Page, Ranked, leaderboard};
pub use profile::{Profile, RatingPoint, Summary, profile};
pub use seasons::{SeasonNotice, end_season, season_to_end};
pub use voiding::{VoidNotice, VoidPreview, preview_void, restore_game, void_game};

//! What a game tells the ladder and its league, inside the game's own transaction. `game` calls
//! these, and they never call it back.

mod ladder;
mod league;
mod league_results;

pub use ladder::{RatingChanges, median, rating_changes, record_results, recount, standing};
pub use league::{
    LEAGUE_ALERT, STANDINGS, alert_organiser, league_basis, league_changed, league_decision,
    league_game_ended, league_game_shown, mark_standings,
};
pub use league_results::{LEAGUE_RESULTS, mark_result_post};

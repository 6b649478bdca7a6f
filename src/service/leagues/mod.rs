//! Leagues. A use case only stores what was decided. The scheduler alone pairs rounds and opens
//! games, so each happens once, wherever the process stops.
//!
//! A league game's timeout is handled in `time::timeouts`, and its result arrives through `hooks`.

mod details;
mod entry;
mod games;
mod lookup;
mod organising;
mod posts;
mod progress;
mod rulings;

pub use details::{LeagueDetails, LeagueNews, PairingStatus};
pub use entry::{
    Leaving, add_entrant, join_league, leave_league, remove_entrant, withdraw_everywhere,
};
pub use lookup::{league_details, league_log, list_leagues, which_league};
pub use organising::{
    NewLeague, Organiser, bring_league, cancel_league, create_league, may_cancel_league,
    start_league,
};
pub use posts::{Announcement, LeagueAlert, OldStandings, Standings};
pub use progress::advance_due_league;
pub use rulings::{RulingTarget, award_game, extend_round, void_league_game};

//! Leagues. A command only stores what was decided, and the scheduler then pairs rounds and opens
//! games. As nothing else does that, no round is paired twice and none is lost in a crash.
//!
//! A league game's timeout is handled in `time::timeouts`, and its result arrives through `hooks`.

mod deadlines;
mod details;
mod entry;
mod games;
mod lookup;
mod organising;
mod posts;
mod progress;
mod ruling_plan;
mod ruling_target;
mod rulings;

pub use deadlines::extend_round;
pub use details::{LeagueDetails, LeagueNews, PairingStatus};
pub use entry::{
    Leaving, add_entrant, join_league, leave_league, remove_entrant, withdraw_everywhere,
};
pub use lookup::{LeagueScope, league_details, league_log, list_leagues, which_league};
pub use organising::{
    NewLeague, Organiser, bring_league, cancel_league, create_league, may_cancel_league,
    start_league,
};
pub use posts::{Announcement, LeagueAlert, OldStandings, Standings, redraw_standings_naming};
pub use progress::advance_due_league;
pub use ruling_plan::RulingPlan;
pub use ruling_target::RulingTarget;
pub use rulings::{RulingOutcome, RulingRequest, make_ruling, plan_ruling};

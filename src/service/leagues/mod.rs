//! Leagues. A command only stores what was decided, and the scheduler then pairs rounds and opens
//! games. As nothing else does that, no round is paired twice and none is lost in a crash.
//!
//! A league game's timeout is handled in `time::timeouts`, and its result arrives through `hooks`.

mod announcements;
mod authority;
mod champion_role;
mod check_in;
mod creating;
mod deadlines;
mod details;
mod entry;
mod games;
mod lookup;
mod new_terms;
mod organising;
mod posts;
mod progress;
mod reinstatement;
mod results;
mod ruling_plan;
mod ruling_target;
mod rulings;
mod seasons;
mod starting;
mod withdrawal;

pub use announcements::Announcement;
pub use authority::Organiser;
pub use champion_role::{ChampionRole, RoleHolder, champion_roles_of};
pub use check_in::{CHECK_IN, check_in, schedule_start};
pub use creating::{NextSeason, create_league, open_next_season};
pub use deadlines::extend_round;
pub use details::{LeagueDetails, LeagueNews, PairingStatus};
pub use entry::{Added, add_entrants, join_league, may_add_entrants};
pub use lookup::{LeagueScope, league_details, league_log, list_leagues, which_league};
pub use new_terms::NewLeague;
pub use organising::{bring_league, cancel_league, may_cancel_league};
pub use posts::{LeagueAlert, OldStandings, Standings, redraw_posts_naming};
pub use progress::advance_due_league;
pub use reinstatement::{Reinstatement, plan_reinstatement, reinstate_entrant};
pub use results::Results;
pub use ruling_plan::RulingPlan;
pub use ruling_target::RulingTarget;
pub use rulings::{RulingOutcome, RulingRequest, make_ruling, plan_ruling};
pub use seasons::{SeasonSummary, Title, league_seasons, titles};
pub use starting::{Starting, start_league};
pub use withdrawal::{Leaving, leave_league, remove_entrant, withdraw_everywhere};

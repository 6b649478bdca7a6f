//! What an organiser chooses for a league. Each season takes it over from the one before.

use crate::clock::{Pace, Span};
use crate::ids::RoleId;
use crate::league::{Format, MatchLength, Round};
use crate::rules::RuleSet;
use crate::store::rule_set::RuleSetColumn;

/// With less time than this for a turn, a game is played in one sitting.
const ONE_SITTING: Span = Span::hours(1);

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Terms {
    pub name: String,
    /// The language of its posts, if the server has chosen none.
    pub locale: String,
    pub format: Format,
    pub swiss_rounds: Option<Round>,
    pub pace: Pace,
    /// From a game's opening to its deadline.
    pub round_length: Span,
    /// The most of its games that a player has open.
    pub at_once: u8,
    pub rated: bool,
    #[sqlx(rename = "rule_set", try_from = "RuleSetColumn")]
    pub rules: RuleSet,
    pub match_length: MatchLength,
    /// The most players in a division, if it has divisions.
    pub division_size: Option<u8>,
    pub divide_by: DivideBy,
    /// How many go up from each lower division, and down from the one above it.
    pub promoted: u8,
    /// Only its members can join by themselves.
    pub entry_role: Option<RoleId>,
    pub champion_role: Option<RoleId>,
}

/// How the seasons after the first are split into divisions. The first goes by rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(rename_all = "kebab-case")]
pub enum DivideBy {
    LastSeason,
    Rating,
}

/// Whether a game at this pace needs both players to be there together.
pub fn is_fast(pace: Pace) -> bool {
    match pace {
        Pace::Live { .. } => true,
        Pace::PerTurn(turn) => turn < ONE_SITTING,
        Pace::NoClock => false,
    }
}

/// A league's name, with the number of its season from the second on. "S" suits every language that
/// the bot speaks, and is short enough for a thread's name.
pub fn season_name(name: &str, season: u32) -> String {
    match season {
        1 => name.to_owned(),
        _ => format!("{name} S{season}"),
    }
}

//! Checks what an organiser has chosen for a new league, and fills in the rest.

use crate::clock::{Pace, Span};
use crate::ids::RoleId;
use crate::league::{Format, MatchLength, Round};
use crate::rules::RuleSet;
use crate::service::error::{Result, require};
use crate::service::refusal::LeagueRefusal;
use crate::store::guilds::GuildSettings;
use crate::store::leagues::{DivideBy, Terms, is_fast};

/// The default for a player's open games. With it, all games of a round robin of nine open together.
const USUAL_AT_ONCE: u8 = 8;
/// The default deadline, in turns. A game has about 70, but few take all of their time.
const TURNS_IN_USUAL_ROUND: i64 = 24;
/// A live game lasts under four banks with its increments, so its own clocks decide it.
const BANKS_IN_USUAL_ROUND: i64 = 12;
const LONGEST_USUAL_ROUND: Span = Span::days(60);
/// By default two go up from a division of this size or more, and one from a smaller.
const LARGE_DIVISION: u8 = 8;

/// A new league. What is left out gets a value that suits the rest.
pub struct NewLeague {
    pub name: String,
    pub locale: String,
    pub format: Format,
    pub swiss_rounds: Option<Round>,
    pub pace: Option<Pace>,
    pub round_length: Option<Span>,
    pub at_once: Option<u8>,
    pub rated: bool,
    pub rules: RuleSet,
    pub match_length: MatchLength,
    pub division_size: Option<u8>,
    pub divide_by: Option<DivideBy>,
    pub promoted: Option<u8>,
    pub entry_role: Option<RoleId>,
    pub champion_role: Option<RoleId>,
}

impl NewLeague {
    pub(super) fn terms(self, settings: &GuildSettings) -> Result<Terms> {
        let pace = self.pace.unwrap_or(settings.pace);
        let (turn, usual_round) = match pace {
            Pace::Live { bank, .. } => (Some(bank), Span(bank.0 * BANKS_IN_USUAL_ROUND)),
            Pace::PerTurn(turn) => (Some(turn), Span(turn.0 * TURNS_IN_USUAL_ROUND)),
            Pace::NoClock => (None, LONGEST_USUAL_ROUND),
        };
        let usual_round = usual_round.min(LONGEST_USUAL_ROUND);
        let round_length = self.round_length.unwrap_or(usual_round);
        let usual_at_once = if is_fast(pace) { 1 } else { USUAL_AT_ONCE };
        require(
            self.swiss_rounds.is_none() || self.format == Format::Swiss,
            LeagueRefusal::RoundsNeedSwiss,
        )?;
        require(
            turn.is_none_or(|turn| turn <= round_length),
            LeagueRefusal::RoundShorterThanTurn,
        )?;
        Ok(Terms {
            promoted: self.checked_promotion()?,
            name: self.name,
            locale: self.locale,
            format: self.format,
            swiss_rounds: self.swiss_rounds,
            pace,
            round_length,
            at_once: self.at_once.unwrap_or(usual_at_once),
            rated: self.rated,
            rules: self.rules,
            match_length: self.match_length,
            division_size: self.division_size,
            divide_by: self.divide_by.unwrap_or(DivideBy::LastSeason),
            entry_role: self.entry_role,
            champion_role: self.champion_role,
        })
    }

    /// How many are promoted, if the options about divisions fit together.
    fn checked_promotion(&self) -> Result<u8> {
        let Some(size) = self.division_size else {
            let has_no_option = self.divide_by.is_none() && self.promoted.is_none();
            return require(has_no_option, LeagueRefusal::NeedsDivisions).map(|()| 0);
        };
        require(
            self.format != Format::Knockout,
            LeagueRefusal::KnockoutWithDivisions,
        )?;
        if self.divide_by == Some(DivideBy::Rating) {
            return require(self.promoted.is_none(), LeagueRefusal::PromotionByRating).map(|()| 0);
        }
        Ok(self
            .promoted
            .unwrap_or(if size < LARGE_DIVISION { 1 } else { 2 }))
    }
}

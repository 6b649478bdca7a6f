//! Says why something was refused in a league.

use super::role_check;
use crate::discord::interaction::{Explain, Interaction};
use crate::discord::text::{role_mention, timestamp};
use crate::i18n::t;
use crate::league::RulingError;
use crate::service::LeagueRefusal;

impl Explain for LeagueRefusal {
    fn explain(&self, interaction: &Interaction) -> String {
        let locale = interaction.locale;
        match *self {
            LeagueRefusal::TooManyLeagues { limit } => {
                t!(locale, "league-refusal-too-many-leagues", limit = limit)
            }
            LeagueRefusal::Full { limit } => t!(locale, "league-refusal-full", limit = limit),
            LeagueRefusal::TooFew { least } => t!(locale, "league-refusal-too-few", least = least),
            LeagueRefusal::PausePastDeadline(time) => t!(
                locale,
                "league-refusal-pause-past-deadline",
                time = timestamp(time)
            ),
            LeagueRefusal::ChampionRole(problem) => {
                let cause = role_check::explain(&interaction.bot, problem, locale);
                t!(locale, "league-refusal-champion-role", cause = cause)
            }
            LeagueRefusal::NeedsRole(role) => t!(
                locale,
                "league-refusal-needs-role",
                role = role_mention(role)
            ),
            LeagueRefusal::StartOutOfRange { days } => {
                t!(locale, "league-refusal-start-out-of-range", days = days)
            }
            LeagueRefusal::TooFewCheckedIn { least } => {
                t!(locale, "league-refusal-too-few-checked-in", least = least)
            }
            LeagueRefusal::KnockoutWithDivisions => {
                t!(locale, "league-refusal-knockout-with-divisions")
            }
            LeagueRefusal::NeedsDivisions => t!(locale, "league-refusal-needs-divisions"),
            LeagueRefusal::PromotionByRating => t!(locale, "league-refusal-promotion-by-rating"),
            LeagueRefusal::UnreadableStart => t!(locale, "league-refusal-unreadable-start"),
            LeagueRefusal::StartNeedsZone => t!(locale, "league-refusal-start-needs-zone"),
            LeagueRefusal::NoCheckIn => t!(locale, "league-refusal-no-check-in"),
            LeagueRefusal::NotRemoved => t!(locale, "league-refusal-not-removed"),
            LeagueRefusal::TooLateToReinstate => t!(locale, "league-refusal-too-late-to-reinstate"),
            LeagueRefusal::GameOrPlayer => t!(locale, "league-refusal-game-or-player"),
            LeagueRefusal::NotFinished => t!(locale, "league-refusal-not-finished"),
            LeagueRefusal::NextSeasonExists => t!(locale, "league-refusal-next-season-exists"),
            LeagueRefusal::MayNotCreate => t!(locale, "league-refusal-may-not-create"),
            LeagueRefusal::NotOrganiser => t!(locale, "league-refusal-not-organiser"),
            LeagueRefusal::NoSuchLeague => t!(locale, "league-refusal-no-such-league"),
            LeagueRefusal::NoLeagues => t!(locale, "league-refusal-no-leagues"),
            LeagueRefusal::WhichLeague => t!(locale, "league-refusal-which-league"),
            LeagueRefusal::NeedsTextChannel => t!(locale, "league-refusal-needs-text-channel"),
            LeagueRefusal::NeedsName => t!(locale, "league-refusal-needs-name"),
            LeagueRefusal::NameTaken => t!(locale, "league-refusal-name-taken"),
            LeagueRefusal::RoundsNeedSwiss => t!(locale, "league-refusal-rounds-need-swiss"),
            LeagueRefusal::RoundShorterThanTurn => {
                t!(locale, "league-refusal-round-shorter-than-turn")
            }
            LeagueRefusal::AlreadyStarted => t!(locale, "league-refusal-already-started"),
            LeagueRefusal::NotStarted => t!(locale, "league-refusal-not-started"),
            LeagueRefusal::Over => t!(locale, "league-refusal-over"),
            LeagueRefusal::AlreadyEntered => t!(locale, "league-refusal-already-entered"),
            LeagueRefusal::NotEntered => t!(locale, "league-refusal-not-entered"),
            LeagueRefusal::PlayerAlreadyEntered => {
                t!(locale, "league-refusal-player-already-entered")
            }
            LeagueRefusal::PlayerNotEntered
            | LeagueRefusal::Ruling(RulingError::WinnerWithdrew) => {
                t!(locale, "league-refusal-player-not-entered")
            }
            LeagueRefusal::BotEntrant => t!(locale, "league-refusal-bot-entrant"),
            LeagueRefusal::NoSuchGame => t!(locale, "league-refusal-no-such-game"),
            LeagueRefusal::WhichGame => t!(locale, "league-refusal-which-game"),
            LeagueRefusal::Ruling(RulingError::NotInThatGame) => {
                t!(locale, "league-refusal-not-in-that-game")
            }
            LeagueRefusal::GameNotOpen => t!(locale, "league-refusal-game-not-open"),
            LeagueRefusal::NoOpenGames => t!(locale, "league-refusal-no-open-games"),
            LeagueRefusal::Ruling(RulingError::Superseded) => {
                t!(locale, "league-refusal-superseded")
            }
            LeagueRefusal::Ruling(RulingError::AlreadySo) => {
                t!(locale, "league-refusal-already-so")
            }
            LeagueRefusal::Ruling(RulingError::ReplayWithWithdrawn) => {
                t!(locale, "league-refusal-replay-with-withdrawn")
            }
            LeagueRefusal::Ruling(RulingError::NoRulingToUndo) => {
                t!(locale, "league-refusal-no-ruling")
            }
            LeagueRefusal::Ruling(RulingError::AlreadyReplayed) => {
                t!(locale, "league-refusal-already-replayed")
            }
            LeagueRefusal::VoidByRuling => t!(locale, "league-refusal-void-by-ruling"),
            LeagueRefusal::TooLate => t!(locale, "league-refusal-too-late"),
        }
    }
}

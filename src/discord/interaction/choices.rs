//! Options that several commands share. Discord sends a choice as its position, so new ones go at
//! the end.

use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse};

use super::caller::Interaction;
use super::command::Context;
use crate::clock::{Pace, Span};
use crate::discord::text::truncate;
use crate::i18n::{Locale, t};
use crate::rules::{Expansion, RuleSet};
use crate::service::{self, Refusal, Result};

/// The value that hands the choice of language back to Discord.
const AUTOMATIC: &str = "auto";
const MOST_SUGGESTIONS: usize = 25;
const LONGEST_SUGGESTION: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, poise::ChoiceParameter)]
pub enum PaceChoice {
    #[name = "pace-5m"]
    FiveMinutes,
    #[name = "pace-15m"]
    FifteenMinutes,
    #[name = "pace-1h"]
    OneHour,
    #[name = "pace-6h"]
    SixHours,
    #[name = "pace-12h"]
    TwelveHours,
    #[name = "pace-24h"]
    OneDay,
    #[name = "pace-48h"]
    TwoDays,
    #[name = "pace-3d"]
    ThreeDays,
    #[name = "pace-7d"]
    SevenDays,
    #[name = "pace-none"]
    NoClock,
    #[name = "pace-live-5"]
    LiveFive,
    #[name = "pace-live-10"]
    LiveTen,
    #[name = "pace-live-20"]
    LiveTwenty,
    #[name = "pace-live-30"]
    LiveThirty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, poise::ChoiceParameter)]
pub enum ModeChoice {
    #[name = "rated"]
    Rated,
    #[name = "casual"]
    Casual,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, poise::ChoiceParameter)]
pub enum ExpansionsChoice {
    #[name = "expansions-none"]
    None,
    #[name = "expansions-pantheon"]
    Pantheon,
    #[name = "expansions-agora"]
    Agora,
    #[name = "expansions-both"]
    Both,
}

/// The two options by which a command is given a rule set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RuleOptions {
    pub expansions: Option<ExpansionsChoice>,
    pub promos: Option<bool>,
}

impl RuleOptions {
    /// The chosen rule set. An option that was left out is as in `default`.
    pub fn or(self, default: RuleSet) -> RuleSet {
        let includes = |one| (self.expansions).map(|it| it == one || it == ExpansionsChoice::Both);
        let choices = [
            (Expansion::Pantheon, includes(ExpansionsChoice::Pantheon)),
            (Expansion::Agora, includes(ExpansionsChoice::Agora)),
            (Expansion::Promos, self.promos),
        ];
        choices
            .into_iter()
            .filter(|&(expansion, chosen)| chosen.unwrap_or(default.has(expansion)))
            .fold(RuleSet::BASE, |rules, (expansion, _)| rules.with(expansion))
    }

    /// As [`RuleOptions::or`], with the default of the caller's server.
    pub async fn or_server_default(self, interaction: &Interaction) -> Result<RuleSet> {
        let (service, guild) = (interaction.service(), interaction.caller.location.guild);
        Ok(self.or(service::servers::default_rules(service, guild).await?))
    }
}

impl From<PaceChoice> for Pace {
    fn from(choice: PaceChoice) -> Pace {
        let live = |minutes, seconds| Pace::Live {
            bank: Span::minutes(minutes),
            increment: Span(seconds),
        };
        match choice {
            PaceChoice::FiveMinutes => Pace::PerTurn(Span::minutes(5)),
            PaceChoice::FifteenMinutes => Pace::PerTurn(Span::minutes(15)),
            PaceChoice::OneHour => Pace::PerTurn(Span::hours(1)),
            PaceChoice::SixHours => Pace::PerTurn(Span::hours(6)),
            PaceChoice::TwelveHours => Pace::PerTurn(Span::hours(12)),
            PaceChoice::OneDay => Pace::PerTurn(Span::days(1)),
            PaceChoice::TwoDays => Pace::PerTurn(Span::days(2)),
            PaceChoice::ThreeDays => Pace::PerTurn(Span::days(3)),
            PaceChoice::SevenDays => Pace::PerTurn(Span::days(7)),
            PaceChoice::NoClock => Pace::NoClock,
            PaceChoice::LiveFive => live(5, 5),
            PaceChoice::LiveTen => live(10, 10),
            PaceChoice::LiveTwenty => live(20, 10),
            PaceChoice::LiveThirty => live(30, 30),
        }
    }
}

/// An answer to autocomplete, of as many labels and values as Discord takes.
pub fn suggestions(all: impl Iterator<Item = (String, String)>) -> CreateAutocompleteResponse {
    let choice = |(label, value): (String, String)| {
        AutocompleteChoice::new(truncate(&label, LONGEST_SUGGESTION), value)
    };
    CreateAutocompleteResponse::new().set_choices(all.take(MOST_SUGGESTIONS).map(choice).collect())
}

/// Suggestions rather than fixed choices, since the languages are whatever folders there are.
pub async fn languages(context: Context<'_>, _typed: &str) -> CreateAutocompleteResponse {
    let automatic = t!(
        Locale::closest(&context.interaction.locale),
        "language-automatic"
    );
    let languages = Locale::all().map(|locale| (locale.own_name(), locale.code().to_owned()));
    suggestions(languages.chain([(automatic, AUTOMATIC.to_owned())]))
}

/// The code of a language that was picked or typed out, or `None` for the automatic choice.
pub fn language(text: &str) -> Result<Option<String>> {
    let text = text.trim().to_lowercase();
    if text == AUTOMATIC
        || Locale::all().any(|locale| t!(locale, "language-automatic").to_lowercase() == text)
    {
        return Ok(None);
    }
    let by_name = Locale::all().find(|locale| locale.own_name().to_lowercase() == text);
    let locale = by_name
        .or(text.parse().ok())
        .ok_or(Refusal::UnknownLanguage)?;
    Ok(Some(locale.code().to_owned()))
}

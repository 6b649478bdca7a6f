//! The choices and suggestions of `/league`.

use serenity::all::{CreateAutocompleteResponse, ResolvedValue};

use super::games::suggest_games;
use super::phrases;
use crate::clock::Span;
use crate::discord::interaction::choices::suggestions;
use crate::discord::interaction::{Context, Interaction};
use crate::league::{Format, MatchLength, Tournament};
use crate::service::leagues::{LeagueScope, RulingTarget};
use crate::service::{self, DivideBy, League, LeagueRefusal, Result};

#[derive(Clone, Copy, poise::ChoiceParameter)]
pub enum FormatChoice {
    #[name = "round-robin"]
    RoundRobin,
    #[name = "double-round-robin"]
    DoubleRoundRobin,
    #[name = "swiss"]
    Swiss,
    #[name = "knockout"]
    Knockout,
}

impl From<FormatChoice> for Format {
    fn from(choice: FormatChoice) -> Format {
        match choice {
            FormatChoice::RoundRobin => Format::RoundRobin,
            FormatChoice::DoubleRoundRobin => Format::DoubleRoundRobin,
            FormatChoice::Swiss => Format::Swiss,
            FormatChoice::Knockout => Format::Knockout,
        }
    }
}

#[derive(Clone, Copy, poise::ChoiceParameter)]
pub enum MatchChoice {
    #[name = "one-game"]
    OneGame,
    #[name = "two-games"]
    TwoGames,
    #[name = "best-of-three"]
    BestOfThree,
    #[name = "best-of-five"]
    BestOfFive,
}

impl From<MatchChoice> for MatchLength {
    fn from(choice: MatchChoice) -> MatchLength {
        match choice {
            MatchChoice::OneGame => MatchLength::OneGame,
            MatchChoice::TwoGames => MatchLength::TwoGames,
            MatchChoice::BestOfThree => MatchLength::BestOfThree,
            MatchChoice::BestOfFive => MatchLength::BestOfFive,
        }
    }
}

#[derive(Clone, Copy, poise::ChoiceParameter)]
pub enum DivideChoice {
    #[name = "divide-by-last-season"]
    LastSeason,
    #[name = "divide-by-rating"]
    Rating,
}

impl From<DivideChoice> for DivideBy {
    fn from(choice: DivideChoice) -> DivideBy {
        match choice {
            DivideChoice::LastSeason => DivideBy::LastSeason,
            DivideChoice::Rating => DivideBy::Rating,
        }
    }
}

#[derive(Clone, Copy, poise::ChoiceParameter)]
pub enum Length {
    #[name = "length-30m"]
    HalfAnHour,
    #[name = "length-1h"]
    OneHour,
    #[name = "length-2h"]
    TwoHours,
    #[name = "length-6h"]
    SixHours,
    #[name = "length-1d"]
    OneDay,
    #[name = "length-3d"]
    ThreeDays,
    #[name = "length-7d"]
    OneWeek,
    #[name = "length-14d"]
    TwoWeeks,
    #[name = "length-21d"]
    ThreeWeeks,
    #[name = "length-30d"]
    OneMonth,
    #[name = "length-60d"]
    TwoMonths,
    #[name = "length-90d"]
    ThreeMonths,
}

impl From<Length> for Span {
    fn from(length: Length) -> Span {
        match length {
            Length::HalfAnHour => Span::minutes(30),
            Length::OneHour => Span::hours(1),
            Length::TwoHours => Span::hours(2),
            Length::SixHours => Span::hours(6),
            Length::OneDay => Span::days(1),
            Length::ThreeDays => Span::days(3),
            Length::OneWeek => Span::days(7),
            Length::TwoWeeks => Span::days(14),
            Length::ThreeWeeks => Span::days(21),
            Length::OneMonth => Span::days(30),
            Length::TwoMonths => Span::days(60),
            Length::ThreeMonths => Span::days(90),
        }
    }
}

/// The game for a number that was picked or typed, as `12`, `#12` or a whole suggestion.
pub fn which_game(text: Option<String>) -> Result<RulingTarget> {
    let Some(text) = text else {
        return Ok(RulingTarget::Here);
    };
    let number = text.split(['#', ' ']).find(|word| !word.is_empty());
    let position = number.and_then(|number| number.parse::<usize>().ok()?.checked_sub(1));
    Ok(RulingTarget::At(position.ok_or(LeagueRefusal::NoSuchGame)?))
}

// After an error there are simply no suggestions. The command itself reports it when it is sent.

pub async fn leagues(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let (interaction, _) = Interaction::of_command(context.data(), context.interaction);
    let leagues = service::leagues::list_leagues(interaction.service(), &interaction.caller).await;
    let typed = typed.trim().to_lowercase();
    let fitting = leagues.iter().flatten();
    let fitting = fitting.filter(|league| league.name().to_lowercase().contains(&typed));
    let label = |it: &League| format!("{} · {}", it.name(), phrases::state(it, interaction.locale));
    suggestions(fitting.map(|league| (label(league), league.id.to_string())))
}

pub async fn games(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    games_that(context, typed, Tournament::may_overrule).await
}

pub async fn ruled_games(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    games_that(context, typed, |tournament, position| {
        tournament.pairings[position].is_ruled()
    })
    .await
}

async fn games_that(
    context: Context<'_>,
    typed: &str,
    fit: fn(&Tournament, usize) -> bool,
) -> CreateAutocompleteResponse {
    let (interaction, _) = Interaction::of_command(context.data(), context.interaction);
    let named = context.args.iter().find_map(|option| match option.value {
        ResolvedValue::String(text) if option.name == "league" => Some(text),
        _ => None,
    });
    // The suggestions must come from the league that the command itself will choose.
    let scope = match context.command().name.as_ref() {
        "extend" => LeagueScope::NotOver,
        _ => LeagueScope::Any,
    };
    let (service, caller) = (interaction.service(), &interaction.caller);
    let details = async {
        let id = service::leagues::which_league(service, caller, named, scope).await?;
        service::leagues::league_details(service, caller, id).await
    };
    let Ok(details) = details.await else {
        return CreateAutocompleteResponse::new();
    };
    suggestions(suggest_games(
        &details,
        caller.user.id,
        typed,
        fit,
        interaction.locale,
    ))
}

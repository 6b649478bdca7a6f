//! What a player agrees to by joining a league.

use super::custom_id::LeagueControl;
use super::pages::tabs;
use super::phrases;
use crate::discord::text::{Message, escape, role_mention, titled_embed, wording};
use crate::i18n::{Locale, Section, t};
use crate::league::{Format, MatchLength};
use crate::service::DivideBy;
use crate::service::leagues::LeagueDetails;

/// The private view of the terms, which leave the league's own message at its start.
pub fn view(details: &LeagueDetails, locale: Locale) -> Message {
    let league = &details.league;
    let embed = titled_embed(
        format!("🏆 {}", phrases::title(league)),
        [],
        in_full(details, locale),
    );
    Message::default()
        .embed(embed)
        .buttons(tabs(league, Some(LeagueControl::Terms), locale))
}

/// One line for the standings.
pub fn in_brief(details: &LeagueDetails, locale: Locale) -> String {
    let terms = &details.league.terms;
    let mut parts = vec![phrases::format(&details.league, locale)];
    parts.extend(
        details
            .tournament
            .has_matches()
            .then(|| match_length(terms.match_length, locale)),
    );
    parts.push(wording::pace(terms.pace, locale));
    parts.push(organiser(details, locale));
    format!("-# {}", parts.join(" · "))
}

pub fn in_full(details: &LeagueDetails, locale: Locale) -> Vec<Section> {
    let terms = &details.league.terms;
    let ranking = match terms.format {
        Format::RoundRobin | Format::DoubleRoundRobin => t!(locale, "league-ranking-round-robin"),
        Format::Swiss => t!(locale, "league-ranking-swiss"),
        Format::Knockout => t!(locale, "league-ranking-knockout"),
    };
    let sections = [
        (phrases::format(&details.league, locale), vec![ranking]),
        (
            match_length(terms.match_length, locale),
            matches(details, locale),
        ),
        (t!(locale, "league-divisions"), divisions(details, locale)),
        (t!(locale, "league-rules"), rules(details, locale)),
    ];
    sections
        .into_iter()
        .flat_map(|(title, lines)| Section::fitted(&title, lines))
        .collect()
}

fn match_length(length: MatchLength, locale: Locale) -> String {
    t!(locale, format!("choice-{length}"))
}

fn organiser(details: &LeagueDetails, locale: Locale) -> String {
    let organiser = escape(&wording::name(&details.organiser, locale));
    t!(locale, "league-organiser", organiser = organiser)
}

fn matches(details: &LeagueDetails, locale: Locale) -> Vec<String> {
    let tournament = &details.tournament;
    match (tournament.has_matches(), tournament.format) {
        (false, _) => Vec::new(),
        (true, Format::Knockout) => vec![
            t!(locale, "league-matches"),
            t!(locale, "league-match-tiebreak"),
        ],
        (true, _) => vec![
            t!(locale, "league-matches"),
            t!(locale, "league-match-draw"),
        ],
    }
}

fn divisions(details: &LeagueDetails, locale: Locale) -> Vec<String> {
    let terms = &details.league.terms;
    let promoted = match usize::from(terms.promoted) {
        wanted if details.has_pairings() => details.tournament.exchanged(wanted),
        wanted => wanted,
    };
    Vec::from_iter(terms.division_size.map(|size| match terms.divide_by {
        DivideBy::Rating => t!(locale, "league-divided-by-rating", size = size),
        DivideBy::LastSeason => t!(
            locale,
            "league-divided-by-last-season",
            size = size,
            n = promoted
        ),
    }))
}

fn rules(details: &LeagueDetails, locale: Locale) -> Vec<String> {
    let terms = &details.league.terms;
    let particular = match terms.swiss_rounds {
        _ if terms.format.is_round_robin() => Some(t!(locale, "league-at-once", n = terms.at_once)),
        Some(rounds) if !details.has_pairings() => Some(t!(locale, "league-rounds", n = rounds)),
        _ => None,
    };
    let stakes = if terms.rated {
        t!(locale, "league-rated")
    } else {
        t!(locale, "league-casual")
    };
    let mut lines = Vec::from_iter(wording::rules_sentence(terms.rules, locale));
    lines.extend(particular);
    lines.push(t!(
        locale,
        "league-terms",
        stakes = stakes,
        pace = wording::pace(terms.pace, locale),
        length = wording::span(terms.round_length, locale),
    ));
    lines.extend(
        terms
            .champion_role
            .map(|role| t!(locale, "league-champion-role", role = role_mention(role))),
    );
    lines.push(organiser(details, locale));
    lines
}

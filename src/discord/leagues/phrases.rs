//! The phrases that a league's messages share.

use crate::discord::text::{Message, escape, truncate, wording};
use crate::i18n::{Locale, t};
use crate::league::{Points, Seed};
use crate::rules::Victory;
use crate::service::League;
use crate::service::leagues::LeagueDetails;
use crate::service::publishing::PostContext;

/// With longer names, the 32 games of the largest round would not fit one message.
const LONGEST_NAME: usize = 24;

/// The language of a league's public posts.
pub fn public_locale(context: &PostContext, league: &League) -> Locale {
    Locale::closest(context.language.as_ref().unwrap_or(&league.terms.locale))
}

/// A league's name, safe in a message.
pub fn title(league: &League) -> String {
    escape(&league.name())
}

/// An entrant's name as plain text.
pub fn plain_name(details: &LeagueDetails, seed: Seed, locale: Locale) -> String {
    wording::name(&details.entrants[seed], locale)
}

/// An entrant's name for a list in a message.
pub fn name(details: &LeagueDetails, seed: Seed, locale: Locale) -> String {
    escape(&truncate(&plain_name(details, seed, locale), LONGEST_NAME))
}

/// A game by its number and its players. Numbers count from 1.
pub fn game(details: &LeagueDetails, position: usize, locale: Locale) -> String {
    let pairing = details.tournament.pairings.get(position);
    let names = pairing.map(|pairing| pairing.players.map(|seed| name(details, seed, locale)));
    let [first, second] = names.unwrap_or_default();
    t!(
        locale,
        "league-game",
        number = position + 1,
        first = first,
        second = second
    )
}

pub fn format(league: &League, locale: Locale) -> String {
    t!(locale, format!("choice-{}", league.terms.format))
}

pub fn state(league: &League, locale: Locale) -> String {
    t!(locale, format!("league-state-{}", league.state))
}

pub fn victory(victory: Victory, locale: Locale) -> String {
    t!(locale, format!("league-victory-{victory}"))
}

/// Entrants in a sentence.
pub fn names(
    details: &LeagueDetails,
    seeds: impl IntoIterator<Item = Seed>,
    locale: Locale,
) -> String {
    locale.list(seeds.into_iter().map(|seed| name(details, seed, locale)))
}

/// Entrants in a sentence that can notify them.
pub fn mentions(details: &LeagueDetails, seeds: &[Seed], locale: Locale) -> String {
    let mention = |&seed: &Seed| wording::mention_or_name(&details.entrants[seed], locale);
    locale.list(seeds.iter().map(mention))
}

pub fn pinging(details: &LeagueDetails, text: String, seeds: &[Seed]) -> Message {
    Message::text(text).pinging(seeds.iter().map(|&seed| details.entrants[seed].id))
}

pub fn decimal_mark(locale: Locale) -> char {
    t!(locale, "league-decimal-mark").parse().unwrap_or('.')
}

pub fn points(points: Points, locale: Locale) -> String {
    points.written_with(decimal_mark(locale))
}

//! The list of a league's games, and the suggestions for naming one in a ruling.

use std::cmp::Reverse;

use super::custom_id::LeagueControl;
use super::phrases;
use crate::discord::text::{Message, Page, channel_link, league_lines, timestamp, titled_embed};
use crate::i18n::{Locale, t};
use crate::ids::PlayerId;
use crate::league::{Basis, Decision, Outcome, Tournament};
use crate::service::leagues::{LeagueDetails, PairingStatus};

const GAMES_PER_PAGE: usize = 10;

/// The viewer's games to play, then those of others, then results from the latest round back.
fn in_order(details: &LeagueDetails, viewer: PlayerId) -> Vec<(usize, PairingStatus)> {
    let seed = details.seed_of(viewer);
    let mut games: Vec<_> = details.statuses().enumerate().collect();
    games.sort_by_key(|&(position, status)| {
        let pairing = details.tournament.pairings[position];
        let is_others = seed.and_then(|seed| pairing.seat_of(seed)).is_none();
        match status {
            PairingStatus::NeedsOrganiser => (false, is_others, 0, Reverse(0)),
            PairingStatus::Open { .. } => (false, is_others, 1, Reverse(0)),
            PairingStatus::Waiting => (false, is_others, 2, Reverse(0)),
            PairingStatus::Decided(_) | PairingStatus::Dropped => {
                (true, true, 3, Reverse(pairing.round))
            }
        }
    });
    games
}

pub fn games(details: &LeagueDetails, viewer: PlayerId, page: u16, locale: Locale) -> Message {
    let games = in_order(details, viewer);
    let page = Page::of(&games, GAMES_PER_PAGE, page);
    let lines = page.items.iter().map(|&(position, status)| {
        let (tournament, pairing) = (&details.tournament, details.tournament.pairings[position]);
        let division = tournament.division_of(pairing.players[0]);
        let name = |seed| phrases::name(details, seed, locale);
        let parts = [
            tournament
                .is_divided()
                .then(|| league_lines::division(division, locale)),
            Some(t!(locale, "league-round", round = pairing.round)),
            tournament
                .has_matches()
                .then(|| t!(locale, "league-leg", leg = pairing.leg)),
            Some(describe(details, position, status, name, locale)),
            match status {
                PairingStatus::Open { deadline } => {
                    deadline.map(|time| t!(locale, "league-game-deadline", time = timestamp(time)))
                }
                _ => None,
            },
            details.channel_to_link(position).map(channel_link),
        ];
        let summary = Vec::from_iter(parts.into_iter().flatten()).join(" · ");
        format!(
            "**{}**\n{summary}",
            phrases::game(details, position, locale)
        )
    });
    let text = lines.reduce(|text, line| format!("{text}\n{line}"));
    let text = text.unwrap_or_else(|| t!(locale, "league-nothing-yet"));
    let league = phrases::title(&details.league);
    let embed = titled_embed(
        t!(locale, "league-games-title", league = league),
        [text],
        [],
    );
    page.frame(embed, &details.league, LeagueControl::Games, locale)
}

/// A label and a number for each of the games that `fit`, if its number or its players' names hold
/// every typed word.
pub fn suggest_games(
    details: &LeagueDetails,
    viewer: PlayerId,
    typed: &str,
    fit: fn(&Tournament, usize) -> bool,
    locale: Locale,
) -> impl Iterator<Item = (String, String)> {
    let typed = typed.to_lowercase();
    let suggestion = move |(position, status): (usize, PairingStatus)| {
        let name = |seed| phrases::plain_name(details, seed, locale);
        let [first, second] = details.tournament.pairings[position].players.map(name);
        let number = position + 1;
        let searched = format!("#{number} {first} {second}").to_lowercase();
        let is_typed = typed.split_whitespace().all(|word| searched.contains(word));
        (is_typed && fit(&details.tournament, position)).then(|| {
            let game = t!(
                locale,
                "league-game",
                number = number,
                first = first,
                second = second
            );
            let label = format!(
                "{game} · {}",
                describe(details, position, status, name, locale)
            );
            (label, number.to_string())
        })
    };
    in_order(details, viewer).into_iter().filter_map(suggestion)
}

pub(super) fn describe(
    details: &LeagueDetails,
    position: usize,
    status: PairingStatus,
    name: impl Fn(usize) -> String,
    locale: Locale,
) -> String {
    let PairingStatus::Decided(Decision { outcome, basis }) = status else {
        return status_word(status, locale);
    };
    let result = match outcome {
        Outcome::Won(seat) => {
            let winner = name(details.tournament.pairings[position].players[seat]);
            t!(locale, "league-status-won-by", winner = winner)
        }
        Outcome::Drawn | Outcome::Void => status_word(status, locale),
    };
    match basis {
        Basis::Played => result,
        _ => format!("{result} ({})", basis_word(basis, locale)),
    }
}

pub(super) fn status_word(status: PairingStatus, locale: Locale) -> String {
    match status {
        PairingStatus::Waiting => t!(locale, "league-status-waiting"),
        PairingStatus::Open { .. } => t!(locale, "league-status-open"),
        PairingStatus::NeedsOrganiser => t!(locale, "league-status-needs-organiser"),
        PairingStatus::Dropped => t!(locale, "league-status-dropped"),
        PairingStatus::Decided(decision) => match decision.outcome {
            Outcome::Won(_) => t!(locale, "league-status-won"),
            Outcome::Drawn => t!(locale, "league-status-drawn"),
            Outcome::Void => t!(locale, "league-status-void"),
        },
    }
}

pub(super) fn basis_word(basis: Basis, locale: Locale) -> String {
    t!(locale, format!("league-basis-{basis}"))
}

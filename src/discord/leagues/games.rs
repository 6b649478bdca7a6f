//! The list of a league's games, and the suggestions for naming one in a ruling.

use std::cmp::Reverse;

use super::custom_id::LeagueControl;
use super::phrases;
use crate::discord::text::{Message, Page, channel_link, timestamp, titled_embed};
use crate::i18n::{Locale, t};
use crate::ids::PlayerId;
use crate::league::{Basis, Decision, Outcome};
use crate::service::{Dossier, Status};

const GAMES_PER_PAGE: usize = 10;

/// The viewer's games to play, then those of others, then results from the latest round back.
fn in_order(dossier: &Dossier, viewer: PlayerId) -> Vec<(usize, Status)> {
    let seed = dossier.seed_of(viewer);
    let mut games: Vec<_> = dossier.statuses().enumerate().collect();
    games.sort_by_key(|&(position, status)| {
        let pairing = dossier.tournament.pairings[position];
        let is_others = seed.and_then(|seed| pairing.seat_of(seed)).is_none();
        match status {
            Status::Referred => (false, is_others, 0, Reverse(0)),
            Status::Open { .. } => (false, is_others, 1, Reverse(0)),
            Status::Waiting => (false, is_others, 2, Reverse(0)),
            Status::Decided(_) | Status::Dropped => (true, true, 3, Reverse(pairing.round)),
        }
    });
    games
}

pub fn games(dossier: &Dossier, viewer: PlayerId, page: u16, locale: Locale) -> Message {
    let games = in_order(dossier, viewer);
    let page = Page::of(&games, GAMES_PER_PAGE, page);
    let lines = page.items.iter().map(|&(position, status)| {
        let round = dossier.tournament.pairings[position].round;
        let name = |seed| phrases::name(dossier, seed, locale);
        let details = [
            Some(t!(locale, "league-round", round = round)),
            Some(describe(dossier, position, status, name, locale)),
            match status {
                Status::Open { deadline } => {
                    deadline.map(|time| t!(locale, "league-game-deadline", time = timestamp(time)))
                }
                _ => None,
            },
            dossier.channel_of(position).map(channel_link),
        ];
        let details = Vec::from_iter(details.into_iter().flatten()).join(" · ");
        format!(
            "**{}**\n{details}",
            phrases::game(dossier, position, locale)
        )
    });
    let text = lines.reduce(|text, line| format!("{text}\n{line}"));
    let text = text.unwrap_or_else(|| t!(locale, "league-nothing-yet"));
    let league = phrases::title(&dossier.league);
    let embed = titled_embed(
        t!(locale, "league-games-title", league = league),
        [text],
        [],
    );
    page.frame(embed, &dossier.league, LeagueControl::Games, locale)
}

/// A label and a number for each game that a ruling may change, and whose number or players fit
/// what is typed.
pub fn suggest_games(
    dossier: &Dossier,
    viewer: PlayerId,
    typed: &str,
    locale: Locale,
) -> impl Iterator<Item = (String, String)> {
    let typed = typed.to_lowercase();
    let suggestion = move |(position, status): (usize, Status)| {
        let name = |seed| phrases::plain_name(dossier, seed, locale);
        let [first, second] = dossier.tournament.pairings[position].players.map(name);
        let number = position + 1;
        let searched = format!("#{number} {first} {second}").to_lowercase();
        let fits = typed.split_whitespace().all(|word| searched.contains(word));
        (fits && dossier.tournament.may_overrule(position)).then(|| {
            let game = t!(
                locale,
                "league-game",
                number = number,
                first = first,
                second = second
            );
            let label = format!(
                "{game} · {}",
                describe(dossier, position, status, name, locale)
            );
            (label, number.to_string())
        })
    };
    in_order(dossier, viewer).into_iter().filter_map(suggestion)
}

fn describe(
    dossier: &Dossier,
    position: usize,
    status: Status,
    name: impl Fn(usize) -> String,
    locale: Locale,
) -> String {
    let Status::Decided(Decision { outcome, basis }) = status else {
        return status_word(status, locale);
    };
    let result = match outcome {
        Outcome::Won(seat) => {
            let winner = name(dossier.tournament.pairings[position].players[seat]);
            t!(locale, "league-status-won-by", winner = winner)
        }
        Outcome::Drawn | Outcome::Void => status_word(status, locale),
    };
    match basis {
        Basis::Played => result,
        _ => format!("{result} ({})", basis_word(basis, locale)),
    }
}

pub(super) fn status_word(status: Status, locale: Locale) -> String {
    match status {
        Status::Waiting => t!(locale, "league-status-waiting"),
        Status::Open { .. } => t!(locale, "league-status-open"),
        Status::Referred => t!(locale, "league-status-referred"),
        Status::Dropped => t!(locale, "league-status-dropped"),
        Status::Decided(decision) => match decision.outcome {
            Outcome::Won(_) => t!(locale, "league-status-won"),
            Outcome::Drawn => t!(locale, "league-status-drawn"),
            Outcome::Void => t!(locale, "league-status-void"),
        },
    }
}

pub(super) fn basis_word(basis: Basis, locale: Locale) -> String {
    t!(locale, format!("league-basis-{basis}"))
}

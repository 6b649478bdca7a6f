//! A knockout's bracket. One with more than eight players is cut into the last three rounds, and the
//! parts that lead to them.

use std::ops::Range;

use super::table_page::{NameOf, TablePage, drawn_name};
use crate::i18n::{Locale, t};
use crate::league::{BracketSlot, Round};
use crate::render::{
    Bracket, BracketRound, BracketSide, LeaguePicture, MOST_BRACKET_MATCHES, MOST_BRACKET_ROUNDS,
};
use crate::service::leagues::LeagueDetails;

pub struct Part {
    /// From 0.
    rounds: Range<usize>,
    /// Which of the parts with these rounds it is, from the top and from 0, and how many there are.
    index: usize,
    count: usize,
}

impl Part {
    pub fn has_round(&self, round: Round) -> bool {
        self.rounds.contains(&usize::from(round.saturating_sub(1)))
    }
}

/// Those with the present round come first.
pub fn parts(details: &LeagueDetails) -> Vec<Part> {
    let all = usize::from(details.tournament.rounds());
    let early = all.saturating_sub(MOST_BRACKET_ROUNDS);
    let count = match early {
        0 => 0,
        _ => (1 << (all - 1)) / MOST_BRACKET_MATCHES,
    };
    let mut parts = Vec::from_iter((0..count).map(|index| Part {
        rounds: 0..early,
        index,
        count,
    }));
    parts.push(Part {
        rounds: early..all,
        index: 0,
        count: 1,
    });
    parts.sort_by_key(|part| !part.has_round(details.tournament.round()));
    parts
}

pub fn page(details: &LeagueDetails, part: &Part, locale: Locale) -> TablePage {
    let bracket = details.tournament.bracket();
    let own_slots = |round: usize| {
        let size = bracket[round].len() / part.count;
        (
            round_name(round, bracket.len(), locale),
            &bracket[round][part.index * size..][..size],
        )
    };
    let rounds: Vec<_> = part.rounds.clone().map(own_slots).collect();

    let drawn_round = |(name, slots): &(String, &[BracketSlot])| BracketRound {
        name: name.clone(),
        matches: slots
            .iter()
            .map(|slot| sides(details, slot, locale))
            .collect(),
    };
    let picture = Bracket {
        rounds: rounds.iter().map(drawn_round).collect(),
    };
    let lines = |name: NameOf| {
        let mut lines = Vec::new();
        for (round, slots) in &rounds {
            lines.push(format!("**{round}**"));
            lines.extend(slots.iter().map(|slot| line(slot, name, locale)));
        }
        lines
    };
    let heading = match part.count {
        1 => t!(locale, "league-bracket"),
        count => t!(
            locale,
            "league-bracket-part",
            part = part.index + 1,
            parts = count
        ),
    };
    TablePage::new(
        details,
        heading,
        LeaguePicture::Bracket(picture),
        lines,
        locale,
    )
}

fn round_name(index: usize, rounds: usize, locale: Locale) -> String {
    match rounds - index {
        1 => t!(locale, "league-final"),
        2 => t!(locale, "league-semi-finals"),
        3 => t!(locale, "league-quarter-finals"),
        _ => t!(locale, "league-round", round = index + 1),
    }
}

fn sides(details: &LeagueDetails, slot: &BracketSlot, locale: Locale) -> [BracketSide; 2] {
    [0, 1].map(|side| BracketSide {
        name: slot.players[side].map(|seed| drawn_name(details, seed, locale)),
        points: slot.points.map(|points| points[side].as_fraction()),
        goes_on: slot.winner.is_some() && slot.winner == slot.players[side],
    })
}

fn line(slot: &BracketSlot, name: NameOf, locale: Locale) -> String {
    let [first, second] = slot
        .players
        .map(|seed| seed.map_or_else(|| "?".to_owned(), name));
    let pairing = match (slot.points, slot.winner) {
        (None, Some(winner)) => return t!(locale, "league-bracket-bye", player = name(winner)),
        (None, None) => t!(
            locale,
            "league-bracket-pairing",
            first = first,
            second = second
        ),
        (Some([upper, lower]), _) => format!(
            "{first} {}–{} {second}",
            upper.as_fraction(),
            lower.as_fraction()
        ),
    };
    let winner = slot
        .winner
        .map(|seed| t!(locale, "league-status-won-by", winner = name(seed)));
    winner
        .into_iter()
        .fold(pairing, |pairing, winner| format!("{pairing} · {winner}"))
}

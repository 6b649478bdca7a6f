//! The cross table: who has scored what against whom. A large division is cut into squares.

use std::collections::HashMap;
use std::ops::Range;

use super::table_page::{NameOf, TablePage, division_heading, drawn_name};
use crate::i18n::{Locale, t};
use crate::league::{Division, Points, Seed};
use crate::render::{CrossCell, CrossRow, CrossTable, LeaguePicture, MOST_TABLE_ROWS};
use crate::rules::Seat;
use crate::service::leagues::LeagueDetails;

/// The rows and columns of one page, as places in the division's standings from 0.
pub struct Square {
    pub division: Division,
    rows: Range<usize>,
    columns: Range<usize>,
}

/// What the first has scored in each of their matches against the second.
type Scores = HashMap<[Seed; 2], Vec<Points>>;

pub fn squares(details: &LeagueDetails) -> Vec<Square> {
    let mut squares = Vec::new();
    for (division, seeds) in details.tournament.divisions.iter().enumerate() {
        let starts = (0..seeds.len()).step_by(MOST_TABLE_ROWS);
        let parts = starts.map(|start| start..seeds.len().min(start + MOST_TABLE_ROWS));
        for rows in parts.clone() {
            squares.extend(parts.clone().map(|columns| Square {
                division,
                rows: rows.clone(),
                columns,
            }));
        }
    }
    squares
}

pub fn page(details: &LeagueDetails, square: &Square, locale: Locale) -> TablePage {
    let mut standings = details.tournament.standings();
    standings.retain(|row| row.division == square.division);
    let numbered = |places: &Range<usize>| {
        Vec::from_iter(places.clone().map(|at| (at + 1, standings[at].player)))
    };
    let (rows, columns) = (numbered(&square.rows), numbered(&square.columns));
    let scores = scores(details);

    let drawn_row = |&(number, player): &(usize, Seed)| CrossRow {
        number,
        name: drawn_name(details, player, locale),
        cells: Vec::from_iter(
            columns
                .iter()
                .map(|&(_, opponent)| cell(&scores, player, opponent)),
        ),
    };
    let picture = CrossTable {
        columns: columns.iter().map(|&(number, _)| number).collect(),
        rows: rows.iter().map(drawn_row).collect(),
    };
    let lines = |name: NameOf| {
        let line = |&(number, player): &(usize, Seed)| {
            let results = results_in_words(&scores, player, &columns, locale);
            format!("**{number}.** {} · {results}", name(player))
        };
        rows.iter().map(line).collect()
    };
    let heading = division_heading(
        details,
        square.division,
        t!(locale, "league-cross-table"),
        locale,
    );
    TablePage::new(
        details,
        heading,
        LeaguePicture::CrossTable(picture),
        lines,
        locale,
    )
}

fn scores(details: &LeagueDetails) -> Scores {
    let mut scores = Scores::new();
    for played in details.tournament.matches() {
        for seat in Seat::BOTH {
            if let Some(points) = played.outcome.and_then(|it| Points::scored(it, seat)) {
                let players = [played.players[seat], played.players[seat.other()]];
                scores.entry(players).or_default().push(points);
            }
        }
    }
    scores
}

fn cell(scores: &Scores, player: Seed, opponent: Seed) -> CrossCell {
    let total = |players| {
        scores
            .get(&players)
            .map(|each| each.iter().copied().sum::<Points>())
    };
    match (total([player, opponent]), total([opponent, player])) {
        _ if player == opponent => CrossCell::Own,
        (Some(own), Some(other)) => CrossCell::Scored(own.as_fraction(), own.cmp(&other)),
        _ => CrossCell::NoResult,
    }
}

/// Opponents go by their numbers, as twelve names in each of twelve rows would not fit a message.
fn results_in_words(
    scores: &Scores,
    player: Seed,
    opponents: &[(usize, Seed)],
    locale: Locale,
) -> String {
    let numbers_with = |points: Points| {
        let mut numbers = Vec::new();
        for &(number, opponent) in opponents {
            let each = scores.get(&[player, opponent]).into_iter().flatten();
            numbers.extend(each.filter(|&&it| it == points).map(|_| number.to_string()));
        }
        (!numbers.is_empty()).then(|| numbers.join(", "))
    };
    let parts = [
        numbers_with(Points::WIN).map(|it| t!(locale, "league-cross-won", numbers = it)),
        numbers_with(Points::DRAW).map(|it| t!(locale, "league-cross-drew", numbers = it)),
        numbers_with(Points::LOSS).map(|it| t!(locale, "league-cross-lost", numbers = it)),
    ];
    let words = parts
        .into_iter()
        .flatten()
        .reduce(|all, part| format!("{all} · {part}"));
    words.unwrap_or_else(|| t!(locale, "league-cross-nothing"))
}

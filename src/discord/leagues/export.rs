//! A league's standings and results as CSV files.

use std::iter::once;

use serenity::all::CreateAttachment;

use super::custom_id::LeagueControl;
use super::games::{basis_word, status_word};
use super::pages::tabs;
use super::phrases;
use crate::discord::text::{Message, plain};
use crate::i18n::{Locale, t};
use crate::league::{Bye, Cell, Dialect, Format, Pairing, Points, Seed, Standing};
use crate::rules::Seat;
use crate::service::Result;
use crate::service::leagues::{LeagueDetails, PairingStatus};

const STANDINGS_COLUMNS: [&str; 7] = [
    "place", "player", "points", "wins", "draws", "losses", "byes",
];
const NOTE_COLUMN: &str = "note";
const RESULTS_COLUMNS: [&str; 8] = [
    "game",
    "round",
    "first",
    "second",
    "first-points",
    "second-points",
    "result",
    "basis",
];

pub fn export(details: &LeagueDetails, locale: Locale) -> Result<Message> {
    let dialect = Dialect {
        decimal_mark: phrases::decimal_mark(locale),
    };
    let file = |rows, name: String| -> anyhow::Result<_> {
        Ok(CreateAttachment::bytes(dialect.write(rows)?, name))
    };
    let league = &details.league;
    Ok(Message::text(t!(
        locale,
        "league-exported",
        league = phrases::title(league)
    ))
    .file(file(
        standings(details, locale),
        t!(locale, "league-standings-file"),
    )?)
    .file(file(
        results(details, locale),
        t!(locale, "league-results-file"),
    )?)
    .buttons(tabs(league, Some(LeagueControl::Export), locale)))
}

fn headings<S: AsRef<str>>(columns: impl IntoIterator<Item = S>, locale: Locale) -> Vec<Cell> {
    let heading = |column: S| Cell::Text(t!(locale, format!("league-column-{}", column.as_ref())));
    columns.into_iter().map(heading).collect()
}

fn standings(details: &LeagueDetails, locale: Locale) -> Vec<Vec<Cell>> {
    let format = details.tournament.format;
    let mut heading = headings(STANDINGS_COLUMNS, locale);
    heading.extend(headings(
        format.tiebreaks().iter().map(ToString::to_string),
        locale,
    ));
    heading.extend(headings([NOTE_COLUMN], locale));

    let row = |row: Standing| {
        let note = match row.out_in {
            _ if row.withdrawn => Cell::Text(t!(locale, "league-row-withdrawn")),
            Some(round) => Cell::Text(t!(locale, "league-row-out", round = round)),
            None => Cell::Empty,
        };
        let name = name_cell(details, row.player, locale);
        let mut cells = vec![Cell::Count(row.place), name, Cell::Points(row.points)];
        cells.extend([row.wins, row.draws, row.losses, row.byes].map(Cell::Count));
        cells.extend(row.tiebreaks.into_iter().map(Cell::Points));
        cells.push(note);
        cells
    };
    let rows = details.tournament.standings().into_iter().map(row);
    once(heading).chain(rows).collect()
}

/// Each side's points have a column, as a spreadsheet would take "1-0" for a date.
fn results(details: &LeagueDetails, locale: Locale) -> Vec<Vec<Cell>> {
    let tournament = &details.tournament;
    let name = |seed| name_cell(details, seed, locale);
    let game = |((number, pairing), status): ((usize, &Pairing), PairingStatus)| {
        let points = |seat| {
            pairing
                .outcome()
                .and_then(|outcome| Points::scored(outcome, seat))
        };
        let basis = pairing
            .decision
            .map(|decision| basis_word(decision.basis, locale));
        let mut cells = vec![Cell::Count(number), Cell::Count(pairing.round.into())];
        cells.extend(pairing.players.map(name));
        cells.extend(Seat::BOTH.map(|seat| points(seat).map_or(Cell::Empty, Cell::Points)));
        cells.extend([
            Cell::Text(status_word(status, locale)),
            basis.map_or(Cell::Empty, Cell::Text),
        ]);
        cells
    };
    let bye = |bye: &Bye| {
        let points = (tournament.format == Format::Swiss).then_some(Points::WIN);
        vec![
            Cell::Empty,
            Cell::Count(bye.round.into()),
            name(bye.player),
            Cell::Empty,
            points.map_or(Cell::Empty, Cell::Points),
            Cell::Empty,
            Cell::Text(t!(locale, "league-status-bye")),
            Cell::Empty,
        ]
    };
    let games = (1..).zip(&tournament.pairings).zip(details.statuses());
    let rows = games.map(game).chain(tournament.byes.iter().map(bye));
    once(headings(RESULTS_COLUMNS, locale))
        .chain(rows)
        .collect()
}

/// A cell needs none of the invisible marks that keep a name apart from the text around it.
fn name_cell(details: &LeagueDetails, seed: Seed, locale: Locale) -> Cell {
    Cell::Text(plain(&phrases::plain_name(details, seed, locale)))
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::i18n::assert_keys_exist;

    #[test]
    fn every_column_has_a_heading() {
        assert_keys_exist("league-column-{}", STANDINGS_COLUMNS);
        assert_keys_exist("league-column-{}", [NOTE_COLUMN]);
        assert_keys_exist("league-column-{}", RESULTS_COLUMNS);
        for format in Format::VARIANTS {
            assert_keys_exist("league-column-{}", format.tiebreaks());
        }
    }
}

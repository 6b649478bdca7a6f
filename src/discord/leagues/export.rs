//! A league's standings and results as CSV files.

use std::iter::once;

use serenity::all::CreateAttachment;

use super::custom_id::LeagueControl;
use super::games::{basis_word, status_word};
use super::pages::tabs;
use super::phrases;
use super::standings::Table;
use crate::discord::text::{Message, plain};
use crate::i18n::{Locale, t};
use crate::league::{Bye, Cell, Dialect, Format, Movement, Pairing, Points, Seed, Standing};
use crate::rules::Seat;
use crate::service::Result;
use crate::service::leagues::{LeagueDetails, PairingStatus};

const STANDINGS_COLUMNS: [&str; 7] = [
    "place", "player", "points", "wins", "draws", "losses", "byes",
];
/// These follow the tiebreaks.
const LAST_STANDINGS_COLUMNS: [&str; 4] = ["note", "id", "division", "movement"];
const RESULTS_COLUMNS: [&str; 15] = [
    "game",
    "round",
    "first",
    "second",
    "first-points",
    "second-points",
    "result",
    "basis",
    "first-id",
    "second-id",
    "first-score",
    "second-score",
    "victory",
    "division",
    "leg",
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
    heading.extend(headings(LAST_STANDINGS_COLUMNS, locale));

    let table = Table::new(details, locale);
    let row = |row: &Standing| {
        let note = match row.out_in {
            _ if row.withdrawn => Cell::Text(t!(locale, "league-row-withdrawn")),
            Some(round) => Cell::Text(t!(locale, "league-row-out", round = round)),
            None => Cell::Empty,
        };
        let name = name_cell(details, row.player, locale);
        let mut cells = vec![Cell::Count(row.place), name, Cell::Points(row.points)];
        cells.extend([row.wins, row.draws, row.losses, row.byes].map(Cell::Count));
        cells.extend(row.tiebreaks.iter().copied().map(Cell::Points));
        let movement = table.movement(row).map_or(Cell::Empty, |movement| {
            Cell::Text(match movement {
                Movement::Promoted => t!(locale, "league-promoted"),
                Movement::Relegated => t!(locale, "league-relegated"),
            })
        });
        cells.extend([
            note,
            id_cell(details, row.player),
            Cell::Count(row.division + 1),
            movement,
        ]);
        cells
    };
    let rows = table.rows.iter().map(row);
    once(heading).chain(rows).collect()
}

/// Each side's points have a column, as a spreadsheet would take "1-0" for a date.
fn results(details: &LeagueDetails, locale: Locale) -> Vec<Vec<Cell>> {
    let tournament = &details.tournament;
    let name = |seed| name_cell(details, seed, locale);
    let division = |seed| Cell::Count(tournament.division_of(seed) + 1);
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
        cells.extend(pairing.players.map(|seed| id_cell(details, seed)));
        let score = |seat: Seat| {
            pairing
                .scores
                .map_or(Cell::Empty, |it| Cell::Count(it[seat].into()))
        };
        cells.extend(Seat::BOTH.map(score));
        let victory = details
            .victory(number - 1)
            .map(|it| phrases::victory(it, locale));
        cells.extend([
            victory.map_or(Cell::Empty, Cell::Text),
            division(pairing.players[0]),
            Cell::Count(pairing.leg.into()),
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
            id_cell(details, bye.player),
            Cell::Empty,
            Cell::Empty,
            Cell::Empty,
            Cell::Empty,
            division(bye.player),
            Cell::Empty,
        ]
    };
    let games = (1..).zip(&tournament.pairings).zip(details.statuses());
    let rows = games.map(game).chain(tournament.byes.iter().map(bye));
    once(headings(RESULTS_COLUMNS, locale))
        .chain(rows)
        .collect()
}

/// As text, since a spreadsheet keeps only 15 digits of a number. A forgotten player has no id.
fn id_cell(details: &LeagueDetails, seed: Seed) -> Cell {
    match details.entrants[seed].id {
        id if id.is_user() => Cell::Text(id.to_string()),
        _ => Cell::Empty,
    }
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
        assert_keys_exist("league-column-{}", LAST_STANDINGS_COLUMNS);
        assert_keys_exist("league-column-{}", RESULTS_COLUMNS);
        for format in Format::VARIANTS {
            assert_keys_exist("league-column-{}", format.tiebreaks());
            assert_keys_exist("league-short-{}", format.tiebreaks());
        }
    }
}

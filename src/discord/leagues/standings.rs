//! The standings, a page at a time.

use super::phrases;
use super::table_page::{NameOf, TablePage, division_heading, drawn_name};
use crate::i18n::{Locale, t};
use crate::league::{Division, Format, Movement, Placing, Points, Standing};
use crate::render::{LeaguePicture, MOST_TABLE_ROWS, RowMark, StandingsRow, StandingsTable};
use crate::service::LeagueState;
use crate::service::leagues::LeagueDetails;

pub struct Table<'a> {
    details: &'a LeagueDetails,
    pub rows: Vec<Standing>,
    placings: Vec<Placing>,
    locale: Locale,
}

impl Table<'_> {
    pub fn new(details: &LeagueDetails, locale: Locale) -> Table<'_> {
        Table {
            details,
            rows: details.tournament.standings(),
            placings: details.placings(),
            locale,
        }
    }

    /// The rows of each page. No page holds two divisions.
    pub fn pages(&self) -> Vec<(Division, &[Standing])> {
        let divisions = self
            .rows
            .chunk_by(|one, next| one.division == next.division);
        let pages = divisions.flat_map(|rows| rows.chunks(MOST_TABLE_ROWS));
        pages.map(|rows| (rows[0].division, rows)).collect()
    }

    pub fn page(&self, (division, rows): (Division, &[Standing])) -> TablePage {
        let (details, locale) = (self.details, self.locale);
        let picture = StandingsTable {
            headings: self.headings(),
            rows: rows.iter().map(|row| self.drawn_row(row)).collect(),
        };
        let heading = division_heading(details, division, t!(locale, "league-standings"), locale);
        let lines = |name: NameOf| rows.iter().map(|row| self.line(row, name)).collect();
        TablePage::new(
            details,
            heading,
            LeaguePicture::Standings(picture),
            lines,
            locale,
        )
    }

    /// What the picture's short headings and its marks stand for.
    pub fn legend(&self) -> String {
        let (tournament, locale) = (&self.details.tournament, self.locale);
        let columns = match tournament.format {
            Format::Knockout => None,
            Format::Swiss => Some(t!(locale, "league-legend-swiss")),
            _ => Some(t!(locale, "league-legend-round-robin")),
        };
        let has_movement = self.rows.iter().any(|row| self.movement(row).is_some());
        let marks = has_movement.then(|| t!(locale, "league-legend-movement"));
        Vec::from_iter(columns.into_iter().chain(marks)).join(" · ")
    }

    /// One player's row in words.
    pub fn line(&self, row: &Standing, name: NameOf) -> String {
        let (details, locale) = (self.details, self.locale);
        let mut parts = vec![format!("**{}.** {}", row.place, name(row.player))];
        match (details.tournament.format, row.out_in) {
            (Format::Knockout, Some(round)) => {
                parts.push(t!(locale, "league-row-out", round = round))
            }
            (Format::Knockout, None) if row.withdrawn || details.league.is_over() => {}
            (Format::Knockout, None) => parts.push(t!(locale, "league-row-in")),
            _ => parts.extend(self.score(row)),
        }
        parts.extend(row.withdrawn.then(|| t!(locale, "league-row-withdrawn")));
        parts.extend(self.movement(row).map(|movement| match movement {
            Movement::Promoted => t!(locale, "league-row-promoted"),
            Movement::Relegated => t!(locale, "league-row-relegated"),
        }));
        parts.join(" · ")
    }

    /// Where a player would go if the season ended now. Before the first result that is only a matter
    /// of seeds, and so is left out.
    pub fn movement(&self, row: &Standing) -> Option<Movement> {
        let has_played = |it: &Standing| it.division == row.division && it.wins + it.draws > 0;
        let is_telling = match self.details.league.state {
            LeagueState::Finished => true,
            LeagueState::Running => self.rows.iter().any(has_played),
            LeagueState::SigningUp | LeagueState::Cancelled => false,
        };
        self.placings[row.player].movement.filter(|_| is_telling)
    }

    /// The tiebreaks are named only where they separate two players.
    fn score(&self, row: &Standing) -> Vec<String> {
        let locale = self.locale;
        let mut parts = vec![
            match row.points {
                Points::WIN => t!(locale, "league-row-one-point"),
                points => t!(
                    locale,
                    "league-row-points",
                    points = phrases::points(points, locale)
                ),
            },
            t!(
                locale,
                "league-row-record",
                wins = row.wins + row.byes,
                draws = row.draws,
                losses = row.losses
            ),
        ];
        let is_separated = |other: &Standing| {
            (other.division, other.points) == (row.division, row.points)
                && other.tiebreaks != row.tiebreaks
        };
        if self.rows.iter().any(is_separated) {
            let tiebreaks = self
                .details
                .tournament
                .format
                .tiebreaks()
                .iter()
                .zip(&row.tiebreaks);
            parts.extend(tiebreaks.map(|(tiebreak, &points)| {
                let name = t!(locale, format!("league-short-{tiebreak}"));
                format!("{name} {}", phrases::points(points, locale))
            }));
        }
        parts
    }

    fn headings(&self) -> Vec<String> {
        let (format, locale) = (self.details.tournament.format, self.locale);
        if format == Format::Knockout {
            return vec![
                t!(locale, "league-column-wins"),
                t!(locale, "league-heading-out"),
            ];
        }
        let mut headings = vec![
            t!(locale, "league-heading-points"),
            t!(locale, "league-heading-wins"),
            t!(locale, "league-heading-draws"),
            t!(locale, "league-heading-losses"),
        ];
        headings.extend(
            format
                .tiebreaks()
                .iter()
                .map(|tiebreak| t!(locale, format!("league-short-{tiebreak}"))),
        );
        headings
    }

    fn drawn_row(&self, row: &Standing) -> StandingsRow {
        let (details, locale) = (self.details, self.locale);
        let figures = if details.tournament.format == Format::Knockout {
            vec![
                row.wins.to_string(),
                row.out_in
                    .map(|round| round.to_string())
                    .unwrap_or_default(),
            ]
        } else {
            let mut figures = vec![phrases::points(row.points, locale)];
            figures.extend([row.wins + row.byes, row.draws, row.losses].map(|it| it.to_string()));
            figures.extend(row.tiebreaks.iter().map(|&it| phrases::points(it, locale)));
            figures
        };
        let is_champion =
            details.league.state == LeagueState::Finished && row.division == 0 && row.is_first();
        let mark = match self.movement(row) {
            _ if is_champion => Some(RowMark::Champion),
            _ if row.withdrawn => Some(RowMark::Withdrawn),
            Some(Movement::Promoted) => Some(RowMark::Promoted),
            Some(Movement::Relegated) => Some(RowMark::Relegated),
            None => None,
        };
        StandingsRow {
            place: row.place,
            name: drawn_name(details, row.player, locale),
            mark,
            figures,
        }
    }
}

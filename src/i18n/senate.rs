//! The senate, and the players' decrees and face-down conspiracies, in words.

use strum::VariantArray;

use super::{Component, Named, Narrator, t};
use crate::rules::{Chamber, ConspiracyStatus, Decree, Seat, Table};

impl Narrator {
    /// Each player's chambers and supply, and then each chamber's cubes and decrees. There are no
    /// lines in a game without Agora.
    pub fn senate(&self, table: &Table) -> Vec<String> {
        self.senate_with(table, |decree| decree.summary(self.locale))
    }

    /// The same, with each decree in these words.
    pub fn senate_with(&self, table: &Table, describe: impl Fn(Decree) -> String) -> Vec<String> {
        let (locale, Some(senate)) = (self.locale, table.senate()) else {
            return Vec::new();
        };
        let standing = |seat: Seat| {
            let chambers = senate.controlled_by(seat).iter().map(|it| it.to_string());
            t!(
                locale,
                "text-senate-standing",
                name = self.name(seat),
                chambers = locale.list(chambers),
                supply = senate.supply(seat)
            )
        };
        let chamber_line = |&chamber: &Chamber| {
            let decrees = senate.decrees_in(chamber).map(|decree| match decree {
                Some(decree) => describe(decree),
                None => t!(locale, "text-decree-face-down"),
            });
            let decrees = match Vec::from_iter(decrees) {
                none if none.is_empty() => t!(locale, "text-no-decree"),
                some => some.join("; "),
            };
            let [first, second] = senate.cubes.map(|cubes| cubes[chamber as usize]);
            t!(
                locale,
                "text-chamber",
                chamber = chamber.to_string(),
                n = chamber.points(),
                first = first,
                second = second,
                decrees = decrees
            )
        };
        let mut lines = Vec::from(Seat::BOTH.map(standing));
        lines.extend(Chamber::VARIANTS.iter().map(chamber_line));
        lines
    }

    /// The decrees that a player holds, and their row of conspiracies as everyone sees it.
    pub fn senate_holdings(&self, table: &Table, seat: Seat) -> Vec<String> {
        let (locale, Some(senate)) = (self.locale, table.senate()) else {
            return Vec::new();
        };
        let mut lines = Vec::new();
        if !senate.decrees_of(seat).is_empty() {
            lines.push(t!(
                locale,
                "text-decrees",
                decrees = locale.names(senate.decrees_of(seat))
            ));
        }
        let row = senate
            .conspiracies(seat)
            .zip(1..)
            .map(|((_, status), n)| match status {
                ConspiracyStatus::Unprepared => t!(locale, "text-unprepared", n = n),
                ConspiracyStatus::Prepared => t!(locale, "text-prepared", n = n),
                ConspiracyStatus::Used(it) => {
                    t!(locale, "text-used", n = n, conspiracy = it.name(locale))
                }
            });
        let row = Vec::from_iter(row);
        if !row.is_empty() {
            lines.push(t!(locale, "text-conspiracies", row = locale.commas(row)));
        }
        lines
    }
}

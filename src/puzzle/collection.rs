//! The puzzles that ship in the binary.

use std::sync::LazyLock;

use serde::Deserialize;

use super::definition::Puzzle;
use crate::rules::RuleSet;

/// The output of `duelbot puzzles`, as `docs/puzzles.md` describes.
const SHIPPED: &str = include_str!("../../assets/puzzles.jsonl");
/// The daily puzzle is for everyone, so it is neither trivial nor one for masters alone.
const DAILY_RATINGS: std::ops::RangeInclusive<u16> = 1_000..=2_200;

/// What is needed to choose a puzzle. Its game is replayed only once it has been chosen.
#[derive(Deserialize)]
pub struct Entry {
    pub id: i64,
    pub rating: u16,
    rule_set: &'static str,
    #[serde(skip)]
    line: &'static str,
}

impl Entry {
    pub fn puzzle(&self) -> Puzzle {
        self.line.parse().expect("a test reads every puzzle")
    }
}

pub struct Collection {
    entries: Vec<Entry>,
}

impl Collection {
    pub fn shipped() -> &'static Collection {
        static COLLECTION: LazyLock<Collection> = LazyLock::new(|| {
            let entry = |line| Entry {
                line,
                ..serde_json::from_str(line).expect("a test reads every puzzle")
            };
            let entries = SHIPPED.lines().map(entry).collect();
            Collection { entries }
        });
        &COLLECTION
    }

    #[cfg(test)]
    pub(super) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn find(&self, id: i64) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.id == id)
    }

    pub fn under(&self, rules: RuleSet) -> impl Iterator<Item = &Entry> {
        let rule_set = rules.to_string();
        (self.entries.iter()).filter(move |entry| entry.rule_set == rule_set)
    }

    /// The puzzle of the day with that number. It is the same wherever this version runs.
    pub fn daily(&self, day: i64) -> &Entry {
        let base = self.under(RuleSet::BASE);
        let pool = Vec::from_iter(base.filter(|entry| DAILY_RATINGS.contains(&entry.rating)));
        pool[day.rem_euclid(pool.len() as i64) as usize]
    }
}

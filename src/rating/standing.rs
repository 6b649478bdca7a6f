//! A player's running totals in one season, and the scores by which the leaderboards rank them.

use std::collections::BTreeMap;

use chrono::{DateTime, Datelike};
use serde::{Deserialize, Serialize};

use super::{Feat, GameResult, Metric, Rating};
use crate::clock::Time;
use crate::rules::RuleSet;

/// Larger than any rating and any game's number of moves. Adding it ranks every established player
/// above every provisional one, and subtracting moves from it ranks the fewest moves first.
const LARGE_SCORE: i64 = 1 << 16;

/// A calendar month in UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Month {
    pub year: i32,
    /// From 1 to 12.
    pub number: u32,
}

impl Month {
    pub fn of(time: Time) -> Month {
        let date = DateTime::from_timestamp(time.0, 0).unwrap_or_default();
        Month {
            year: date.year(),
            number: date.month(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Tally {
    pub fn add(&mut self, result: GameResult) {
        match result {
            GameResult::Win => self.wins += 1,
            GameResult::Loss => self.losses += 1,
            GameResult::Draw => self.draws += 1,
        }
    }

    pub fn games(self) -> u32 {
        self.wins + self.losses + self.draws
    }
}

/// How a game ended, as far as the leaderboards for high scores and fast wins need to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndKind {
    /// Age III was played out, and the player had this many points.
    Scored(u16),
    /// Military supremacy, after this many moves.
    Military(u16),
    Science(u16),
    Political(u16),
    GivenUp,
}

/// What one rated game did for one of its players.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatedGame {
    pub at: Time,
    pub result: GameResult,
    pub end_kind: EndKind,
    pub rules: RuleSet,
    /// The rating that they had after it.
    pub rating: Rating,
    pub change: f64,
}

/// A player's best games under one rule set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Records {
    best_score: Option<u16>,
    fastest_military: Option<u16>,
    fastest_science: Option<u16>,
    fastest_political: Option<u16>,
}

impl Records {
    fn add(&mut self, game: &RatedGame) {
        let lower = |best: &mut Option<u16>, moves: u16| {
            if game.result == GameResult::Win {
                *best = Some(moves.min(best.unwrap_or(moves)));
            }
        };
        match game.end_kind {
            EndKind::Scored(points) => self.best_score = self.best_score.max(Some(points)),
            EndKind::Military(moves) => lower(&mut self.fastest_military, moves),
            EndKind::Science(moves) => lower(&mut self.fastest_science, moves),
            EndKind::Political(moves) => lower(&mut self.fastest_political, moves),
            EndKind::GivenUp => {}
        }
    }
}

/// The sum of a player's rated games. When a game is voided, the sum is made again without it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Standing {
    /// As it was after the latest game.
    rating: Rating,
    played_at: Option<Time>,
    pub tally: Tally,
    /// The month of the latest game, which `month_tally` is for.
    pub month: Month,
    pub month_tally: Tally,
    #[serde(flatten)]
    base_records: Records,
    /// By the text form of the rule set.
    expansion_records: BTreeMap<String, Records>,
    pub streak: u32,
    pub longest_streak: u32,
}

impl Standing {
    pub fn add(&mut self, game: &RatedGame) {
        self.rating = Rating {
            value: self.rating.value + game.change,
            ..game.rating
        };
        self.played_at = Some(game.at);
        self.tally.add(game.result);
        if self.month != Month::of(game.at) {
            (self.month, self.month_tally) = (Month::of(game.at), Tally::default());
        }
        self.month_tally.add(game.result);

        let won = game.result == GameResult::Win;
        self.streak = if won { self.streak + 1 } else { 0 };
        self.longest_streak = self.longest_streak.max(self.streak);
        if game.rules.is_base() {
            self.base_records.add(game);
        } else {
            let records = self.expansion_records.entry(game.rules.to_string());
            records.or_default().add(game);
        }
    }

    /// The player's best under these rules: points for a score, and moves for a win.
    pub fn record(&self, feat: Feat, rules: RuleSet) -> Option<u16> {
        let records = if rules.is_base() {
            &self.base_records
        } else {
            self.expansion_records.get(&rules.to_string())?
        };
        match feat {
            Feat::Score => records.best_score,
            Feat::Military => records.fastest_military,
            Feat::Science => records.fastest_science,
            Feat::Political => records.fastest_political,
        }
    }

    pub fn rating(&self, now: Time) -> Rating {
        self.rating.after_idle(now - self.played_at.unwrap_or(now))
    }

    /// When the rating will turn provisional if no game is played; none if it is provisional at `now`.
    pub fn provisional_at(&self, now: Time) -> Option<Time> {
        let time = self.played_at? + self.rating.established_for()?;
        (time > now).then_some(time)
    }

    /// What a leaderboard sorts this player by, highest first; none if they are not on it.
    pub fn score(&self, metric: Metric, now: Time) -> Option<i64> {
        let speed = |moves: u16| LARGE_SCORE - i64::from(moves);
        match metric {
            Metric::Rating => {
                let established_bonus = self.provisional_at(now).map_or(0, |_| LARGE_SCORE);
                Some(established_bonus + self.rating.points())
            }
            Metric::Wins => Some(self.tally.wins.into()),
            Metric::Month => Some(self.month_tally.wins.into()),
            Metric::Record(Feat::Score, rules) => self.record(Feat::Score, rules).map(i64::from),
            Metric::Record(feat, rules) => self.record(feat, rules).map(speed),
            Metric::Streak => (self.longest_streak > 0).then_some(self.longest_streak.into()),
        }
    }
}

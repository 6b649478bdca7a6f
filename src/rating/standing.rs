//! A player's running totals in one season, and the scores by which the leaderboards rank them.

use chrono::{DateTime, Datelike};
use parse_display::{Display, FromStr};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{GameResult, Rating};
use crate::clock::Time;

/// Larger than any rating and any game's number of moves. Adding it ranks every established player
/// above every provisional one, and subtracting moves from it ranks the fewest moves first.
const LARGE_SCORE: i64 = 1 << 16;

/// What a leaderboard ranks by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr, VariantArray)]
#[display(style = "kebab-case")]
pub enum Metric {
    Rating,
    Wins,
    Month,
    Score,
    Military,
    Science,
    Streak,
}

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
    GivenUp,
}

/// What one rated game did for one of its players.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatedGame {
    pub at: Time,
    pub result: GameResult,
    pub end_kind: EndKind,
    /// The rating that they had after it.
    pub rating: Rating,
    pub change: f64,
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
    pub best_score: Option<u16>,
    pub fastest_military: Option<u16>,
    pub fastest_science: Option<u16>,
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
        let fewer = |best: Option<u16>, moves: u16| Some(moves.min(best.unwrap_or(moves)));
        match game.end_kind {
            EndKind::Scored(points) => self.best_score = self.best_score.max(Some(points)),
            EndKind::Military(moves) if won => {
                self.fastest_military = fewer(self.fastest_military, moves);
            }
            EndKind::Science(moves) if won => {
                self.fastest_science = fewer(self.fastest_science, moves);
            }
            EndKind::Military(_) | EndKind::Science(_) | EndKind::GivenUp => {}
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
            Metric::Score => self.best_score.map(i64::from),
            Metric::Military => self.fastest_military.map(speed),
            Metric::Science => self.fastest_science.map(speed),
            Metric::Streak => (self.longest_streak > 0).then_some(self.longest_streak.into()),
        }
    }
}

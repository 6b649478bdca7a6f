//! Glicko-2, with one update for each game and a deviation that widens while a player is idle.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use crate::clock::Span;

/// Rating points in one unit of Glicko-2's own scale, in which volatility is given.
const SCALE: f64 = 173.7178;
/// Each whole period without a game widens the deviation, as in step 6 of Glickman's paper.
const IDLE_PERIOD: Span = Span::days(1);
/// A wider deviation makes a rating provisional. A game a month keeps a player under it.
const PROVISIONAL_ABOVE: f64 = 150.0;
const CONFIG: Glicko2Config = Glicko2Config {
    tau: 0.5,
    convergence_tolerance: 0.000_001,
};

/// How a game ended for one of its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(rename_all = "kebab-case")]
pub enum GameResult {
    Win,
    Loss,
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    pub value: f64,
    pub deviation: f64,
    pub volatility: f64,
}

impl Default for Rating {
    fn default() -> Rating {
        Rating::NEW
    }
}

impl Rating {
    pub const NEW: Rating = Rating {
        value: 1500.0,
        deviation: 350.0,
        volatility: 0.06,
    };

    /// The value as it is shown and ranked.
    pub fn points(self) -> i64 {
        self.value.round() as i64
    }

    pub fn is_provisional(self) -> bool {
        self.deviation > PROVISIONAL_ABOVE
    }

    pub fn after_idle(self, idle: Span) -> Rating {
        let periods = idle.in_units_of(IDLE_PERIOD).max(0) as f64;
        let widened = self.deviation.hypot(self.drift() * periods.sqrt());
        Rating {
            deviation: widened.min(Rating::NEW.deviation),
            ..self
        }
    }

    /// The idle time after which it is provisional; none if it is so already.
    pub fn established_for(self) -> Option<Span> {
        let room = PROVISIONAL_ABOVE.powi(2) - self.deviation.powi(2);
        let periods = (room / self.drift().powi(2)) as i64;
        (!self.is_provisional()).then(|| Span(IDLE_PERIOD.0.saturating_mul(periods + 1)))
    }

    /// The rating after one period with these games, each given by its opponent.
    pub fn after(self, games: &[(Rating, GameResult)]) -> Rating {
        let games = games.iter().map(|&(opponent, result)| {
            let outcome = match result {
                GameResult::Win => Outcomes::WIN,
                GameResult::Loss => Outcomes::LOSS,
                GameResult::Draw => Outcomes::DRAW,
            };
            (opponent.into(), outcome)
        });
        let new = glicko2_rating_period(&self.into(), &Vec::from_iter(games), &CONFIG);
        Rating {
            value: new.rating,
            deviation: new.deviation.min(Rating::NEW.deviation),
            volatility: new.volatility,
        }
    }

    /// The volatility in rating points.
    fn drift(self) -> f64 {
        self.volatility * SCALE
    }
}

impl From<Rating> for Glicko2Rating {
    fn from(rating: Rating) -> Glicko2Rating {
        Glicko2Rating {
            rating: rating.value,
            deviation: rating.deviation,
            volatility: rating.volatility,
        }
    }
}

//! The settings that can play in the arena.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::ai::baseline::{self, UCT_EXPLORATION};
use crate::ai::{self, Budget, Level, THINKING_TIME, TimeLimit};
use crate::rules::{Move, State};

/// Keeps UCT's tree to a few hundred megabytes.
const MOST_UCT_PLAYOUTS: u32 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Player {
    Level(Level),
    Milliseconds(u32),
    Playouts(u32),
    Uct { playouts: u32, exploration: f32 },
    Random,
}

impl Player {
    /// Its move, unless the game is over.
    pub fn choose(self, state: &State, rng: &mut impl Rng) -> Option<Move> {
        let budget = match self {
            Player::Level(level) => return level.choose(state, THINKING_TIME, rng.random()),
            Player::Random => return state.legal_moves().choose(rng).copied(),
            Player::Uct {
                playouts,
                exploration,
            } => return baseline::uct(state, playouts, exploration, rng),
            Player::Playouts(nodes) => Budget::nodes(nodes.into()),
            Player::Milliseconds(ms) => {
                Budget::time(TimeLimit::Cpu(Duration::from_millis(ms.into())))
            }
        };
        match *state.legal_moves() {
            [only] => Some(only),
            _ => ai::advise(state, budget, rng.random()).map(|advice| advice.mv),
        }
    }
}

impl FromStr for Player {
    type Err = String;

    fn from_str(text: &str) -> Result<Player, String> {
        let amount = |digits: &str, most: u32| {
            let amount = digits.parse().ok().filter(|n| (1..=most).contains(n));
            amount.ok_or(format!("\"{digits}\" is not a number from 1 to {most}"))
        };
        let uct = |playouts, exploration| {
            let playouts = amount(playouts, MOST_UCT_PLAYOUTS)?;
            Ok(Player::Uct {
                playouts,
                exploration,
            })
        };
        match text.split(':').collect::<Vec<_>>()[..] {
            ["random"] => Ok(Player::Random),
            ["ms", ms] => amount(ms, u32::MAX).map(Player::Milliseconds),
            ["playouts", nodes] => amount(nodes, u32::MAX).map(Player::Playouts),
            ["uct", playouts] => uct(playouts, UCT_EXPLORATION),
            ["uct", playouts, constant] => match constant.parse() {
                Ok(exploration @ 0.0..=100.0) => uct(playouts, exploration),
                _ => Err(format!("\"{constant}\" is not a constant from 0 to 100")),
            },
            _ => text.parse().map(Player::Level).map_err(|_| {
                "expected beginner, casual, expert, master, ms:N, playouts:N, uct:N or random"
                    .to_owned()
            }),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Player::Level(level) => write!(f, "{level}"),
            Player::Milliseconds(ms) => write!(f, "ms:{ms}"),
            Player::Playouts(nodes) => write!(f, "playouts:{nodes}"),
            Player::Uct {
                playouts,
                exploration,
            } => write!(f, "uct:{playouts}:{exploration}"),
            Player::Random => write!(f, "random"),
        }
    }
}

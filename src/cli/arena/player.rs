//! The settings that can play in the arena.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use crate::ai::baseline::UCT_EXPLORATION;
use crate::ai::{Budget, Level, TimeLimit};

/// Keeps UCT's tree to a few hundred megabytes.
const MOST_UCT_PLAYOUTS: u32 = 1_000_000;

/// A player as the command line names it.
#[derive(Clone, Debug)]
pub struct Player {
    pub kind: Kind,
    name: String,
}

#[derive(Clone, Debug)]
pub enum Kind {
    Level(Level),
    /// Without a file of weights, it plays with the built-in ones.
    FullStrength(Budget, Option<PathBuf>),
    Uct {
        playouts: u32,
        exploration: f32,
    },
    Random,
    /// A program and its arguments.
    Program(String, Vec<String>),
}

impl FromStr for Player {
    type Err = String;

    fn from_str(text: &str) -> Result<Player, String> {
        let kind = text.parse()?;
        let name = match kind {
            Kind::Uct {
                playouts,
                exploration,
            } => format!("uct:{playouts}:{exploration}"),
            _ => text.to_owned(),
        };
        Ok(Player { kind, name })
    }
}

impl FromStr for Kind {
    type Err = String;

    fn from_str(text: &str) -> Result<Kind, String> {
        if let Some(command) = text.strip_prefix("program:") {
            let mut words = command.split_whitespace().map(str::to_owned);
            let program = words
                .next()
                .ok_or("give the program's command after the colon")?;
            return Ok(Kind::Program(program, words.collect()));
        }
        let amount = |digits: &str, most: u32| {
            let amount = digits.parse().ok().filter(|n| (1..=most).contains(n));
            amount.ok_or(format!("\"{digits}\" is not a number from 1 to {most}"))
        };
        let uct = |playouts, exploration| {
            let playouts = amount(playouts, MOST_UCT_PLAYOUTS)?;
            Ok(Kind::Uct {
                playouts,
                exploration,
            })
        };
        let parts = Vec::from_iter(text.splitn(3, ':'));
        let weights = parts.get(2).map(PathBuf::from);
        match parts[..] {
            ["random"] => Ok(Kind::Random),
            ["ms", ms, ..] => {
                let time = Duration::from_millis(amount(ms, u32::MAX)?.into());
                Ok(Kind::FullStrength(Budget::time(TimeLimit::Cpu(time)), weights))
            }
            ["playouts", nodes, ..] => {
                let budget = Budget::nodes(amount(nodes, u32::MAX)?.into());
                Ok(Kind::FullStrength(budget, weights))
            }
            ["uct", playouts] => uct(playouts, UCT_EXPLORATION),
            ["uct", playouts, constant] => match constant.parse() {
                Ok(exploration @ 0.0..=100.0) => uct(playouts, exploration),
                _ => Err(format!("\"{constant}\" is not a constant from 0 to 100")),
            },
            _ => text.parse().map(Kind::Level).map_err(|_| {
                "expected beginner, casual, expert, master, ms:N, playouts:N, uct:N, random or program:COMMAND"
                    .to_owned()
            }),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

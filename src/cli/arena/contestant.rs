//! A player that is ready to move: its weights are read, or its program is running.

use anyhow::{Context, ensure};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::player::Kind;
use super::program::Program;
use crate::ai::{self, Budget, Level, Network, Scope, THINKING_TIME, baseline};
use crate::cli::weights;
use crate::rules::{Action, Game, RuleSet};

pub enum Contestant {
    Level(Level),
    FullStrength(Budget, Option<Network>),
    Uct { playouts: u32, exploration: f32 },
    Random,
    Program(Program),
}

impl Contestant {
    pub fn new(kind: &Kind, rules: RuleSet) -> anyhow::Result<Contestant> {
        Ok(match *kind {
            Kind::Level(level) => Contestant::Level(level),
            Kind::FullStrength(budget, None) => Contestant::FullStrength(budget, None),
            Kind::FullStrength(budget, Some(ref path)) => {
                let network = weights::read(path)?;
                let (path, scope) = (path.display(), network.scope());
                ensure!(
                    scope == Scope::of(rules),
                    "{path} holds the {scope} network, which does not play the rule set {rules}"
                );
                Contestant::FullStrength(budget, Some(network))
            }
            Kind::Uct {
                playouts,
                exploration,
            } => Contestant::Uct {
                playouts,
                exploration,
            },
            Kind::Random => Contestant::Random,
            Kind::Program(ref program, ref args) => {
                Contestant::Program(Program::start(program, args)?)
            }
        })
    }

    /// Its move in a running game.
    pub fn choose(&mut self, game: &Game, rng: &mut impl Rng) -> anyhow::Result<Action> {
        let view = game.view(game.table().seat());
        let actions = view.legal_actions();
        let action = match self {
            _ if actions.len() == 1 => Some(actions[0]),
            Contestant::Level(level) => level.choose(&view, THINKING_TIME, rng.random()),
            Contestant::FullStrength(budget, network) => {
                let built_in = || Network::built_in(game.table().rules());
                let network = network.as_ref().unwrap_or_else(|| built_in());
                ai::advise_with(network, &view, *budget, rng.random()).map(|it| it.action)
            }
            Contestant::Uct {
                playouts,
                exploration,
            } => baseline::uct(&view, *playouts, *exploration, rng),
            Contestant::Random => actions.choose(rng).copied(),
            Contestant::Program(program) => Some(program.ask(game)?),
        };
        action.context("it found no move")
    }
}

//! Learns a network's weights by self-play.

mod calibrating;
mod optimiser;
mod parallel;
mod selfplay;
#[cfg(test)]
mod tests;
mod weights;

use std::collections::VecDeque;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::features::Scope;
use super::network::{Network, WeightsError};
pub use super::position::Position;
use crate::rules::{Outcome, Victory};
pub use calibrating::{Decile, calibrate};
use optimiser::Optimiser;
use parallel::play_games;
use selfplay::Sample;
use weights::Weights;

const GAMES_PER_ROUND: u64 = 250;
const BATCH: usize = 2048;
/// How often each sample is trained on, on average.
const SAMPLE_USES: usize = 2;
/// About 60,000 base games, in 2 GB.
const MOST_SAMPLES: usize = 4_000_000;
const LEARNING_RATE: f32 = 6e-4;
const WARMUP_GAMES: f32 = 2_000.0;
/// The share of the games, at the end, over which the learning rate falls.
const DECAY_SHARE: f32 = 0.6;

/// How long and how hard a run works.
#[derive(Clone, Copy)]
pub struct Plan {
    /// The games in all.
    pub games: u64,
    /// For each move.
    pub simulations: usize,
    pub threads: usize,
}

/// A training run on positions of kind `P`. It gives the same weights on any number of threads.
pub struct Trainer<P> {
    optimiser: Optimiser,
    /// The latest samples. They are not saved: a resumed run gathers new ones.
    samples: VecDeque<Sample<P>>,
    /// How many of them the last round added.
    fresh: usize,
}

/// How a round of games went.
pub struct Round {
    pub loss: f32,
    outcomes: Vec<Outcome>,
}

impl Round {
    /// The share of its games that ended in that way.
    pub fn share(&self, by: Victory) -> f32 {
        let count = self.outcomes.iter().filter(|it| it.by == by).count();
        count as f32 / self.outcomes.len() as f32
    }
}

impl<P: Position> Trainer<P> {
    /// Starts from a network's weights, or from random ones. The base game's network can start
    /// that of the expansions.
    pub fn new(scope: Scope, start: Option<&Network>) -> Trainer<P> {
        let weights = match start {
            Some(network) => Weights::of(scope, network),
            None => Weights::random(scope, &mut Xoshiro256PlusPlus::seed_from_u64(0)),
        };
        Trainer {
            optimiser: Optimiser::new(weights),
            samples: VecDeque::new(),
            fresh: 0,
        }
    }

    /// Continues from a [`Trainer::checkpoint`].
    pub fn resume(scope: Scope, checkpoint: &[u8]) -> Result<Trainer<P>, WeightsError> {
        let mut trainer = Trainer::new(scope, None);
        trainer.optimiser.restore(checkpoint)?;
        Ok(trainer)
    }

    pub fn checkpoint(&self) -> Vec<u8> {
        self.optimiser.to_bytes()
    }

    /// The games played so far.
    pub fn games(&self) -> u64 {
        self.optimiser.games
    }

    /// The weights so far, not yet calibrated.
    pub fn network(&self) -> Network {
        self.optimiser.average.rounded()
    }

    /// Plays a round of games, while one of the threads first trains on the earlier rounds.
    pub fn advance(&mut self, plan: Plan) -> Round {
        let (network, start) = (self.network(), self.games());
        let end = plan.games.min(start + GAMES_PER_ROUND);
        let play = |number| {
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(number);
            selfplay::play(&network, plan.simulations, &mut rng)
        };
        let fit = || self.fit(learning_rate(start, plan.games));
        let (loss, games) = play_games(start..end, plan.threads, fit, play);

        let (samples, outcomes): (Vec<Vec<_>>, _) = games.into_iter().unzip();
        self.fresh = samples.iter().map(Vec::len).sum();
        let surplus = (self.samples.len() + self.fresh).saturating_sub(window(end));
        self.samples.drain(..surplus);
        self.samples.extend(samples.into_iter().flatten());
        self.optimiser.games = end;
        Round { loss, outcomes }
    }

    fn fit(&mut self, rate: f32) -> f32 {
        // A resumed run starts with few samples, and would overfit them with all the batches.
        let fullness = self.samples.len() as f32 / window(self.games()) as f32;
        let usual = (SAMPLE_USES * self.fresh / BATCH) as f32;
        let batches = (usual * (10.0 * fullness).min(1.0)) as usize;
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(!self.games());
        let mut loss = 0.0;
        for _ in 0..batches {
            let batch = (0..BATCH).map(|_| &self.samples[rng.random_range(0..self.samples.len())]);
            loss += self.optimiser.learn(batch, rate);
        }
        // Early weights go stale quickly, so the average begins with a short memory.
        let rounds = (self.games() / GAMES_PER_ROUND / 12).clamp(1, 40);
        self.optimiser.update_average(1.0 / rounds as f32);
        loss / (batches.max(1) * BATCH) as f32
    }
}

/// Early samples go stale quickly.
fn window(games: u64) -> usize {
    (100_000 + 40 * games as usize).min(MOST_SAMPLES)
}

fn learning_rate(games: u64, total_games: u64) -> f32 {
    let warmup = (games as f32 / WARMUP_GAMES).min(1.0);
    let left = 1.0 - games as f32 / total_games as f32;
    LEARNING_RATE * warmup * (left / DECAY_SHARE).clamp(0.02, 1.0)
}

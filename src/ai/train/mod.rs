//! Learns the network's weights from nothing, by self-play.

mod optimiser;
mod selfplay;
#[cfg(test)]
mod tests;
mod weights;

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering};
use std::{panic, thread};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::network::{Network, WrongSize};
use crate::rules::{Outcome, Victory};
use optimiser::Optimiser;
use selfplay::Sample;

const GAMES_PER_ROUND: u64 = 250;
const BATCH: usize = 1024;
/// With about 17,000 new samples a round, each is used three times.
const BATCHES_PER_ROUND: usize = 50;
const MOST_SAMPLES: usize = 1_200_000;
const LEARNING_RATE: f32 = 1e-3;
/// The share of the games, at the end, over which the learning rate falls.
const DECAY_SHARE: f32 = 0.3;

/// A training run. It gives the same weights on any number of threads.
pub struct Trainer {
    optimiser: Optimiser,
    /// The latest samples. They are not saved: a resumed run gathers new ones.
    samples: VecDeque<Sample>,
}

/// How a round of games went.
pub struct Round {
    pub loss: f32,
    /// The share of its games that ended by science.
    pub science: f32,
    /// The share that ended by military supremacy.
    pub military: f32,
}

impl Default for Trainer {
    fn default() -> Trainer {
        Trainer {
            optimiser: Optimiser::new(&mut Xoshiro256PlusPlus::seed_from_u64(0)),
            samples: VecDeque::new(),
        }
    }
}

impl Trainer {
    /// Continues from a [`Trainer::checkpoint`].
    pub fn resume(checkpoint: &[u8]) -> Result<Trainer, WrongSize> {
        let mut trainer = Trainer::default();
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

    pub fn network(&self) -> Network {
        self.optimiser.weights.rounded()
    }

    /// Plays a round of games, while one of the threads first trains on the earlier rounds.
    pub fn advance(&mut self, total_games: u64, threads: usize) -> Round {
        let (network, start) = (self.network(), self.games());
        let end = total_games.min(start + GAMES_PER_ROUND);
        let next = AtomicU64::new(start);
        let play = || {
            let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let games = numbers.take_while(|&number| number < end).map(|number| {
                let mut rng = Xoshiro256PlusPlus::seed_from_u64(number);
                let game = selfplay::play(&network, simulations(number), &mut rng);
                (number, game)
            });
            games.collect::<Vec<_>>()
        };
        let (loss, mut games) = thread::scope(|scope| {
            let others: Vec<_> = (1..threads).map(|_| scope.spawn(play)).collect();
            let loss = self.fit(learning_rate(start, total_games));
            let mut games = play();
            for other in others {
                games.extend(
                    other
                        .join()
                        .unwrap_or_else(|cause| panic::resume_unwind(cause)),
                );
            }
            (loss, games)
        });

        games.sort_by_key(|&(number, _)| number);
        let (samples, outcomes): (Vec<_>, Vec<Outcome>) =
            games.into_iter().map(|(_, game)| game).unzip();
        self.samples.extend(samples.into_iter().flatten());
        let surplus = self.samples.len().saturating_sub(window(end));
        self.samples.drain(..surplus);
        self.optimiser.games = end;
        let share = |by| {
            let count = outcomes.iter().filter(|outcome| outcome.by == by).count();
            count as f32 / outcomes.len() as f32
        };
        Round {
            loss,
            science: share(Victory::Science),
            military: share(Victory::Military),
        }
    }

    fn fit(&mut self, rate: f32) -> f32 {
        // A resumed run starts with few samples, and would overfit them with all the batches.
        let fullness = self.samples.len() as f32 / window(self.games()) as f32;
        let batches = (BATCHES_PER_ROUND as f32 * (4.0 * fullness).min(1.0)) as usize;
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(!self.games());
        let mut loss = 0.0;
        for _ in 0..batches {
            let batch = (0..BATCH).map(|_| &self.samples[rng.random_range(0..self.samples.len())]);
            loss += self.optimiser.learn(batch, rate);
        }
        loss / (batches.max(1) * BATCH) as f32
    }
}

/// Many quick games teach the basics; deeper searches pay later.
fn simulations(game: u64) -> usize {
    match game {
        0..30_000 => 8,
        _ => 18,
    }
}

/// Early samples go stale quickly.
fn window(games: u64) -> usize {
    (60_000 + 12 * games as usize).min(MOST_SAMPLES)
}

fn learning_rate(games: u64, total_games: u64) -> f32 {
    let warmup = (games as f32 / 2_000.0).min(1.0);
    let left = 1.0 - games as f32 / total_games as f32;
    LEARNING_RATE * warmup * (left / DECAY_SHARE).clamp(0.02, 1.0)
}

//! Learns the network's weights from nothing, by self-play.

mod learner;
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
use learner::Learner;
use selfplay::Lesson;

const GAMES_PER_ROUND: u64 = 250;
const BATCH: usize = 1024;
/// With about 17,000 new lessons a round, each is studied three times.
const BATCHES_PER_ROUND: usize = 50;
const MOST_LESSONS: usize = 1_200_000;
const LEARNING_RATE: f32 = 1e-3;
/// The share of the games, at the end, over which the learning rate falls.
const COOLING: f32 = 0.3;

/// A training run. It gives the same weights on any number of threads.
pub struct Trainer {
    learner: Learner,
    /// The latest lessons. They are not saved: a resumed run gathers new ones.
    lessons: VecDeque<Lesson>,
}

/// How a round of games went.
pub struct Round {
    pub loss: f32,
    /// The share of its games that ended by science.
    pub science: f32,
    /// The share that ended by arms.
    pub military: f32,
}

impl Default for Trainer {
    fn default() -> Trainer {
        Trainer {
            learner: Learner::new(&mut Xoshiro256PlusPlus::seed_from_u64(0)),
            lessons: VecDeque::new(),
        }
    }
}

impl Trainer {
    /// Continues from a [`Trainer::checkpoint`].
    pub fn resume(checkpoint: &[u8]) -> Result<Trainer, WrongSize> {
        let mut trainer = Trainer::default();
        trainer.learner.restore(checkpoint)?;
        Ok(trainer)
    }

    pub fn checkpoint(&self) -> Vec<u8> {
        self.learner.to_bytes()
    }

    /// The games played so far.
    pub fn games(&self) -> u64 {
        self.learner.games
    }

    pub fn network(&self) -> Network {
        self.learner.weights.rounded()
    }

    /// Plays a round of games, while one of the threads first studies the earlier rounds.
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
            let loss = self.study(learning_rate(start, total_games));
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
        let (lessons, outcomes): (Vec<_>, Vec<Outcome>) =
            games.into_iter().map(|(_, game)| game).unzip();
        self.lessons.extend(lessons.into_iter().flatten());
        let surplus = self.lessons.len().saturating_sub(window(end));
        self.lessons.drain(..surplus);
        self.learner.games = end;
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

    fn study(&mut self, rate: f32) -> f32 {
        // After a resumption the few lessons at hand would be learned by heart.
        let fullness = self.lessons.len() as f32 / window(self.games()) as f32;
        let batches = (BATCHES_PER_ROUND as f32 * (4.0 * fullness).min(1.0)) as usize;
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(!self.games());
        let mut loss = 0.0;
        for _ in 0..batches {
            let batch = (0..BATCH).map(|_| &self.lessons[rng.random_range(0..self.lessons.len())]);
            loss += self.learner.learn(batch, rate);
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

/// Early lessons go stale quickly.
fn window(games: u64) -> usize {
    (60_000 + 12 * games as usize).min(MOST_LESSONS)
}

fn learning_rate(games: u64, total_games: u64) -> f32 {
    let warmth = (games as f32 / 2_000.0).min(1.0);
    let left = 1.0 - games as f32 / total_games as f32;
    LEARNING_RATE * warmth * (left / COOLING).clamp(0.02, 1.0)
}

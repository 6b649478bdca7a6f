//! The taps by which players are trying to move right now, and those that the bot has failed.
//!
//! They are kept in memory, because the usual reason for a failure is that the database cannot be
//! written. If the process dies before the time is given back, the gap in its heartbeat covers it.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::clock::Time;
use crate::ids::{GameId, PlayerId};

#[derive(Default)]
pub struct MoveAttempts {
    next_number: AtomicU64,
    by_number: Mutex<HashMap<u64, Attempt>>,
}

#[derive(Clone, Copy)]
pub struct Attempt {
    number: u64,
    has_failed: bool,
    pub game: GameId,
    pub player: PlayerId,
    pub began_at: Time,
}

/// An attempt under way. Unless [`MoveAttempt::answered`] is called, it counts as failed.
#[must_use]
pub struct MoveAttempt<'a> {
    attempts: &'a MoveAttempts,
    number: u64,
}

impl MoveAttempts {
    pub fn begin(&self, game: GameId, player: PlayerId, now: Time) -> MoveAttempt<'_> {
        let number = self.next_number.fetch_add(1, Ordering::Relaxed);
        let attempt = Attempt {
            number,
            has_failed: false,
            game,
            player,
            began_at: now,
        };
        self.lock().insert(number, attempt);
        MoveAttempt {
            attempts: self,
            number,
        }
    }

    /// When a game's oldest attempt began that is under way, or whose time is yet to be given back.
    pub fn oldest_in(&self, game: GameId) -> Option<Time> {
        let attempts = self.lock();
        let in_game = attempts.values().filter(|attempt| attempt.game == game);
        in_game.map(|attempt| attempt.began_at).min()
    }

    /// The same, for one of its players.
    pub fn oldest_of(&self, game: GameId, player: PlayerId) -> Option<Time> {
        let attempts = self.lock();
        let own = attempts
            .values()
            .filter(|attempt| (attempt.game, attempt.player) == (game, player));
        own.map(|attempt| attempt.began_at).min()
    }

    /// The failed attempts, oldest first. They stay here until they are removed.
    pub fn failed(&self) -> Vec<Attempt> {
        let mut failed = Vec::from_iter(self.lock().values().filter(|it| it.has_failed).copied());
        failed.sort_by_key(|attempt| attempt.number);
        failed
    }

    pub fn remove(&self, settled: &[Attempt]) {
        let mut attempts = self.lock();
        for attempt in settled {
            attempts.remove(&attempt.number);
        }
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<u64, Attempt>> {
        self.by_number
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}

impl MoveAttempt<'_> {
    /// The player has been shown a true answer, be it the move's result or a refusal.
    pub fn answered(self) {
        self.attempts.lock().remove(&self.number);
    }
}

impl Drop for MoveAttempt<'_> {
    fn drop(&mut self) {
        if let Some(attempt) = self.attempts.lock().get_mut(&self.number) {
            attempt.has_failed = true;
        }
    }
}

//! Shares games out among threads.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use std::{panic, thread};

/// Plays the games with these numbers, and returns them in order. The calling thread does `first`
/// before it joins in.
pub fn play_games<First, Game: Send>(
    numbers: Range<u64>,
    threads: usize,
    first: impl FnOnce() -> First,
    play: impl Fn(u64) -> Game + Sync,
) -> (First, Vec<Game>) {
    let next = AtomicU64::new(numbers.start);
    let work = || {
        let taken = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let taken = taken.take_while(|number| numbers.contains(number));
        Vec::from_iter(taken.map(|number| (number, play(number))))
    };
    thread::scope(|scope| {
        let others = Vec::from_iter((1..threads).map(|_| scope.spawn(work)));
        let (first, mut games) = (first(), work());
        for other in others {
            games.extend(
                other
                    .join()
                    .unwrap_or_else(|cause| panic::resume_unwind(cause)),
            );
        }
        games.sort_by_key(|&(number, _)| number);
        (first, games.into_iter().map(|(_, game)| game).collect())
    })
}

//! Plays 50 live games at 10 moves a second against the real binary, through the sandbox's stand-in.
//! It measures how long a move takes to reach the opponent's board, and how many rate-limited requests
//! it costs. The same games at a pace over days are the baseline.

#[allow(dead_code, unused_imports, reason = "it serves the tests too")]
#[path = "../tests/e2e/support/mod.rs"]
mod support;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use duelbot::internal::sandbox::Lag;
use duelbot::rules::Game;
use futures_util::future::join_all;
use tokio::time::{Instant, interval_at};

use self::support::{Duel, World, script_until};

const GAMES: u32 = 50;
const MOVES_A_SECOND: u32 = 10;
/// In each game, which takes it into Age II.
const MOVES: usize = 32;
/// Answers to taps do not count towards Discord's limit of 50 requests a second.
const RATE_LIMITED: &str = "* /channels/**";

#[tokio::main(flavor = "current_thread")]
async fn main() {
    measure("Live: 10 minutes + 10 seconds a move").await;
    measure("48 hours").await;
}

async fn measure(pace: &str) {
    let world = World::with_process().await;
    let mut duels = Vec::new();
    for number in 0..GAMES {
        let channel = world.add_text_channel(&format!("table-{number}"));
        let [north, south] = ["North", "South"]
            .map(|name| world.add_person(&format!("{name} {number}")).at(channel));
        duels.push(world.duel_between(&north, &south, &[("pace", &pace)]).await);
    }
    world.settle().await;

    let requests = count_rate_limited_requests(&world);
    let (start, gap) = (Instant::now(), Duration::from_secs(1) / MOVES_A_SECOND);
    let games = (0..)
        .zip(duels)
        .map(|(number, duel)| play(&world, duel, start + gap * number, gap * GAMES));
    let mut delays = join_all(games).await.concat();
    let elapsed = start.elapsed();
    world.settle().await;

    delays.sort();
    let moves = delays.len();
    println!(
        "{pace}: {moves} moves at {:.1} a second; from move to board {:.0?} (median), \
         {:.0?} (99th percentile), {:.0?} at worst; {:.2} rate-limited requests a move",
        moves as f64 / elapsed.as_secs_f64(),
        delays[moves / 2],
        delays[moves * 99 / 100],
        delays[moves - 1],
        requests.load(Ordering::Relaxed) as f64 / moves as f64,
    );
    world.stop_bot().await;
}

/// Counts them as they come, since the sandbox's history would not hold them all.
fn count_rate_limited_requests(world: &World) -> Arc<AtomicUsize> {
    let count = Arc::new(AtomicUsize::new(0));
    let counter = count.clone();
    world.set_network(move |request| {
        counter.fetch_add(request.matches(RATE_LIMITED).into(), Ordering::Relaxed);
        Lag::default()
    });
    count
}

/// Makes a move in each `period`, with both of its taps. Returns for each move the time from sending
/// the second tap until the channel showed the new board.
async fn play(
    world: &World,
    mut duel: Duel<'_>,
    first: Instant,
    period: Duration,
) -> Vec<Duration> {
    let is_far_enough =
        |game: &Game| game.steps().len() >= MOVES && game.table().outcome().is_none();
    let script = script_until(&duel.game, is_far_enough);
    let channel = duel.channel;
    let newest = || world.messages(channel).pop();
    let (mut turns, mut delays) = (interval_at(first, period), Vec::new());
    while let Some(&mv) = script.get(duel.game.steps().len()) {
        turns.tick().await;
        let board = newest().expect("there is a board");
        let panel = duel.mover().tap(&board, &duel.opener(mv)).await;
        let sent = Instant::now();
        let shown = async {
            let has_changed = || newest().is_some_and(|it| it != board);
            world.until("the next board", has_changed).await;
            sent.elapsed()
        };
        let (_, delay) = tokio::join!(duel.commit(&panel, mv), shown);
        delays.push(delay);
    }
    delays
}

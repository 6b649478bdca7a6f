//! Plays 50 live games at 10 moves a second against the real binary, through the sandbox's stand-in.
//! Each player has a board of their own, which is the dearer case. It measures how long a move takes
//! to reach the opponent's board, how many rate-limited requests it costs, and how soon a game ends
//! once its time has run out. The same games at a pace over days are the baseline.

#[allow(dead_code, unused_imports, reason = "it serves the tests too")]
#[path = "../tests/e2e/support/mod.rs"]
mod support;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use duelbot::internal::sandbox::Lag;
use duelbot::rules::{Game, RuleSet};
use futures_util::future::join_all;
use tokio::time::{Instant, Interval, interval_at, sleep};

use self::support::{Duel, Person, Seen, World, game_at, is_rate_limited, script_until};

const GAMES: u32 = 50;
const MOVES_A_SECOND: u32 = 10;
const LIVE: &str = "Live: 10 minutes + 10 seconds a move";
/// In each game. The baseline makes fewer, to keep the whole run short.
const LIVE_MOVES: usize = 6;
const BASELINE_MOVES: usize = 2;
const BOARDS_A_GAME: f64 = 2.0;
const TIMEOUTS_A_SECOND: usize = 10;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let world = World::with_process().await;
    let mut duels = start_games(&world, LIVE).await;
    measure_moves(&world, "live", &mut duels, LIVE_MOVES).await;
    measure_timeouts(&world, &duels).await;
    world.stop_bot().await;

    let world = World::with_process().await;
    let mut duels = start_games(&world, "48 hours").await;
    measure_moves(&world, "over days", &mut duels, BASELINE_MOVES).await;
    world.stop_bot().await;
}

/// The games are spread evenly over the draft and the three ages, as pictures differ in cost.
async fn start_games<'w>(world: &'w World, pace: &str) -> Vec<Duel<'w>> {
    let mut duels = Vec::new();
    for number in 0..GAMES {
        let [north, south] =
            ["North", "South"].map(|name| world.add_person(&format!("{name} {number}")));
        let options = [("pace", &pace as _)];
        let mut duel = world
            .duel_in_direct_messages([&north, &south], &options)
            .await;
        let ply = number as usize * 6 / 5;
        let game = game_at(RuleSet::BASE, |game| is_open_after(game, ply));
        world.plant(&mut duel, &game).await;
        duels.push(duel);
    }
    // Both players are at the table. Someone who has not tapped for two minutes would be pinged.
    for player in duels.iter().flat_map(|duel| &duel.players) {
        player.tap(&board_of(world, player), "look:").await;
    }
    world.settle().await;
    duels
}

fn is_open_after(game: &Game, ply: usize) -> bool {
    game.steps().len() >= ply && game.table().outcome().is_none()
}

fn board_of(world: &World, player: &Person) -> Seen {
    let newest = world.messages(player.channel).pop();
    newest.expect("there is a board")
}

async fn measure_moves(world: &World, name: &str, duels: &mut [Duel<'_>], moves_each: usize) {
    let requests = count_rate_limited_requests(world);
    let (start, gap) = (Instant::now(), Duration::from_secs(1) / MOVES_A_SECOND);
    let games = (0..).zip(duels).map(|(number, duel)| {
        let times = interval_at(start + gap * number, gap * GAMES);
        play(world, duel, times, moves_each)
    });
    let delays = join_all(games).await.concat();
    let (moves, elapsed) = (delays.len() as f64, start.elapsed());
    world.settle().await;

    let requests = requests.load(Ordering::Relaxed) as f64 / moves;
    println!(
        "{name}: {moves} moves at {:.1} a second; from the tap to the opponent's board {}; \
         {requests:.2} rate-limited requests a move, or {:.2} for each board",
        moves / elapsed.as_secs_f64(),
        summary(delays),
        requests / BOARDS_A_GAME,
    );
}

/// Counts them as they come, since the sandbox's history would not hold them all.
fn count_rate_limited_requests(world: &World) -> Arc<AtomicUsize> {
    let count = Arc::new(AtomicUsize::new(0));
    let counter = count.clone();
    world.set_network(move |request| {
        counter.fetch_add(is_rate_limited(request).into(), Ordering::Relaxed);
        Lag::default()
    });
    count
}

/// Makes a move at each of the times, with both of its taps. Returns for each move the time from
/// sending the second tap until the opponent's board showed it.
async fn play(
    world: &World,
    duel: &mut Duel<'_>,
    mut times: Interval,
    moves: usize,
) -> Vec<Duration> {
    let mut delays = Vec::new();
    for _ in 0..moves {
        let next_ply = duel.game.steps().len() + 1;
        let mv = script_until(&duel.game, |game| is_open_after(game, next_ply))[0];
        times.tick().await;
        let (mover, opponent) = (duel.mover(), duel.waiter());
        let panel = mover.tap(&board_of(world, &mover), &duel.opener(mv)).await;
        let (before, sent) = (board_of(world, &opponent), Instant::now());
        let shown = async {
            let has_changed = || board_of(world, &opponent) != before;
            world.until("the opponent's board", has_changed).await;
            sent.elapsed()
        };
        let (_, delay) = tokio::join!(duel.commit(&panel, mv), shown);
        delays.push(delay);
    }
    delays
}

/// Lets every game's time run out, and measures from the deadline until the winner sees the result.
async fn measure_timeouts(world: &World, duels: &[Duel<'_>]) {
    let first_deadline = world.now() + 3;
    let deadlines = (first_deadline..).flat_map(|second| [second; TIMEOUTS_A_SECOND]);
    let mut results = Vec::new();
    for (duel, deadline) in duels.iter().zip(deadlines) {
        world.set_deadline(&duel.id, deadline).await;
        let due = UNIX_EPOCH + Duration::from_secs(deadline.cast_unsigned());
        results.push(async move {
            // Looking at all fifty boards after every change would slow the stand-in down.
            sleep(due.duration_since(SystemTime::now()).unwrap_or_default()).await;
            let is_over = || board_of(world, &duel.waiter()).offers("rematch:");
            world.until("the result", is_over).await;
            due.elapsed().expect("no game ends early")
        });
    }
    let delays = join_all(results).await;
    println!("live: from the deadline to the result {}", summary(delays));
}

fn summary(mut delays: Vec<Duration>) -> String {
    delays.sort();
    let count = delays.len();
    format!(
        "{:.0?} (median), {:.0?} (99th percentile), {:.0?} at worst",
        delays[count / 2],
        delays[count * 99 / 100],
        delays[count - 1],
    )
}

//! Measures the real binary, connected to the sandbox: its CPU while idle, a backlog after an
//! outage, and its memory over many interactions. It reads `/proc`, so it needs Linux.

#[allow(dead_code, unused_imports, reason = "it serves the tests too")]
#[path = "../tests/e2e/support/mod.rs"]
mod support;

use std::cell::Cell;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use self::support::{Person, Seen, World};

const GAMES: usize = 500;
const IDLE: Duration = Duration::from_secs(30);
const INTERACTIONS: usize = 100_000;
const BUSY_TABLES: usize = 8;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let world = World::with_process().await;
    let mut tables = Vec::new();
    for number in 0..GAMES {
        let channel = world.add_text_channel(&format!("table-{number}"));
        let players = ["North", "South"]
            .map(|name| world.add_person(&format!("{name} {number}")).at(channel));
        start_game(&world, &players).await;
        tables.push(players);
    }
    world.settle().await;

    idle(&world).await;
    backlog(&world, &tables[0][0]).await;
    memory(&world, &tables[..BUSY_TABLES]).await;
    world.stop_bot().await;
}

async fn start_game(world: &World, [challenger, opponent]: &[Person; 2]) {
    challenger
        .type_("duel start", &[("opponent", opponent)])
        .await;
    let look = || {
        world
            .messages(challenger.channel)
            .pop()
            .filter(|it| it.offers("accept:"))
    };
    opponent
        .tap(&world.eventually("the invitation", look).await, "accept:")
        .await;
}

fn process_file(world: &World, name: &str) -> String {
    std::fs::read_to_string(format!("/proc/{}/{name}", world.bot_pid())).unwrap()
}

async fn idle(world: &World) {
    let cpu = || {
        let stat = process_file(world, "stat");
        let ticks = stat
            .split(' ')
            .skip(13)
            .take(2)
            .map(|ticks| ticks.parse::<u64>().unwrap());
        Duration::from_millis(ticks.sum::<u64>() * 10)
    };
    let before = cpu();
    tokio::time::sleep(IDLE).await;
    let share = (cpu() - before).div_duration_f64(IDLE) * 100.0;
    println!("idle with {GAMES} open games: {share:.2}% of a core");
}

/// Starts the bot with every game's board waiting to be posted, while someone keeps tapping.
async fn backlog(world: &World, tapper: &Person) {
    let mut panel = tapper.type_("duel hand", &[]).await;
    world.stop_bot().await;
    world
        .execute(
            "UPDATE outbox SET wanted = wanted + 1, repost = wanted + 1, urgent = 1, due_at = 0",
        )
        .await;
    let earlier = world.requests("* /channels/**").len();
    world.start_bot().await;

    let (start, drained, mut waits) = (Instant::now(), Cell::new(None), Vec::new());
    let drain = async {
        world.settle().await;
        drained.set(Some(start.elapsed()));
    };
    let taps = async {
        while drained.get().is_none() {
            let sent = Instant::now();
            panel = tapper
                .tap(
                    &panel,
                    panel
                        .live_ids()
                        .into_iter()
                        .find(|id| id.starts_with("look:"))
                        .unwrap(),
                )
                .await;
            waits.push(sent.elapsed());
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    };
    tokio::join!(drain, taps);

    let times = Vec::from_iter(
        world
            .requests("* /channels/**")
            .iter()
            .skip(earlier)
            .map(|it| it.arrived),
    );
    let within_a_second = |&from: &Instant| {
        times
            .iter()
            .filter(|&&at| (from..from + Duration::from_secs(1)).contains(&at))
            .count()
    };
    waits.sort();
    println!(
        "backlog of {GAMES} boards: {} requests in {:.1?}, at most {} in any second; \
         {} taps answered in {:.0?} (99th percentile), {:.0?} at worst",
        times.len(),
        drained.get().unwrap(),
        times.iter().map(within_a_second).max().unwrap(),
        waits.len(),
        waits[waits.len() * 99 / 100],
        waits[waits.len() - 1],
    );
}

async fn memory(world: &World, tables: &[[Person; 2]]) {
    let sent = Cell::new(0_usize);
    let count = || {
        if sent
            .replace(sent.get() + 1)
            .is_multiple_of(INTERACTIONS / 10)
        {
            let status = process_file(world, "status");
            let resident = status
                .lines()
                .find_map(|line| line.strip_prefix("VmRSS:"))
                .unwrap();
            println!(
                "after {:>6} interactions: {} resident",
                sent.get() - 1,
                resident.trim()
            );
        }
        sent.get() <= INTERACTIONS
    };
    join_all(
        (0..)
            .zip(tables)
            .map(|(seed, players)| browse_and_play(world, players, seed, &count)),
    )
    .await;
    println!(
        "games played meanwhile: {}",
        world.records().await.len() - GAMES
    );
}

/// Taps whatever a panel offers, one game after another, for as long as `goes_on` says.
async fn browse_and_play(
    world: &World,
    players: &[Person; 2],
    seed: u64,
    goes_on: impl Fn() -> bool,
) {
    let mut dice = ChaCha8Rng::seed_from_u64(seed);
    let mut panels: [Option<Seen>; 2] = [None, None];
    while goes_on() {
        let seat = dice.random_range(0..2);
        let (player, panel) = (&players[seat], panels[seat].take());
        let controls = panel
            .iter()
            .flat_map(|panel| panel.controls())
            .filter(|it| !it.disabled);
        let answer = match (&panel, Vec::from_iter(controls).choose(&mut dice)) {
            (Some(panel), Some(control)) => {
                let choice = control.options.first().map(|option| &option.value as _);
                player
                    .choose(
                        panel,
                        control.custom_id.as_ref().unwrap(),
                        choice.as_slice(),
                    )
                    .await
            }
            _ => player.type_("duel hand", &[]).await,
        };
        if answer.says("no game here") {
            start_game(world, players).await;
            panels = [None, None];
        } else {
            panels[seat] = Some(answer);
        }
    }
}

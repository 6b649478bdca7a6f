//! `duelbot bench`: measures the speed of the rules and of the search.

use std::hint::black_box;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use cpu_time::ThreadTime;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::ai::{Budget, ChanceDealer, Network, Search, random_playout};
use crate::rules::{Action, RuleSet};

const SIMULATIONS_A_MOVE: u64 = 800;

#[derive(clap::Args)]
pub struct Args {
    /// Milliseconds of processor time for each of the two measurements
    #[arg(long, value_name = "N", default_value_t = 2_000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    ms: u64,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let duration = Duration::from_millis(args.ms);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut out = io::stdout();

    let games = per_second(duration, || {
        const GAMES_PER_CLOCK_CHECK: u64 = 100;
        for _ in 0..GAMES_PER_CLOCK_CHECK {
            let opening = ChanceDealer::opening(rng.next_u64());
            black_box(random_playout(opening, rng.next_u64()));
        }
        GAMES_PER_CLOCK_CHECK
    });
    writeln!(out, "{games:.0} random games a second")?;

    let (network, budget) = (
        Network::built_in(RuleSet::BASE),
        Budget::nodes(SIMULATIONS_A_MOVE),
    );
    let mut state = ChanceDealer::opening(rng.next_u64());
    let simulations = per_second(duration, || {
        let position = state;
        let Some(mut search) = Search::new(network, &position, budget, rng.next_u64()) else {
            state = ChanceDealer::opening(rng.next_u64());
            return 0;
        };
        if let Action::Public(mv) = search.advise().action {
            ChanceDealer::play(&mut state, mv, rng.next_u64(), 0);
        }
        search.nodes()
    });
    writeln!(out, "{simulations:.0} simulations a second")?;
    Ok(ExitCode::SUCCESS)
}

/// Repeats some work, which says how many things it did, on this thread's own clock.
fn per_second(duration: Duration, mut work: impl FnMut() -> u64) -> f64 {
    let (start, mut done) = (ThreadTime::now(), 0);
    while start.elapsed() < duration {
        done += work();
    }
    done as f64 / start.elapsed().as_secs_f64()
}

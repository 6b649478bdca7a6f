//! `duelbot puzzles`: finds puzzles in self-play.

use std::collections::HashMap;
use std::io::{self, Write};
use std::process::ExitCode;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::terminal::progress_bar_of;
use crate::puzzle::{Mix, find_in_game};
use crate::rules::RuleSet;

/// The base game is played most, so it comes up most often.
const RULE_SETS: &str = "base,pantheon,base,agora,base,pantheon+agora,base,promos,\
    base,pantheon,base,agora,base,pantheon+agora,\
    pantheon+promos,base,agora+promos,base,pantheon+agora+promos,base";

#[derive(clap::Args)]
pub struct Args {
    /// How many puzzles to print
    #[arg(long, value_name = "N", default_value_t = 10)]
    count: u32,
    /// Chooses the games; the same seed gives the same puzzles
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// The rule sets to take in turn, such as base,pantheon+agora [default: all, half of them base]
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    #[arg(default_value = RULE_SETS, hide_default_value = true)]
    rules: Vec<RuleSet>,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let bar = progress_bar_of(args.count.into(), "puzzles")?;
    let mut seeds = Xoshiro256PlusPlus::seed_from_u64(args.seed);
    let mut mixes: HashMap<RuleSet, Mix> = HashMap::new();
    let mut games = 0_u64;
    for &rules in args.rules.iter().cycle().take(args.count as usize) {
        let mix = mixes.entry(rules).or_default();
        let puzzle = loop {
            games += 1;
            bar.set_message(format!("{games} games"));
            let is_wanted = |theme, rating| mix.wants(theme, rating);
            if let Some(puzzle) = find_in_game(rules, seeds.next_u64(), is_wanted, || true) {
                break puzzle;
            }
        };
        mix.add(&puzzle);
        bar.suspend(|| writeln!(io::stdout(), "{puzzle}"))?;
        bar.inc(1);
    }
    bar.finish_and_clear();
    Ok(ExitCode::SUCCESS)
}

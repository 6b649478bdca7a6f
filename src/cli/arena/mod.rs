//! `duelbot arena`: plays two settings against each other.

mod contestant;
mod player;
mod program;
mod tally;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::process::ExitCode;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc;
use std::thread;

use anyhow::Context;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::terminal::progress_bar;
use crate::rules::{Deal, Expansion, Game, Outcome, RuleSet, Seat, Victory};
use contestant::Contestant;
use player::Player;
use tally::{Tally, elo};

const PLAYERS: &str = "\
Players:
  beginner, casual, expert, master   the bot's levels
  ms:N[:FILE]         full strength, with N milliseconds of processor time a move, and the weights in FILE
  playouts:N[:FILE]   the same with N simulations a move, the solver's nodes included
  uct:N[:C]           plain UCT with N random playouts a move, and exploration constant C
  random              any legal move
  program:COMMAND     a program that answers like `duelbot suggest -`; the command is split at spaces";

#[derive(clap::Args)]
#[command(after_help = PLAYERS)]
pub struct Args {
    /// The player whose score is reported
    first: Player,
    /// Its opponent
    second: Player,
    /// The rule set: base, or any of pantheon, agora and promos joined by +
    #[arg(long, default_value = "base")]
    rules: RuleSet,
    /// How many games to play; each deal is played twice, with the seats swapped
    #[arg(long, value_name = "N", default_value_t = 400, value_parser = even_number)]
    games: u64,
    /// Chooses the deals
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

fn even_number(text: &str) -> Result<u64, &'static str> {
    let number = text.parse::<u64>().ok();
    let even = number.filter(|&number| number > 0 && number.is_multiple_of(2));
    even.ok_or("games come in pairs, so give an even number from 2")
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let threads = args.threads.map_or(cores, |asked| asked.get().min(cores));
    let bar = progress_bar(args.games)?;
    let next = AtomicU64::new(0);
    let numbers = || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&n| n < args.games);

    let mut tally = Tally::default();
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for sender in std::iter::repeat_n(sender, threads) {
            let ready = |player: &Player| Contestant::new(&player.kind, args.rules);
            let mut contestants = [ready(&args.first)?, ready(&args.second)?];
            let games = std::iter::from_fn(numbers).map(move |it| play(args, &mut contestants, it));
            scope.spawn(move || games.map_while(|game| sender.send(game).ok()).count());
        }
        for result in results {
            tally.0.push(result?);
            bar.set_message(format!("{:.1}%", 100.0 * tally.score()));
            bar.inc(1);
        }
        anyhow::Ok(())
    })?;
    bar.finish_and_clear();
    report(args, &tally)?;
    Ok(ExitCode::SUCCESS)
}

/// Returns the first player's seat, and the result.
fn play(
    args: &Args,
    contestants: &mut [Contestant; 2],
    number: u64,
) -> anyhow::Result<(Seat, Outcome)> {
    let offset = Xoshiro256PlusPlus::seed_from_u64(args.seed).next_u64();
    let mut game = Game::new(Deal::shuffled_for(
        args.rules,
        offset.wrapping_add(number / 2),
    ));
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(offset ^ number);
    let seat = Seat::BOTH[usize::from(number % 2 == 1)];
    loop {
        if let Some(outcome) = game.table().outcome() {
            return Ok((seat, outcome));
        }
        let side = usize::from(game.table().seat() != seat);
        let moved = contestants[side]
            .choose(&game, &mut rng)
            .and_then(|action| {
                game.act(action)
                    .with_context(|| format!("\"{action}\" is illegal"))
            });
        moved.with_context(|| format!("{} made no move", [&args.first, &args.second][side]))?;
    }
}

fn report(args: &Args, tally: &Tally) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(
        out,
        "{} scores {:.1}% against {} in {} games (95% interval: {:.1}% to {:.1}%)",
        args.first,
        100.0 * tally.score(),
        args.second,
        args.games,
        100.0 * tally.interval().start(),
        100.0 * tally.interval().end(),
    )?;
    for (player, is_first) in [(&args.first, true), (&args.second, false)] {
        let points = tally.wins(is_first, &[Victory::Points, Victory::Tiebreak]);
        let [science, military, political] =
            [Victory::Science, Victory::Military, Victory::Political]
                .map(|by| tally.wins(is_first, &[by]));
        write!(
            out,
            "{player} wins {points} by points, {science} by science"
        )?;
        if args.rules.has(Expansion::Agora) {
            write!(out, ", {political} in the senate")?;
        }
        writeln!(out, " and {military} by military")?;
    }
    writeln!(out, "{} shared", tally.shared())?;
    writeln!(
        out,
        "The first seat scores {:.1}%",
        100.0 * tally.first_seats_score()
    )?;
    writeln!(
        out,
        "Elo difference: {:+.0} (95% interval: {:+.0} to {:+.0})",
        elo(tally.score()),
        elo(*tally.interval().start()),
        elo(*tally.interval().end()),
    )
}

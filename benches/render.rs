//! Times the board's pictures, from position to PNG bytes, beside resvg drawing the same pictures.

use std::time::Duration;

use cpu_time::ThreadTime;
use duelbot::internal::{Locale, Scene, board_pictures, board_svgs};
use duelbot::rules::{Action, Deal, Game, Move, RuleSet};

#[path = "../src/render/tests/baseline.rs"]
mod baseline;
#[path = "../src/render/tests/games.rs"]
mod games;

const WARM_UP_GAMES: u64 = 10;
const TIMED_GAMES: u64 = 30;
/// The baseline is slow, so it draws only one of every this many positions.
const BASELINE_STRIDE: usize = 20;
const REPEATS_OF_FULLEST: usize = 15;

/// Draws all the pictures of a board, and returns their size in bytes.
type Draw = fn(&Scene) -> anyhow::Result<usize>;

fn with_sprites(scene: &Scene) -> anyhow::Result<usize> {
    let pictures = board_pictures(scene)?;
    Ok(pictures.iter().map(|picture| picture.png.len()).sum())
}

fn with_resvg(scene: &Scene) -> anyhow::Result<usize> {
    let size = |svg: &String| Ok(baseline::png_by_resvg(svg)?.len());
    board_svgs(scene)?.iter().map(size).sum()
}

#[derive(Clone, Copy)]
struct Sample {
    time: Duration,
    bytes: usize,
}

/// Draws each position with new player names, so that no name comes from the cache.
struct Bench {
    drawn: usize,
}

impl Bench {
    fn sample(&mut self, draw: Draw, game: &Game, locale: Locale) -> anyhow::Result<Sample> {
        self.drawn += 1;
        let names = ["Małgorzata", "Bartholomew"].map(|name| format!("{name} {}", self.drawn));
        let scene = Scene {
            table: game.table(),
            steps: game.steps(),
            names: [&names[0], &names[1]],
            locale,
            early_end: None,
        };
        let start = ThreadTime::now();
        let bytes = draw(&scene)?;
        let time = start.elapsed();
        Ok(Sample { time, bytes })
    }

    fn samples<'a>(
        &mut self,
        draw: Draw,
        boards: impl IntoIterator<Item = &'a (Game, Locale)>,
    ) -> anyhow::Result<Vec<Sample>> {
        let samples = boards
            .into_iter()
            .map(|(game, locale)| self.sample(draw, game, *locale));
        samples.collect()
    }
}

fn main() -> anyhow::Result<()> {
    let mut bench = Bench { drawn: 0 };
    let timed_seeds = WARM_UP_GAMES..WARM_UP_GAMES + TIMED_GAMES;
    let warm_up = boards(0..WARM_UP_GAMES, games::positions);
    let timed = boards(timed_seeds.clone(), games::positions);
    println!(
        "{:<34}{:>7}{:>11}{:>9}{:>12}{:>9}",
        "", "boards", "median ms", "most ms", "median KiB", "most KiB"
    );

    let cold = bench.samples(with_sprites, &warm_up[8..9])?;
    report("first board, empty caches", &cold);
    bench.samples(with_sprites, &warm_up)?;
    let ours = bench.samples(with_sprites, &timed)?;
    let baseline = bench.samples(with_resvg, timed.iter().step_by(BASELINE_STRIDE))?;
    compare("whole games", &ours, &baseline);

    let fullest = timed
        .iter()
        .zip(&ours)
        .max_by_key(|(_, sample)| sample.bytes);
    let fullest = || {
        fullest
            .iter()
            .map(|&(board, _)| board)
            .cycle()
            .take(REPEATS_OF_FULLEST)
    };
    let ours = bench.samples(with_sprites, fullest())?;
    compare(
        "fullest board",
        &ours,
        &bench.samples(with_resvg, fullest())?,
    );

    let rules = "pantheon+agora".parse()?;
    let positions = |seed| games::positions_under(rules, seed);
    bench.samples(with_sprites, &boards(0..WARM_UP_GAMES, positions))?;
    let timed = boards(timed_seeds, positions);
    let ours = bench.samples(with_sprites, &timed)?;
    let baseline = bench.samples(with_resvg, timed.iter().step_by(BASELINE_STRIDE))?;
    compare("with Pantheon and Agora", &ours, &baseline);
    Ok(())
}

fn boards<P: Iterator<Item = Game>>(
    seeds: std::ops::Range<u64>,
    positions: impl Fn(u64) -> P,
) -> Vec<(Game, Locale)> {
    let locales: Vec<Locale> = Locale::all().collect();
    let games = seeds.zip(locales.into_iter().cycle());
    games
        .flat_map(|(seed, locale)| positions(seed).map(move |game| (game, locale)))
        .collect()
}

fn compare(what: &str, ours: &[Sample], baseline: &[Sample]) {
    let ours = report(what, ours);
    let baseline = report("  baseline: resvg", baseline);
    println!("  {:.1} times as quick", baseline / ours);
}

/// Returns the median time.
fn report(what: &str, samples: &[Sample]) -> f64 {
    let [time, most_time] = median_and_most(samples, |sample| sample.time.as_secs_f64() * 1e3);
    let [size, most_size] = median_and_most(samples, |sample| sample.bytes as f64 / 1024.0);
    let count = samples.len();
    println!("{what:<34}{count:>7}{time:>11.1}{most_time:>9.1}{size:>12.1}{most_size:>9.1}");
    time
}

fn median_and_most(samples: &[Sample], figure: fn(&Sample) -> f64) -> [f64; 2] {
    let mut figures: Vec<f64> = samples.iter().map(figure).collect();
    figures.sort_by(f64::total_cmp);
    [figures[figures.len() / 2], figures[figures.len() - 1]]
}

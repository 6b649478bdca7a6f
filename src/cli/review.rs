//! `duelbot review`: prints where a game was won and lost.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, ensure};
use indicatif::ProgressIterator;

use super::input;
use crate::ai::{Budget, MoveAnalysis, REVIEW_BUDGET, Review, percent};
use crate::commentary::{Commentary, luck};
use crate::i18n::{Locale, Narrator};
use crate::rules::{Game, Seat};

const BAR_WIDTH: usize = 20;

#[derive(clap::Args)]
pub struct Args {
    /// Simulations for each move; more judge more finely
    #[arg(long, value_name = "N", default_value_t = REVIEW_BUDGET.nodes)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    playouts: u64,
    /// The language of the review
    #[arg(long, default_value = "en")]
    locale: Locale,
    /// A file with one record; - reads standard input
    file: PathBuf,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let record = input::only_record(&args.file)?;
    let game = record.game;
    ensure!(!game.steps().is_empty(), "the game has no move to review");
    let review = analyse(&game, Budget::nodes(args.playouts))?;

    let narrator = &Narrator::nameless(args.locale);
    let commentary = Commentary {
        narrator,
        review: &review,
    };
    let mut out = io::stdout().lock();
    writeln!(out, "{}", commentary.chart_title())?;

    for (index, &chance) in review.chances().iter().skip(1).enumerate() {
        let bar = "#".repeat((chance * BAR_WIDTH as f32).round() as usize);
        let (number, chance, line) = (index + 1, percent(chance), commentary.line(index));
        writeln!(out, "{number:>2} {bar:.<BAR_WIDTH$} {chance:>3}%  {line}")?;
    }
    if let Some(outcome) = game.table().outcome() {
        writeln!(out, "{}", narrator.outcome(outcome))?;
    }
    writeln!(out, "{}", luck(narrator, &review, None))?;
    for seat in Seat::BOTH {
        writeln!(out, "\n{}", commentary.summary(seat))?;
        for index in review.costliest(seat) {
            writeln!(out, "- {}", commentary.heading(index))?;
            for line in commentary.explanation(index) {
                writeln!(out, "  {line}")?;
            }
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn analyse(game: &Game, budget: Budget) -> anyhow::Result<Review> {
    let decisions = game.history().iter().progress().zip(game.views_before());
    let analyses = decisions.map(|(&action, view)| MoveAnalysis::of(&view, action, budget));
    let analyses = analyses.collect::<Option<_>>();
    let analyses = analyses.context("the game holds an illegal move")?;
    Ok(Review::new(analyses, game.table()))
}

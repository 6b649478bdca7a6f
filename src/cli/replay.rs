//! `duelbot replay`: checks records and prints their course.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use serde_json::{Value, json};

use super::input;
use super::terminal::remark;
use crate::i18n::{Locale, Narrator, t};
use crate::record::{Ending, Record};
use crate::rules::{Action, Game, Offering, Seat, Table, Victory, View};

#[derive(clap::Args)]
pub struct Args {
    /// Print each record's positions and result as one line of JSON
    #[arg(long)]
    json: bool,
    /// The language of the readable log
    #[arg(long, default_value = "en", conflicts_with = "json")]
    locale: Locale,
    /// A file of records; - reads standard input
    file: PathBuf,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    if args.json {
        input::answer_each(&args.file, |record| Ok(course(&record.game)))
    } else {
        print_logs(&args.file, args.locale)
    }
}

fn print_logs(path: &Path, locale: Locale) -> anyhow::Result<ExitCode> {
    let narrator = Narrator::nameless(locale);
    let mut records = input::records(path)?.zip(1_usize..).peekable();
    anyhow::ensure!(records.peek().is_some(), "the input holds no record");

    let mut status = ExitCode::SUCCESS;
    let mut out = io::stdout().lock();
    for (record, number) in records {
        match record {
            Ok(record) => {
                writeln!(out, "{}", t!(locale, "log-heading", n = number))?;
                writeln!(out, "{}\n", log(&narrator, &record).join("\n"))?;
            }
            Err(error) => {
                remark(format_args!("error: record {number}: {error}"));
                status = ExitCode::FAILURE;
            }
        }
    }
    Ok(status)
}

fn log(narrator: &Narrator, record: &Record) -> Vec<String> {
    let (locale, table) = (narrator.locale, record.game.table());
    let steps = record.game.steps().iter().zip(1..);
    let mut lines: Vec<String> = steps
        .map(|(step, number)| format!("{number:>3}. {}", narrator.line(step)))
        .collect();
    match (table.outcome(), &record.ending) {
        (Some(_), _) => {}
        (None, Some(ending)) => lines.push(early_end(narrator, ending)),
        (None, None) => lines.push(t!(locale, "log-unfinished", task = narrator.task(table))),
    }
    lines.extend(Seat::BOTH.map(|seat| {
        let sheet = locale.commas(narrator.score_sheet(table, seat));
        format!("{} - {sheet}", narrator.name(seat))
    }));
    lines
}

fn early_end(narrator: &Narrator, ending: &Ending) -> String {
    let locale = narrator.locale;
    let Some(winner) = ending.winner else {
        return t!(locale, "log-closed");
    };
    let (name, loser) = (narrator.name(winner), narrator.name(winner.other()));
    match ending.by.as_str() {
        "resignation" => t!(locale, "log-resigned", name = name, loser = loser),
        "timeout" => t!(locale, "log-timed-out", name = name, loser = loser),
        _ => t!(locale, "log-awarded", name = name),
    }
}

fn course(game: &Game) -> Value {
    let steps: Vec<Value> = game.views_before().map(|view| step(&view)).collect();
    json!({ "steps": steps, "result": result(game.table()) })
}

fn step(view: &View) -> Value {
    let table = view.table();
    let mut legal = Vec::from_iter(view.legal_actions().iter().map(Action::to_string));
    legal.sort();
    let mut step = json!({
        "seat": table.seat() as u8,
        "coins": coins(table),
        "pawn": table.track().pawn(),
        "legal": legal,
    });
    if !table.rules().is_base() {
        step["symbols"] = json!(Seat::BOTH.map(|seat| table.city(seat).symbols().len()));
    }
    if let Some(pantheon) = table.pantheon() {
        let holdings = pantheon.holdings;
        let offerings = holdings.map(|it| Vec::from_iter(it.offerings.iter().map(Offering::value)));
        step["astarte"] = json!(holdings.iter().map(|it| it.protected_coins).sum::<u8>());
        step["minerva"] = json!(table.track().minerva());
        step["offerings"] = json!(offerings);
    }
    if let Some(senate) = table.senate() {
        step["cubes"] = json!(senate.cubes);
    }
    step
}

fn result(table: &Table) -> Option<Value> {
    let outcome = table.outcome()?;
    let mut result = json!({
        "winner": outcome.winner.map(|seat| seat as u8),
        "by": outcome.by.to_string(),
        "pawn": table.track().pawn(),
    });
    if !matches!(
        outcome.by,
        Victory::Military | Victory::Science | Victory::Political
    ) {
        result["coins"] = json!(coins(table));
        result["points"] = json!(Seat::BOTH.map(|seat| table.score(seat).total()));
    }
    Some(result)
}

fn coins(table: &Table) -> [u16; 2] {
    Seat::BOTH.map(|seat| table.city(seat).coins())
}

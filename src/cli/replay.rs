//! `duelbot replay`: checks records and prints their course.

use std::path::PathBuf;
use std::process::ExitCode;

use serde_json::{Value, json};

use super::input;
use crate::rules::{Game, Move, Seat, State, Table, Victory};

#[derive(clap::Args)]
pub struct Args {
    /// Print each record's positions and result as one line of JSON
    #[arg(long)]
    json: bool,
    /// A file of records; - reads standard input
    file: PathBuf,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    input::answer_each(&args.file, |record| Ok(course(&record.game)))
}

fn course(game: &Game) -> Value {
    let steps: Vec<Value> = game.states_before().map(|state| step(&state)).collect();
    json!({ "steps": steps, "result": result(game.table()) })
}

fn step(state: &State) -> Value {
    let table = state.table();
    let mut legal: Vec<String> = state.legal_moves().iter().map(Move::to_string).collect();
    legal.sort();
    json!({
        "seat": table.seat() as u8,
        "coins": coins(table),
        "pawn": table.track().pawn(),
        "legal": legal,
    })
}

fn result(table: &Table) -> Option<Value> {
    let outcome = table.outcome()?;
    let mut result = json!({
        "winner": outcome.winner.map(|seat| seat as u8),
        "by": outcome.by.to_string(),
        "pawn": table.track().pawn(),
    });
    if !matches!(outcome.by, Victory::Military | Victory::Science) {
        result["coins"] = json!(coins(table));
        result["points"] = json!(Seat::BOTH.map(|seat| table.score(seat).total()));
    }
    Some(result)
}

fn coins(table: &Table) -> [u16; 2] {
    Seat::BOTH.map(|seat| table.city(seat).coins())
}

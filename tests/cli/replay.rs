//! `duelbot replay --json`.

use std::process::Stdio;

use duelbot::record::{MAX_RECORD_BYTES, Record};
use duelbot::rules::{Deal, Game, Move};
use serde_json::{Value, json};

use crate::folder::Folder;

/// Both players discard every card, so each ends with 7 + 30 × 2 coins.
pub fn record(moves: usize) -> Value {
    let mut game = Game::new(Deal::shuffled(1));
    while game.steps().len() < moves && game.table().outcome().is_none() {
        let legal = game.state().legal_moves();
        let discard = legal.iter().find(|mv| matches!(mv, Move::Discard(_)));
        game.play(*discard.unwrap_or(&legal[0])).unwrap();
    }
    serde_json::from_str(&Record::new(game).to_string()).unwrap()
}

fn replay(input: impl AsRef<[u8]>) -> (Option<i32>, Vec<Value>) {
    let ran = Folder::new().run_with_input(&["replay", "--json", "-"], input);
    let answers = ran.out.lines().map(|l| serde_json::from_str(l).unwrap());
    (ran.status, answers.collect())
}

#[test]
fn it_gives_the_position_before_each_move_and_the_result() {
    let record = record(usize::MAX);
    let (status, answers) = replay(record.to_string());
    assert_eq!((status, answers.len()), (Some(0), 1));

    let offer = &record["deal"]["wonders"].as_array().unwrap()[..4];
    let pick = |wonder: &Value| format!("pick {}", wonder.as_str().unwrap());
    let mut legal: Vec<String> = offer.iter().map(pick).collect();
    legal.sort();
    let steps = answers[0]["steps"].as_array().unwrap();
    let opening = json!({"seat": 0, "coins": [7, 7], "pawn": 0, "legal": legal});
    assert_eq!((&steps[0], steps.len()), (&opening, 8 + 60 + 2));

    let shared =
        json!({"winner": null, "by": "shared", "coins": [67, 67], "pawn": 0, "points": [22, 22]});
    assert_eq!(answers[0]["result"], shared);
}

#[test]
fn an_unfinished_game_has_a_null_result() {
    let (status, answers) = replay(record(0).to_string());
    let expected = vec![json!({"steps": [], "result": null})];
    assert_eq!((status, answers), (Some(0), expected));
}

#[test]
fn each_faulty_line_gets_an_error_and_the_others_their_answers() {
    let (good, mut impossible, mut illegal) = (record(9), record(9), record(9));
    impossible["deal"]["ages"][0][0] = json!("palace");
    illegal["moves"][8] = json!("start 0");
    let huge = "x".repeat(MAX_RECORD_BYTES + 1);
    let (status, answers) = replay(format!("{{\n{impossible}\n{illegal}\n{huge}\n{good}\n"));

    assert_eq!((status, answers.len()), (Some(1), 5));
    let causes = [
        "malformed record: ",
        "impossible deal: palace does not belong in age I",
        "move 9 (start 0) is illegal: the decision due is to take a card",
        "the record is larger than the limit of 1 MiB",
    ];
    for (answer, cause) in answers.iter().zip(causes) {
        let error = answer["error"].as_str().unwrap();
        assert!(error.starts_with(cause), "{error}");
    }
    assert_eq!(answers[4], replay(good.to_string()).1[0]);
}

#[test]
fn a_mark_crlf_blank_lines_pretty_printing_and_further_keys_change_nothing() {
    let mut record = record(30);
    let clean = replay(record.to_string());
    record["played_at"] = json!({"place": "Kraków"});
    let saved = format!("\u{feff}\n{record:#}\n\n").replace('\n', "\r\n");
    assert_eq!(replay(saved), clean);
}

#[test]
fn a_missing_file_is_named() {
    let ran = Folder::new().run(&["replay", "--json", "lost.json"]);
    assert_eq!(ran.status, Some(1));
    assert!(ran.err.starts_with("error: cannot open lost.json"));
}

#[test]
fn a_reader_that_stops_early_is_no_fault() {
    let folder = Folder::new();
    folder.write("games", format!("{}\n", record(70)).repeat(20));
    let mut command = folder.command(&["replay", "--json", "games"]);
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    assert!(child.wait().unwrap().success());
}

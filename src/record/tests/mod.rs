//! Records: their JSON form, their faults, and files of them.

mod expansions;
mod fuzz;

use std::io::{self, Read};

use serde_json::{Value, json};

use super::*;
use crate::rules::{Deal, Game, Seat};

fn record(seed: u64, moves: usize) -> Record {
    let mut game = Game::new(Deal::shuffled(seed));
    for ply in 0..moves {
        let legal = game.state().legal_moves();
        if let Some(&mv) = legal.iter().cycle().nth(ply * seed as usize % 7) {
            game.play(mv).unwrap();
        }
    }
    Record::new(game)
}

fn line() -> String {
    record(1, 12).to_string()
}

fn edited(edit: impl FnOnce(&mut Value)) -> Value {
    let mut json = serde_json::from_str(&line()).unwrap();
    edit(&mut json);
    json
}

fn pretty() -> String {
    format!(
        "{:#}",
        edited(|json| json["note"] = json!([{"a": "\"}{["}]))
    )
}

fn refusal(edit: impl FnOnce(&mut Value)) -> String {
    let parsed = edited(edit).to_string().parse::<Record>();
    parsed.unwrap_err().to_string()
}

/// For each record in the file, whether it was read.
fn answers(file: impl AsRef<[u8]>) -> Vec<bool> {
    let read = Reader::new(file.as_ref()).map(Result::ok);
    let expected = record(1, 12);
    read.map(|read| read.inspect(|r| assert_eq!(*r, expected)).is_some())
        .collect()
}

#[test]
fn records_read_back_as_they_were_written() {
    for seed in 0..40 {
        let written = record(seed, 3 * seed as usize);
        assert_eq!(written.to_string().parse::<Record>().unwrap(), written);
    }
}

#[test]
fn the_notes_of_a_hosted_game_read_back() {
    for winner in [None, Some(Seat::First), Some(Seat::Second)] {
        let by = "resignation".to_owned();
        let mut written = record(1, 12);
        written.ending = Some(Ending { by, winner });
        (written.salt, written.commitment) = (Some("00ff".into()), Some("abcd".into()));
        assert_eq!(written.to_string().parse::<Record>().unwrap(), written);
    }
}

#[test]
fn unknown_keys_and_notes_in_another_writers_form_are_ignored() {
    let json = edited(|json| {
        json["players"] = json!(["Ala", "Ola"]);
        json["deal"]["seed"] = json!(7);
        (json["rules"], json["ending"], json["salt"]) = (json!("base"), json!("draw"), json!(1));
    });
    assert_eq!(answers(json.to_string()), [true]);
}

#[test]
fn a_later_format_or_rules_version_is_named_as_the_cause() {
    let later = refusal(|json| *json = json!({"deal": 0, "format": 3}));
    assert!(later.contains("reads formats 1 and 2, not 3"), "{later}");
    assert!(refusal(|json| json["rules"] = json!(99)).contains("needs a newer duelbot"));
}

#[test]
fn a_faulty_deal_is_refused_with_its_cause() {
    let short = refusal(|json| json["deal"]["box"] = json!(["law"]));
    assert!(short.ends_with("needs 5 tokens in the box, but has 1"));
    let unknown = refusal(|json| json["deal"]["ages"][1][0] = json!("mall\u{1b}"));
    assert!(unknown.ends_with(r#""mall\u{1b}" among the deal's cards in age II"#));
    let misplaced = refusal(|json| json["deal"]["ages"][0][0] = json!("palace"));
    assert_eq!(
        misplaced,
        "impossible deal: palace does not belong in age I"
    );
}

#[test]
fn a_faulty_move_is_refused_with_its_number() {
    for (mv, message) in [
        (json!("build palace"), "move 9 (build palace) is illegal: "),
        (json!("build mall"), "move 9 cannot be read: there is no"),
        (json!(42), "move 9 cannot be read: expected pick"),
    ] {
        let refusal = refusal(|json| json["moves"][8] = mv);
        assert!(refusal.starts_with(message), "{refusal}");
    }
}

#[test]
fn a_list_is_no_record() {
    let list = refusal(|json| *json = json!([1, json["deal"], json["moves"]]));
    assert!(list.contains("on its own line"), "{list}");
}

#[test]
fn an_error_quotes_little_of_a_long_value() {
    let long = json!("x".repeat(10_000));
    for key in ["/format", "/deal", "/deal/wonders/0", "/moves", "/moves/0"] {
        let message = refusal(|json| *json.pointer_mut(key).unwrap() = long.clone());
        assert!(message.len() < 300, "{message}");
    }
}

#[test]
fn files_as_people_save_them_read_the_same() {
    let (line, pretty) = (line(), pretty());
    let windows = format!("\u{feff}{line}\r\n\r\n{}\r\n", pretty.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(answers(utf16), [true, true]);
    for file in [
        windows,
        format!("{line}\r{}", line.replace("\"format\":1", "\"format\":1.0")),
        format!("\n \t\n  {line}  \n{line}"),
        format!("\u{feff}{line}\n\u{feff}{line}\n\u{1a}"),
        format!("{pretty}\n{pretty}"),
        format!("  {}\n  {line}", pretty.replace('\n', "\n  ")),
        format!("{}\n{line}", line.replace("\"moves\"", "\n\"moves\"")),
    ] {
        assert_eq!(answers(&file), [true, true], "{file}");
    }
}

#[test]
fn a_record_cut_short_anywhere_spoils_no_other() {
    let line = line();
    for whole in [&line, &pretty()] {
        for cut in (1..whole.len()).step_by(7) {
            let file = format!("{}\n {line}\n{line}", &whole[..cut]);
            assert_eq!(answers(file), [false, true, true], "cut at {cut}");
        }
    }
}

#[test]
fn every_faulty_line_gets_its_own_answer() {
    let long = "x".repeat(MAX_RECORD_BYTES + 9);
    let file = format!("{{\"format\":1,\nrubbish\n[1,\n{long}\n{}", line());
    assert_eq!(answers(file), [false, false, false, false, true]);
}

#[test]
fn the_limit_is_exactly_one_mebibyte() {
    let line = line();
    let padded = |size: usize| format!("{}{line}\r\n", " ".repeat(size - line.len()));
    let file = padded(MAX_RECORD_BYTES + 1) + &padded(MAX_RECORD_BYTES);
    assert_eq!(answers(file), [false, true]);
}

#[test]
fn an_endless_line_is_refused_without_reading_on() {
    let first = Reader::new(io::repeat(b'[')).next();
    assert!(matches!(first, Some(Err(RecordError::TooLarge))));
}

#[test]
fn an_oversized_record_is_never_held_in_memory() {
    let size = 8 * MAX_RECORD_BYTES;
    let filler = format!("  \"{}\",\n", "x".repeat(1000)).repeat(size / 1000);
    for file in ["x".repeat(size), format!("{{\n{filler}}}")] {
        let file = format!("{file}\n{}", line());
        let heap = allocation_counter::measure(|| assert_eq!(answers(&file), [false, true]));
        assert!(heap.bytes_max < size as u64 / 2, "{heap:?}");
    }
}

#[test]
fn deep_nesting_is_refused_like_any_other_fault() {
    let file = ["{\n", &"\"a\":{\n".repeat(50_000), &"}\n".repeat(50_001)].concat();
    assert_eq!(answers(file), [false]);
}

struct Broken;

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("unplugged"))
    }
}

#[test]
fn a_failing_input_gives_one_error_and_ends() {
    let read: Vec<_> = Reader::new(Broken).collect();
    assert!(matches!(read[..], [Err(RecordError::Io(_))]));
}

#[test]
fn a_database_or_a_picture_gives_one_error() {
    let lines = b"\x02\xff\n{\r\n[\x00\n".repeat(1_000);
    for start in [&b"SQLite format 3\0"[..], b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"] {
        let read: Vec<_> = Reader::new(start.chain(&lines[..])).collect();
        assert!(matches!(read[..], [Err(RecordError::NotText)]));
    }
}

#[test]
fn a_note_in_another_encoding_does_not_spoil_its_record() {
    let file = [b"{\"place\":\"Krak\xf3w\",", &line().as_bytes()[1..]].concat();
    assert_eq!(answers(file), [true]);
}

#[test]
fn a_fault_inside_a_pretty_printed_record_gives_one_error() {
    let faulty = pretty().replacen("\",\n", "\"\n", 1);
    let file = format!("{faulty}\n{}\n{faulty}\n{}", pretty(), line());
    assert_eq!(answers(file), [false, true, false, true]);
}

#[test]
fn a_record_is_given_before_the_line_after_it_is_read() {
    for record in [line(), pretty()] {
        let text = record + "\n";
        let first = Reader::new(text.as_bytes().chain(Broken)).next();
        assert!(matches!(first, Some(Ok(_))), "{first:?}");
    }
}

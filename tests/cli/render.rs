//! `duelbot render`.

use std::fs;

use serde_json::{Value, json};

use crate::folder::Folder;
use crate::replay::record;

fn render(record: &Value, locale: &str) -> Vec<u8> {
    let folder = Folder::new();
    let args = ["render", "--locale", locale, "--out", "board.png", "-"];
    let ran = folder.run_with_input(&args, record.to_string());
    assert_eq!((ran.status, ran.err.as_str()), (Some(0), ""));
    fs::read(folder.path("board.png")).unwrap()
}

#[test]
fn the_same_record_gives_the_same_png_and_another_language_another() {
    let picture = render(&record(20), "en");
    assert!(picture.starts_with(b"\x89PNG"));
    assert!(picture == render(&record(20), "en"));
    assert!(picture != render(&record(20), "pl"));
}

#[test]
fn a_resigned_game_is_drawn_as_over() {
    let mut resigned = record(20);
    resigned["ending"] = json!({"by": "resignation", "winner": 1});
    assert!(render(&resigned, "en") != render(&record(20), "en"));
}

#[test]
fn a_refusal_names_its_cause_and_leaves_the_old_picture_alone() {
    let folder = Folder::new();
    folder.write("board.png", "old");
    folder.write("game.json", record(3).to_string());
    folder.write("broken.json", "{}");
    for (args, cause) in [
        ("--out board.png broken.json", "malformed record"),
        ("--out board.png missing.json", "cannot open missing.json"),
        ("--out board.png --locale xx game.json", "the languages are"),
        ("--out no/board.png game.json", "cannot write no/board.png"),
    ] {
        let args: Vec<&str> = ["render"].into_iter().chain(args.split(' ')).collect();
        let ran = folder.run(&args);
        assert!(ran.status != Some(0) && ran.err.contains(cause), "{ran:?}");
    }
    assert_eq!(fs::read(folder.path("board.png")).unwrap(), b"old");
}

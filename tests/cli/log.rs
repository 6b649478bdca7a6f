//! `duelbot replay` without `--json`.

use serde_json::json;

use crate::folder::Folder;
use crate::replay::record;

#[test]
fn it_numbers_every_move_and_ends_with_the_outcome_and_the_points() {
    let ran = Folder::new().run_with_input(&["replay", "-"], record(usize::MAX).to_string());
    assert_eq!(ran.status, Some(0));
    let lines: Vec<&str> = ran.out.trim_end().lines().collect();
    assert_eq!((lines[0], lines.len()), ("Game 1", 1 + 70 + 2));
    assert!(
        lines[9].starts_with("  9. Player 1 discards "),
        "{}",
        lines[9]
    );
    assert!(
        lines[70].ends_with("the victory is shared."),
        "{}",
        lines[70]
    );
    assert!(lines[72].ends_with("Total: 22 points"), "{}", lines[72]);
}

#[test]
fn a_faulty_record_is_reported_and_the_others_are_printed_in_the_chosen_language() {
    let mut resigned = record(3);
    resigned["ending"] = json!({"by": "resignation", "winner": 1});
    let input = format!("{}\nnonsense\n{resigned}\n", record(1));
    let ran = Folder::new().run_with_input(&["replay", "--locale", "pl", "-"], input);

    assert_eq!(ran.status, Some(1));
    assert!(
        ran.err.starts_with("error: record 2: malformed record"),
        "{}",
        ran.err
    );
    for line in [
        "Gra jeszcze trwa: Gracz 2 musi wybrać Cud.",
        "Gra 3",
        "Gracz 1 poddaje grę, więc wygrywa Gracz 2.",
    ] {
        assert!(
            ran.out.lines().any(|own| own == line),
            "{line} in {}",
            ran.out
        );
    }
}

#[test]
fn an_empty_input_is_an_error() {
    let ran = Folder::new().run_with_input(&["replay", "-"], "\n");
    assert_eq!(
        (ran.status, ran.err.trim()),
        (Some(1), "error: the input holds no record")
    );
}

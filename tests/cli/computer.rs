//! `duelbot suggest`, `review`, `arena` and `bench`.

use duelbot::record::Record;
use serde_json::{Value, json};

use crate::folder::Folder;
use crate::replay::record;

fn suggest(records: &[Value]) -> (Option<i32>, Vec<Value>) {
    let input: String = records.iter().map(|r| format!("{r}\n")).collect();
    let args = ["suggest", "--playouts", "30", "--seed", "5", "-"];
    let ran = Folder::new().run_with_input(&args, input);
    let answers = ran.out.lines().map(|l| serde_json::from_str(l).unwrap());
    (ran.status, answers.collect())
}

#[test]
fn a_suggestion_is_a_legal_move_whatever_came_before_it() {
    let (status, alone) = suggest(&[record(20)]);
    assert_eq!(status, Some(0));
    let mut game = record(20).to_string().parse::<Record>().unwrap().game;
    let mv = alone[0]["move"].as_str().unwrap().parse().unwrap();
    assert_eq!(game.play(mv), Ok(()));
    assert!((0.0..=1.0).contains(&alone[0]["win"].as_f64().unwrap()));

    let (status, answers) = suggest(&[record(9), record(usize::MAX), json!({}), record(20)]);
    assert_eq!(status, Some(1));
    assert_eq!(answers[1], json!({ "error": "the game is already over" }));
    assert!(answers[2]["error"].is_string());
    assert_eq!(answers[3], alone[0]);
}

#[test]
fn suggest_takes_one_limit_that_is_not_zero() {
    for limits in [&["--ms", "5", "--playouts", "5"][..], &["--ms", "0"]] {
        let ran = Folder::new().run(&[&["suggest", "-"], limits].concat());
        assert_eq!(ran.status, Some(2), "{ran:?}");
    }
}

#[test]
fn a_review_lists_every_move_and_three_mistakes_of_each_player() {
    for (locale, better) in [("en", "Better: "), ("pl", "Lepiej: ")] {
        let args = ["review", "--playouts", "8", "--locale", locale, "-"];
        let ran = Folder::new().run_with_input(&args, record(20).to_string());

        assert_eq!(ran.status, Some(0), "{ran:?}");
        let bars = ran.out.lines().filter(|line| line.contains("%  "));
        assert_eq!(bars.count(), 20, "{}", ran.out);
        assert_eq!(ran.out.matches(better).count(), 6, "{}", ran.out);
    }
}

#[test]
fn the_arena_reports_a_score_its_interval_and_the_kinds_of_victory() {
    let ran = Folder::new().run(&["arena", "casual", "random", "--games", "4"]);

    let expected = "casual scores 100.0% against random in 4 games (95% interval: 51.0% to 100.0%)";
    assert_eq!(ran.out.lines().next(), Some(expected), "{ran:?}");
    let losses = "random wins 0 by points, 0 by science and 0 by military";
    assert!(ran.out.contains(losses));
    assert!(ran.out.contains("The first seat scores 50.0%"));
    assert!(
        ran.out
            .contains("Elo difference: +inf (95% interval: +7 to")
    );
}

#[test]
fn the_arena_plays_a_rule_set_between_a_weights_file_and_another_program() {
    let weights = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/weights/expansions.bin");
    let players = [
        format!("playouts:4:{weights}"),
        format!(
            "program:{} suggest --playouts 4 -",
            env!("CARGO_BIN_EXE_duelbot")
        ),
    ];
    let arena = |rules| Folder::new().run(&["arena", &players[0], &players[1], "--games=2", rules]);

    let ran = arena("--rules=agora");
    assert_eq!(ran.out.matches("in the senate").count(), 2, "{ran:?}");
    let ran = arena("--rules=base");
    assert!(
        ran.err.contains("does not play the rule set base"),
        "{ran:?}"
    );
}

#[test]
fn the_arena_names_what_is_wrong_with_its_arguments() {
    for (args, cause) in [
        (["casual", "genius", "--games=2"], "expected beginner"),
        (["ms:0", "random", "--games=2"], "not a number from 1"),
        (
            ["ms:1:missing", "random", "--games=2"],
            "cannot read the weights in missing",
        ),
        (
            ["program:./missing", "random", "--games=2"],
            "cannot start ./missing",
        ),
        (["casual", "random", "--rules=leaders"], "expected base"),
        (["casual", "random", "--games=3"], "even number"),
    ] {
        let ran = Folder::new().run(&[&["arena"], &args[..]].concat());
        assert!(ran.err.contains(cause), "{ran:?}");
    }
}

#[test]
fn bench_prints_both_speeds() {
    let out = Folder::new().run(&["bench", "--ms", "1"]).out;

    let units = out.lines().map(|line| line.split_once(' ').unwrap().1);
    let expected = ["random games a second", "simulations a second"];
    assert_eq!(units.collect::<Vec<_>>(), expected);
}

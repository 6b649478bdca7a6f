//! The subcommands, given a record of format 2.

use duelbot::record::Record;
use duelbot::rules::{Deal, Game};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::folder::Folder;

fn record(seed: u64, moves: usize) -> String {
    let rules = "pantheon+agora+promos".parse().unwrap();
    let mut game = Game::new(Deal::shuffled_for(rules, seed));
    for ply in 0..moves {
        let legal = game.view(game.table().seat()).legal_actions();
        if let Some(&action) = legal.iter().cycle().nth(ply * ply % 23) {
            game.act(action).unwrap();
        }
    }
    Record::new(game).to_string()
}

#[test]
fn replay_adds_the_expansions_keys_to_each_step() {
    let ran = Folder::new().run_with_input(&["replay", "--json", "-"], record(1, 1));
    let mut answer: Value = serde_json::from_str(&ran.out).unwrap();
    answer["steps"][0]["legal"].take();

    let expected = json!({
        "seat": 0, "coins": [7, 7], "pawn": 0, "symbols": [0, 0], "astarte": 0, "minerva": null,
        "offerings": [[], []], "cubes": vec![[0; 6]; 2], "legal": null,
    });
    assert_eq!(answer, json!({"steps": [expected], "result": null}));
}

#[test]
fn replay_tells_whole_games_in_both_languages() {
    let records = Vec::from_iter((0..12).map(|seed| record(seed, 400))).join("\n");
    for (locale, sentence) in [
        ("en", "triggers the conspiracy"),
        ("pl", "uruchamia spisek"),
    ] {
        let ran = Folder::new().run_with_input(&["replay", "--locale", locale, "-"], &records);

        assert_eq!(ran.status, Some(0), "{}", ran.err);
        assert!(ran.out.contains(sentence));
        assert!(
            !ran.out.lines().any(|line| line.ends_with(". ")),
            "a move has no sentence"
        );
    }
}

#[test]
fn verify_covers_the_expansions_decks() {
    let text = record(1, 0);
    let (_, rest) = text.split_once("\"deal\":").unwrap();
    let (deal, _) = rest.split_once(",\"moves\"").unwrap();
    let mut sealed: Value = serde_json::from_str(&text).unwrap();
    sealed["salt"] = json!("00ff");
    sealed["commitment"] = json!(hex::encode(Sha256::digest(format!("00ff:{deal}"))));
    let verify = |json: &Value| Folder::new().run_with_input(&["verify", "-"], json.to_string());
    assert_eq!(verify(&sealed).status, Some(0));

    sealed["deal"]["conspiracies"]
        .as_array_mut()
        .unwrap()
        .swap(14, 15);
    assert!(verify(&sealed).err.contains("does not match"));
}

#[test]
fn suggest_and_review_handle_every_expansion() {
    let record = record(1, 20);
    let run = |name| Folder::new().run_with_input(&[name, "--playouts", "8", "-"], &record);

    let answer: Value = serde_json::from_str(&run("suggest").out).unwrap();
    let action = answer["move"].as_str().unwrap().parse().unwrap();
    assert_eq!(record.parse::<Record>().unwrap().game.act(action), Ok(()));
    let review = run("review");
    let bars = review.out.lines().filter(|line| line.contains("%  "));
    assert_eq!(bars.count(), 20, "{review:?}");
}

#[cfg(feature = "bot")]
#[test]
fn render_draws_a_game_with_expansions() {
    let draw = |moves| {
        let folder = Folder::new();
        let ran = folder.run_with_input(&["render", "--out", "board.png", "-"], record(1, moves));
        assert_eq!((ran.status, ran.err.as_str()), (Some(0), ""));
        std::fs::read(folder.path("board.png")).unwrap()
    };
    let (middle, end) = (draw(60), draw(400));
    assert!(middle.starts_with(b"\x89PNG") && middle != end);
}

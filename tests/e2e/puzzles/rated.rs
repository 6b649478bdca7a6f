//! Rated puzzles, and solving a puzzle move by move.

use duelbot::rules::{Action, Move};

use super::solver::{Shipped, id_on};
use crate::support::{Person, Seen, World};

async fn rated(person: &Person) -> Seen {
    person.type_("puzzle", &[("kind", &"Rated puzzles")]).await
}

#[tokio::test]
async fn only_the_first_try_is_rated_and_a_puzzle_cannot_be_skipped_before_it() {
    let world = World::new().await;
    let [alice, _] = world.players();
    let panel = rated(&alice).await;
    assert!(!panel.offers("Next puzzle"));
    assert_eq!(id_on(&rated(&alice).await), id_on(&panel));

    let missed = alice.miss(&panel).await;
    missed.assert_says("Try again").assert_says("?** (−");
    let solved = world.solve(&alice, &missed).await;
    assert!(!solved.says("first try") && !solved.says("?** ("));

    let next = alice.tap(&solved, "Next puzzle").await;
    let rating = |panel| Shipped::on(panel).keys["rating"].as_u64();
    assert!(rating(&next) < rating(&panel));
    world.solve(&alice, &next).await.assert_says("?** (+");

    let given_up = alice.tap(&rated(&alice).await, "Show the solution").await;
    given_up.assert_says("The solution").assert_says("?** (−");
}

#[tokio::test]
async fn a_forced_win_is_played_against_a_defence_and_an_old_panel_makes_no_move() {
    let world = World::new().await;
    let [alice, _] = world.players();
    let puzzle = Shipped::find(|keys| {
        let begins_with_a_card = keys["solution"][0].as_str().unwrap().starts_with("build");
        keys["turns"] == 2 && keys["rule_set"] == "base" && begins_with_a_card
    });
    let id = puzzle.keys["id"].as_i64().unwrap();
    let board = world.set_puzzle(&alice, id).await;
    board.assert_says("within 2 turns");
    assert!(!board.says("Theme"));

    let Action::Public(Move::Build(card)) = puzzle.first_move() else {
        unreachable!()
    };
    let open_card = format!("hand:puzzle.{id}:card:{card}");
    let card_panel = alice.tap(&board, &open_card).await;
    let build = format!("play:puzzle.{id}:{}:build {card}", puzzle.ply());
    let going_on = alice.tap(&card_panel, &build).await;
    going_on.assert_says("Right.").assert_says("Finish the win");

    let again = alice.tap(&card_panel, &build).await;
    assert!(
        !again.says("Right.") && !again.says("Try again"),
        "{again:?}"
    );
    assert_eq!(
        world.count_rows("puzzle_attempts WHERE has_missed").await,
        0
    );
}

#[tokio::test]
async fn a_puzzle_with_both_expansions_works_in_polish_by_text_in_a_direct_message() {
    let world = World::new().await;
    let alice = world.players()[0].in_direct_messages();
    alice.speak("pl");
    alice.type_("preferences", &[("text_board", &true)]).await;
    let options = [("expansions", &"Pantheon and Agora" as _)];
    let panel = alice.type_("puzzle", &options).await;
    assert!(!panel.assert_says("Zadanie rankingowe").has_picture());
    assert_eq!(Shipped::on(&panel).keys["rule_set"], "pantheon+agora");

    let missed = alice.miss(&panel).await;
    missed.assert_says("Spróbuj jeszcze raz");
    let shown = alice.tap(&missed, "Pokaż rozwiązanie").await;
    assert!(!shown.assert_says("Temat:").has_picture());
    let next = alice.tap(&shown, "Następne zadanie").await;
    assert_eq!(Shipped::on(&next).keys["rule_set"], "pantheon+agora");
}

#[tokio::test]
async fn someone_who_has_seen_every_puzzle_still_gets_one() {
    let world = World::new().await;
    let [alice, _] = world.players();
    alice.type_("puzzle", &[]).await;
    let lines = include_str!("../../../assets/puzzles.jsonl").lines();
    let rows = lines.map(|line| {
        let id = &serde_json::from_str::<serde_json::Value>(line).unwrap()["id"];
        format!("({alice}, {id}, 'rated', '', 'solved', 0, 0, 0)")
    });
    world
        .execute(&format!(
            "INSERT OR REPLACE INTO puzzle_attempts
                 (player, puzzle, kind, moves, state, has_missed, is_at_stake, begun_at)
             VALUES {}",
            Vec::from_iter(rows).join(",")
        ))
        .await;

    assert!(rated(&alice).await.offers("Show the solution"));
    // Whether a new one is found in time depends on the machine. Only a new one is rated.
    let is_fair = "puzzle_attempts WHERE state = 'open' AND is_at_stake = (definition NOT NULL)";
    assert_eq!(world.count_rows(is_fair).await, 1);
}

#[tokio::test]
async fn a_button_of_a_puzzle_that_was_never_set_is_refused() {
    let world = World::new().await;
    let [alice, _] = world.players();
    let refusal = alice.tap_id("puzzle:solution:7").await;
    refusal.assert_private("no longer there");
}

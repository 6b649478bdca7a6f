//! Puzzles from a player's own games.

use super::solver::{Shipped, id_on};
use crate::support::{Person, Seen, World};

async fn own_mistake(person: &Person) -> Seen {
    person.type_("puzzle", &[("kind", &"My mistakes")]).await
}

/// Turns a finished game into a reviewed one in which the loser overlooked that puzzle's solution.
async fn overlook(world: &World, [winner, loser]: [&Person; 2], puzzle: &Shipped) {
    let game = format!("0x{}", world.beat(winner, loser, &[]).await.0.id);
    world.settle().await;
    let mut moves = puzzle.keys["moves"].as_array().unwrap().clone();
    moves.push(puzzle.wrong_move().to_string().into());
    let (moves, deal) = (serde_json::Value::from(moves), &puzzle.keys["deal"]);
    let (ply, best) = (puzzle.ply(), puzzle.first_move());
    let seat = puzzle.game.table().seat() as u8;
    world
        .execute(&format!(
            "UPDATE deals SET deal = '{deal}';
             UPDATE seats SET player = iif(seat = {seat}, {loser}, {winner});
             DELETE FROM moves;
             INSERT INTO moves SELECT {game}, key, value, 0, 1 FROM json_each('{moves}');
             INSERT INTO reviewed_moves
             VALUES ({game}, {ply}, {seat}, '{best}', 1.0, 0.2, 0, 0, '', '')"
        ))
        .await;
}

#[tokio::test]
async fn a_mistake_comes_back_until_it_is_solved_at_the_first_try() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    let puzzle = Shipped::find(|keys| {
        keys["turns"] == 1 && keys["rule_set"] == "base" && keys["other_chance"].as_u64() < Some(30)
    });
    overlook(&world, [&alice, &bartek], &puzzle).await;
    own_mistake(&alice).await.assert_private("no mistake left");

    let (ply, best) = (puzzle.ply(), puzzle.first_move());
    let panel = own_mistake(&bartek).await;
    panel.assert_private("From your own game");
    let missed = bartek.try_move(&panel, ply, puzzle.wrong_move()).await;
    let solved = bartek.try_move(&missed, ply, best).await;
    solved.assert_says("It will come back");
    solved.assert_says("In the game you chose to");

    let again = bartek.tap(&solved, "Next mistake").await;
    assert_eq!(id_on(&again), id_on(&panel));
    let solved = bartek.try_move(&again, ply, best).await;
    assert!(!solved.assert_says("first try").says("come back"));
    own_mistake(&bartek).await.assert_private("no mistake left");

    bartek.be_forgotten().await;
    for table in ["puzzle_attempts", "examined_mistakes"] {
        assert_eq!(world.count_rows(table).await, 0, "{table}");
    }
}

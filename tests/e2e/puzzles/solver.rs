//! Someone who looks a puzzle's solution up, and taps it or a wrong move.

use duelbot::record::Record;
use duelbot::rules::{Action, Game};
use serde_json::Value;

use crate::support::{Person, Seen, World};

/// A line of the shipped collection.
pub struct Shipped {
    pub keys: Value,
    pub game: Game,
}

impl Shipped {
    pub fn find(fits: impl Fn(&Value) -> bool) -> Shipped {
        let mut lines = include_str!("../../../assets/puzzles.jsonl").lines();
        let found = lines.find_map(|line| {
            let keys = Some(serde_json::from_str(line).unwrap()).filter(&fits)?;
            let game = line.parse::<Record>().unwrap().game;
            Some(Shipped { keys, game })
        });
        found.expect("such a puzzle ships")
    }

    pub fn on(panel: &Seen) -> Shipped {
        let id = id_on(panel);
        Shipped::find(|keys| keys["id"] == id)
    }

    pub fn first_move(&self) -> Action {
        self.keys["solution"][0].as_str().unwrap().parse().unwrap()
    }

    pub fn wrong_move(&self) -> Action {
        let solution = self.keys["solution"].as_array().unwrap();
        let mut legal = self.game.view(self.game.table().seat()).legal_actions();
        legal.retain(|action| !solution.contains(&action.to_string().into()));
        legal[0]
    }

    pub fn ply(&self) -> usize {
        self.game.steps().len()
    }
}

pub fn id_on(panel: &Seen) -> i64 {
    let button = panel.control("puzzle:solution:").custom_id.as_ref();
    let (_, id) = button.unwrap().rsplit_once(':').unwrap();
    id.parse().unwrap()
}

impl Person {
    /// Taps the button that makes a move, without opening the card's panel on which it is.
    pub async fn try_move(&self, panel: &Seen, ply: usize, action: Action) -> Seen {
        let button = format!("play:puzzle.{}:{ply}:{action}", id_on(panel));
        self.tap_id(&button).await
    }

    pub async fn miss(&self, panel: &Seen) -> Seen {
        let puzzle = Shipped::on(panel);
        self.try_move(panel, puzzle.ply(), puzzle.wrong_move())
            .await
    }
}

impl World {
    /// Gives someone an attempt at that puzzle, and returns its board.
    pub async fn set_puzzle(&self, person: &Person, id: i64) -> Seen {
        person.type_("puzzle", &[]).await;
        self.execute(&format!(
            "INSERT OR REPLACE INTO puzzle_attempts
                 (player, puzzle, kind, moves, state, has_missed, is_at_stake, begun_at)
             VALUES ({person}, {id}, 'rated', '', 'open', 0, 0, 0)"
        ))
        .await;
        let button = format!("hand:puzzle.{id}:board");
        person.tap_id(&button).await
    }

    /// Plays the whole solution, which the spectator has been shown, and returns the last panel.
    pub async fn solve(&self, solver: &Person, panel: &Seen) -> Seen {
        let (id, spectator) = (id_on(panel), self.spectator());
        let board = self.set_puzzle(&spectator, id).await;
        spectator.tap(&board, "Show the solution").await;
        let query = "SELECT moves FROM puzzle_attempts WHERE puzzle = ? AND player = ?";
        let query = sqlx::query_scalar(query).bind(id);
        let line: String = (query.bind(spectator.id.to_string()))
            .fetch_one(&mut self.connect_to_database().await)
            .await
            .unwrap();

        let (mut game, mut panel) = (Shipped::on(panel).game, panel.clone());
        let seat = game.table().seat();
        for action in line.lines().map(|text| text.parse().unwrap()) {
            if game.table().seat() == seat {
                panel = solver.try_move(&panel, game.steps().len(), action).await;
            }
            game.act(action).unwrap();
        }
        panel.assert_says("Solved");
        panel
    }

    pub async fn count_rows(&self, table: &str) -> i64 {
        let query = sqlx::AssertSqlSafe(format!("SELECT count(*) FROM {table}"));
        let mut database = self.connect_to_database().await;
        let count = sqlx::query_scalar(query).fetch_one(&mut database);
        count.await.unwrap()
    }
}

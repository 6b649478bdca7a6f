//! The trie of counts against plain sorting, and its cost against the number of players.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sqlx::Connection as _;

use super::*;
use crate::ids::LadderId;
use crate::store::seasons;

const NOW: Time = Time(1_800_000_000);

async fn empty_leaderboard() -> (Connection, Ranking) {
    let mut db = Connection::connect("sqlite::memory:").await.unwrap();
    sqlx::migrate!().run(&mut db).await.unwrap();
    let season = seasons::begin(&mut db, LadderId(1), NOW).await.unwrap();
    (db, Ranking::new(&season, Metric::Wins, NOW))
}

/// Gives the players from 1 on these scores, and returns their keys in order.
async fn fill(db: &mut Connection, scores: impl Iterator<Item = i64>) -> Vec<SortKey> {
    let keys = (1..).zip(scores).map(|(id, score)| SortKey::new(score, id));
    let mut keys = Vec::from_iter(keys);
    let fill = sqlx::query(
        "CREATE TEMP TABLE new AS SELECT key + 1 AS id, value FROM json_each(?);
         INSERT INTO players (id) SELECT id FROM new;
         INSERT INTO members SELECT id, 1, 'someone' FROM new;
         INSERT INTO standings SELECT id, id, 1, '{}', NULL FROM new;
         INSERT INTO ranks SELECT id, 'wins', 1, value FROM new",
    );
    let values = Json(Vec::from_iter(keys.iter().map(|key| key.0)));
    fill.bind(values).execute(db).await.unwrap();
    keys.sort();
    keys
}

/// Half of the players are level; the others are spread like ratings, in both tiers.
fn scores(players: usize) -> impl Iterator<Item = i64> {
    let mut dice = ChaCha8Rng::seed_from_u64(1);
    (0..players).map(move |_| match dice.random_range(0..4) {
        0 => dice.random_range(1000..2000),
        1 => dice.random_range(1000..2000) + (1 << 16),
        _ => 1,
    })
}

#[tokio::test]
async fn positions_agree_with_sorting_also_after_rows_have_left() {
    let (mut db, ranking) = empty_leaderboard().await;
    let mut keys = fill(&mut db, scores(2000)).await;
    let leave = sqlx::query("DELETE FROM standings WHERE id % 3 = 0");
    leave.execute(&mut db).await.unwrap();
    keys.retain(|key| !(key.0 as u32).is_multiple_of(3));

    assert_eq!(ranking.size(&mut db).await.unwrap() as usize, keys.len());
    for position in (0..keys.len() + 300).step_by(7) {
        let rows = ranking.rows(&mut db, position as u32, 3).await.unwrap();
        let expected = keys.iter().skip(position).take(3).copied();
        assert!(
            rows.iter().map(|row| row.sort_key).eq(expected),
            "{position}"
        );
        if let Some(&key) = keys.get(position) {
            let before = ranking.count_before(&mut db, key).await.unwrap();
            assert_eq!(before as usize, position);
        }
    }

    let leave = sqlx::query("DELETE FROM standings");
    leave.execute(&mut db).await.unwrap();
    let counts = sqlx::query("SELECT * FROM rank_counts");
    assert!(counts.fetch_all(&mut db).await.unwrap().is_empty());
}

/// The instructions that SQLite runs for the size, a player's position and their page, on average.
async fn instructions(players: usize) -> u64 {
    const ASKERS: i64 = 200;
    let (mut db, ranking) = empty_leaderboard().await;
    fill(&mut db, scores(players)).await;
    let count = Arc::new(AtomicU64::new(0));
    let counter = Arc::clone(&count);
    let step = move || counter.fetch_add(1, Ordering::Relaxed) < u64::MAX;
    db.lock_handle()
        .await
        .unwrap()
        .set_progress_handler(1, step);

    for asker in 1..=ASKERS {
        let player = PlayerId(asker * players as i64 / ASKERS);
        ranking.size(&mut db).await.unwrap();
        let own = ranking.row_of(&mut db, player).await.unwrap().unwrap();
        let position = ranking.count_before(&mut db, own.sort_key).await.unwrap();
        ranking.rows(&mut db, position, 10).await.unwrap();
    }
    count.load(Ordering::Relaxed) / ASKERS as u64
}

#[tokio::test]
async fn ten_times_the_players_take_less_than_twice_the_work() {
    let (few, many) = (instructions(1000).await, instructions(10_000).await);
    println!("{few} instructions with 1,000 players, {many} with 10,000");
    assert!(many < 2 * few, "{few} and {many}");
}

//! Reaches into the bot's database, to wait for it to fall idle or to do it harm.

use std::sync::atomic::Ordering;
use std::time::Duration;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{Connection, SqliteConnection};
use tokio::time::{Instant, sleep};

use super::World;
use super::waiting::PATIENCE;

impl World {
    /// The bot's present time, in Unix seconds.
    pub fn now(&self) -> i64 {
        chrono::Utc::now().timestamp() + self.seconds_ahead().load(Ordering::SeqCst)
    }

    pub async fn connect_to_database(&self) -> SqliteConnection {
        let options = SqliteConnectOptions::new().filename(self.database());
        SqliteConnection::connect_with(&options).await.unwrap()
    }

    /// Asserts that a host who copied only the database's main file would lose nothing.
    pub fn assert_database_is_one_file(&self) {
        let unmerged = std::fs::read(self.database().with_extension("db-wal"));
        assert!(unmerged.unwrap_or_default().is_empty());
    }

    pub async fn execute(&self, sql: &str) {
        let mut database = self.connect_to_database().await;
        let sql = sqlx::raw_sql(sqlx::AssertSqlSafe(sql));
        sql.execute(&mut database).await.unwrap();
        database.close().await.unwrap();
    }

    /// Waits until nothing is due and nothing is left to send, after which a test can say that
    /// something did not happen. It waits for a post that is being retried, but not for one that
    /// is planned for minutes later.
    pub async fn settle(&self) {
        self.until_none(
            "SELECT (SELECT count(*) FROM games WHERE due_at <= ?1)
                  + (SELECT count(*) FROM invitations WHERE due_at <= ?1)
                  + (SELECT count(*) FROM seeks WHERE due_at <= ?1)
                  + (SELECT count(*) FROM leagues WHERE due_at <= ?1)
                  + (SELECT count(*) FROM outbox WHERE due_at <= ?1 + 45)",
        )
        .await;
    }

    /// Moves the clock on, with the bot idle before and after.
    pub async fn wait_hours(&self, hours: u64) {
        self.settle().await;
        self.pass_hours(hours);
        self.settle().await;
    }

    /// Makes a running clock run out at that time, for a bot whose own clock cannot be moved.
    pub async fn set_deadline(&self, game: &str, deadline: i64) {
        let now = self.now();
        self.execute(&format!(
            "UPDATE games SET due_at = {deadline}, timer = json_set(
                 json_remove(timer, '$.told_deadline'),
                 '$.countdown.ends', {deadline}, '$.countdown.counted_to', {now})
             WHERE id = 0x{game}"
        ))
        .await;
    }

    /// Waits for the scheduler's first pass, which comes once every shard is connected.
    pub async fn until_heartbeat(&self) {
        self.until_none("SELECT 1 - count(*) FROM heartbeat WHERE ?1")
            .await;
    }

    /// Waits until some post has been set aside.
    pub async fn until_parked(&self) {
        self.until_none("SELECT count(*) = 0 FROM outbox WHERE parked AND ?1")
            .await;
    }

    pub async fn until_none_is_parked(&self) {
        self.until_none("SELECT count(*) FROM outbox WHERE parked AND ?1")
            .await;
    }

    /// Waits until the bot owes that game no board, or has set it aside.
    pub async fn until_board_is_sent(&self, game: &str) {
        self.until_none(&format!(
            "SELECT count(*) FROM outbox
             WHERE kind = 'board' AND subject = 0x{game} AND due_at IS NOT NULL AND ?1"
        ))
        .await;
    }

    /// Waits until a query, which is given the bot's time, counts nothing.
    pub async fn until_none(&self, count: &str) {
        let (mut database, deadline) =
            (self.connect_to_database().await, Instant::now() + PATIENCE);
        loop {
            let left = sqlx::query_scalar::<_, i64>(sqlx::AssertSqlSafe(count)).bind(self.now());
            if left.fetch_one(&mut database).await.unwrap() == 0 {
                break;
            }
            assert!(
                Instant::now() < deadline,
                "waited in vain for none of {count}"
            );
            sleep(Duration::from_millis(10)).await;
        }
        // Dropped, it would close some time later, perhaps after the bot has.
        database.close().await.unwrap();
    }
}

//! Times pairing from a queue of 10,000, beside the same from a queue of 1,000.

mod comparison;

use std::cell::Cell;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use duelbot::internal::Clock;
use duelbot::internal::service::game::BoardLocation;
use duelbot::internal::service::queue::{self, Status, Terms};
use duelbot::internal::service::{Caller, ChannelId, Database, GuildId, Service};
use tempfile::TempDir;

use self::comparison::{caller, compare, print_heading, timed};

const SAMPLES: usize = 300;

/// Each takes the first and last id of the players to add. They all wait on the default terms, with
/// ratings from 1000 to 2000, and each has blocked someone.
const ADD_SEEKERS: [&str; 4] = [
    "WITH RECURSIVE ids (id) AS (SELECT ?1 UNION ALL SELECT id + 1 FROM ids WHERE id < ?2)
     INSERT INTO players (id, locale) SELECT id, 'en-US' FROM ids",
    "INSERT INTO members (player, guild, name)
     SELECT id, 0, 'Seeker ' || id FROM players WHERE id BETWEEN ?1 AND ?2",
    "INSERT INTO blocks (blocker, blocked_hash)
     SELECT id, id + 1 FROM players WHERE id BETWEEN ?1 AND ?2",
    "INSERT INTO seeks (player, player_hash, guild, channel, venue, pace, rated, rating, made_at,
         expires_at, state, changed_at, due_at)
     SELECT id, id, 0, id, 'channel', 48 * 3600, 1, 1000 + id * 7919 % 1001, unixepoch() - 7200,
         unixepoch() + 86400, 'waiting', unixepoch() - 7200, unixepoch() + 86400
     FROM players WHERE id BETWEEN ?1 AND ?2",
];

struct Queue {
    database: Database,
    service: Service,
    last_player: Cell<i64>,
    _folder: TempDir,
}

#[tokio::main]
async fn main() -> Result<()> {
    let queues = [Queue::of(1_000).await?, Queue::of(10_000).await?];
    print_heading();
    compare("paired on joining", SAMPLES, &queues, async |queue, _| {
        queue.pair_a_newcomer().await
    })
    .await?;
    compare(
        "paired after waiting",
        SAMPLES,
        &queues,
        async |queue, _| queue.pair_a_seeker().await,
    )
    .await?;
    compare(
        "not paired, shown the list",
        SAMPLES,
        &queues,
        async |queue, _| queue.list_for_a_newcomer().await,
    )
    .await
}

/// Each measurement leaves the queue as long as it was.
impl Queue {
    async fn of(seekers: i64) -> Result<Queue> {
        let folder = TempDir::new()?;
        let database = Database::open(&folder.path().join("duelbot.db")).await?;
        let queue = Queue {
            service: Service::new(database.clone(), Clock::system(), None),
            database,
            last_player: Cell::new(0),
            _folder: folder,
        };
        queue.add_seekers(seekers).await?;
        Ok(queue)
    }

    async fn pair_a_newcomer(&self) -> Result<Duration> {
        let (_, status, took) = self.join(Terms::default()).await?;
        ensure!(matches!(status, Status::Playing(_)), "nobody was paired");
        self.add_seekers(1).await?;
        Ok(took)
    }

    /// Times the scheduler's pass in which one seeker searches again, and is paired.
    async fn pair_a_seeker(&self) -> Result<Duration> {
        let seeker = self.last_player.get();
        let mut tx = self.database.write().await?;
        let make_due = sqlx::query("UPDATE seeks SET due_at = 0 WHERE player = ?").bind(seeker);
        make_due.execute(&mut *tx).await?;
        tx.commit().await?;

        let took = timed(queue::handle_due_seeks(&self.service)).await?;
        let status = queue::status(&self.service, &caller(GuildId::NONE, seeker)).await?;
        ensure!(matches!(status, Status::Playing(_)), "nobody was paired");
        self.add_seekers(2).await?;
        Ok(took)
    }

    async fn list_for_a_newcomer(&self) -> Result<Duration> {
        let unwanted = Terms {
            rated: false,
            ..Terms::default()
        };
        let (newcomer, status, took) = self.join(unwanted).await?;
        let Status::Waiting {
            own,
            has_more: true,
            ..
        } = status
        else {
            bail!("the newcomer was not shown a full list");
        };
        queue::cancel(&self.service, &newcomer, own.id).await?;
        Ok(took)
    }

    async fn join(&self, terms: Terms) -> Result<(Caller, Status, Duration)> {
        self.last_player.update(|last| last + 1);
        let player = self.last_player.get();
        let newcomer = caller(GuildId::NONE, player);
        let board = BoardLocation::direct_message(ChannelId(player));
        let start = Instant::now();
        let status = queue::join(&self.service, &newcomer, terms, board).await?;
        Ok((newcomer, status, start.elapsed()))
    }

    async fn add_seekers(&self, count: i64) -> Result<()> {
        let first = self.last_player.get() + 1;
        self.last_player.update(|last| last + count);
        let mut tx = self.database.write().await?;
        for statement in ADD_SEEKERS {
            let query = sqlx::query(statement)
                .bind(first)
                .bind(self.last_player.get());
            query.execute(&mut *tx).await?;
        }
        Ok(tx.commit().await?)
    }
}

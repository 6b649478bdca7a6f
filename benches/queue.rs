//! Times pairing from a queue of 10,000, beside the same from a queue of 1,000.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use duelbot::internal::Clock;
use duelbot::internal::service::game::BoardLocation;
use duelbot::internal::service::queue::{self, Status, Terms};
use duelbot::internal::service::{
    Caller, ChannelId, Database, GuildId, Location, LocationKind, PlayerId, Service, User,
};
use tempfile::TempDir;

const SIZES: [i64; 2] = [1_000, 10_000];
const SAMPLES: i64 = 300;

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
    last_player: i64,
}

#[tokio::main]
async fn main() -> Result<()> {
    let folder = TempDir::new()?;
    let mut queues = Vec::new();
    for size in SIZES {
        let database = Database::open(&folder.path().join(format!("{size}.db"))).await?;
        let mut queue = Queue {
            service: Service::new(database.clone(), Clock::system(), None),
            database,
            last_player: 0,
        };
        queue.add_seekers(size).await?;
        queues.push(queue);
    }

    // The samples are taken from both queues in turn, so that a busy machine slows both alike.
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..SAMPLES {
        for (queue, times) in queues.iter_mut().zip(&mut times) {
            times.push(queue.pair_a_newcomer().await?);
            queue.add_seekers(1).await?;
        }
    }
    let [small, large] = times.map(|mut times| {
        times.sort();
        times[times.len() / 2].as_secs_f64() * 1000.0
    });
    println!("median time to join the queue, be paired and start the game");
    println!("{:>6} waiting {small:>7.2} ms", SIZES[0]);
    println!("{:>6} waiting {large:>7.2} ms", SIZES[1]);
    println!("ratio {:.2} (the target is at most 2)", large / small);
    Ok(())
}

impl Queue {
    async fn add_seekers(&mut self, count: i64) -> Result<()> {
        let first = self.last_player + 1;
        self.last_player += count;
        let mut tx = self.database.write().await?;
        for statement in ADD_SEEKERS {
            let query = sqlx::query(statement).bind(first).bind(self.last_player);
            query.execute(&mut *tx).await?;
        }
        Ok(tx.commit().await?)
    }

    async fn pair_a_newcomer(&mut self) -> Result<Duration> {
        self.last_player += 1;
        let (name, channel) = ("Newcomer".to_owned(), ChannelId(self.last_player));
        let caller = Caller {
            user: User {
                id: PlayerId(self.last_player),
                name: name.clone(),
                global_name: name.clone(),
                username: name,
                locale: "en-US".to_owned(),
            },
            location: Location {
                guild: GuildId::NONE,
                channel,
                kind: LocationKind::WithoutThreads,
                may_post: true,
                may_open_threads: false,
            },
        };
        let (board, start) = (BoardLocation::direct_message(channel), Instant::now());
        let status = queue::join(&self.service, &caller, Terms::default(), board).await?;
        let took = start.elapsed();
        ensure!(matches!(status, Status::Playing(_)), "nobody was paired");
        Ok(took)
    }
}

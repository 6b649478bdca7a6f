//! A ladder of all servers with many players. SQL makes their totals, with no games behind them.

use anyhow::{Result, ensure};
use duelbot::internal::Clock;
use duelbot::internal::service::ladder::{Page, common_leaderboard};
use duelbot::internal::service::{Database, GuildId, Metric, Service};
use tempfile::TempDir;

use crate::comparison::caller;

pub struct CommonLadder {
    service: Service,
    players: i64,
    _folder: TempDir,
}

impl CommonLadder {
    pub async fn with_players(players: i64) -> Result<CommonLadder> {
        let folder = TempDir::new()?;
        let database = Database::open(&folder.path().join("duelbot.db")).await?;
        let mut tx = database.write().await?;
        let fill = sqlx::query(include_str!("common_ladder.sql")).bind(players);
        fill.execute(&mut *tx).await?;
        tx.commit().await?;
        Ok(CommonLadder {
            service: Service::new(database, Clock::system(), None),
            players,
            _folder: folder,
        })
    }

    /// Reads a page and the asker's rank, for another asker with each `sample`.
    pub async fn read(&self, sample: usize, metric: Metric, page: Page) -> Result<()> {
        // A large prime stride spreads the askers over the whole ladder.
        let asker = caller(GuildId::NONE, 1 + sample as i64 * 104_729 % self.players);
        let shown = common_leaderboard(&self.service, &asker, metric, page).await?;
        let is_ranked = shown.is_some_and(|it| it.own.is_some() && !it.rows.is_empty());
        ensure!(is_ranked, "the asker is not on the leaderboard");
        Ok(())
    }
}

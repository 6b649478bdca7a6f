//! The threads that the bot has opened, each named after the players of one game.

use super::{Connection, Result};
use crate::ids::{ChannelId, GameId, GuildId, PlayerId};

#[derive(Clone, Copy, Debug, sqlx::FromRow)]
pub struct NamedThread {
    pub thread: ChannelId,
    pub guild: GuildId,
    pub game: GameId,
}

pub async fn insert(db: &mut Connection, thread: ChannelId, game: GameId) -> Result<()> {
    let query = sqlx::query("INSERT OR IGNORE INTO game_threads (thread, game) VALUES (?, ?)");
    query.bind(thread).bind(game).execute(db).await?;
    Ok(())
}

pub async fn named_after(db: &mut Connection, player: PlayerId) -> Result<Vec<NamedThread>> {
    let query = sqlx::query_as(
        "SELECT thread, guild, game FROM seats JOIN game_threads USING (game) WHERE player = ?",
    );
    Ok(query.bind(player).fetch_all(db).await?)
}

/// The game's threads, if one of its players has been forgotten.
pub async fn named_after_forgotten(db: &mut Connection, game: GameId) -> Result<Vec<NamedThread>> {
    let query = sqlx::query_as(
        "SELECT DISTINCT thread, guild, game FROM seats JOIN game_threads USING (game)
         WHERE game = ? AND player < 0",
    );
    Ok(query.bind(game).fetch_all(db).await?)
}

//! The threads that the bot has opened, each named after the players of one game.

use super::{Connection, Result};
use crate::ids::{ChannelId, GameId, GuildId, PlayerId};

#[derive(Clone, Copy, Debug, sqlx::FromRow)]
pub struct NamedThread {
    pub thread: ChannelId,
    pub guild: GuildId,
    pub game: GameId,
}

/// `board_guild` is the thread's server, if it holds one player's board of a game across servers.
pub async fn insert(
    db: &mut Connection,
    thread: ChannelId,
    game: GameId,
    board_guild: Option<GuildId>,
) -> Result<()> {
    let query = sqlx::query(
        "INSERT OR IGNORE INTO game_threads (thread, game, board_guild) VALUES (?, ?, ?)",
    );
    let query = query.bind(thread).bind(game).bind(board_guild);
    query.execute(db).await?;
    Ok(())
}

pub async fn delete_those_of_boards_on(db: &mut Connection, guild: GuildId) -> Result<()> {
    let query = sqlx::query("DELETE FROM game_threads WHERE board_guild = ?");
    query.bind(guild).execute(db).await?;
    Ok(())
}

pub async fn named_after(db: &mut Connection, player: PlayerId) -> Result<Vec<NamedThread>> {
    let query = sqlx::query_as(
        "SELECT thread, coalesce(board_guild, guild) AS guild, game
         FROM seats JOIN game_threads USING (game) WHERE player = ?",
    );
    Ok(query.bind(player).fetch_all(db).await?)
}

/// The game's threads, if one of its players has been forgotten.
pub async fn named_after_forgotten(db: &mut Connection, game: GameId) -> Result<Vec<NamedThread>> {
    let query = sqlx::query_as(
        "SELECT DISTINCT thread, coalesce(board_guild, guild) AS guild, game
         FROM seats JOIN game_threads USING (game) WHERE game = ? AND player < 0",
    );
    Ok(query.bind(game).fetch_all(db).await?)
}

//! The threads that the bot has opened, each named after the players of one game.

use super::{Connection, Result};
use crate::clock::Time;
use crate::ids::{ChannelId, GameId, GuildId, PlayerId};
use crate::rules::Seat;

#[derive(Clone, Copy, Debug, sqlx::FromRow)]
pub struct NamedThread {
    pub thread: ChannelId,
    pub guild: GuildId,
    pub game: GameId,
}

/// `board` is the thread's server and the seat whose board it holds, in a game across servers.
pub async fn insert(
    db: &mut Connection,
    thread: ChannelId,
    game: GameId,
    board: Option<(GuildId, Seat)>,
    now: Time,
) -> Result<()> {
    sqlx::query(
        "INSERT OR IGNORE INTO game_threads (thread, game, board_guild, board_seat, opened_at)
         VALUES (?, ?, ?, ?, ?)",
    )
    .bind(thread)
    .bind(game)
    .bind(board.map(|(guild, _)| guild))
    .bind(board.map(|(_, seat)| seat as u8))
    .bind(now)
    .execute(db)
    .await?;
    Ok(())
}

/// How many threads the bot has opened on a server after `since` for a player's games and boards,
/// or is about to open. League games are left out, as the organiser opens those.
pub async fn count_since(
    db: &mut Connection,
    player: PlayerId,
    guild: GuildId,
    since: Time,
) -> Result<u32> {
    let query = sqlx::query_scalar(
        "WITH own AS (
             SELECT game, seat, guild, ended_at FROM seats
             WHERE player = ?1 AND guild IN (0, ?2) AND (ended_at IS NULL OR ended_at > ?3)
                 AND NOT EXISTS (SELECT 1 FROM pairings WHERE pairings.game = seats.game)
         )
         SELECT (
             SELECT count(*) FROM own JOIN game_threads USING (game)
             WHERE coalesce(board_guild, guild) = ?2 AND coalesce(board_seat, seat) = seat
                 AND opened_at > ?3
         ) + (
             SELECT count(*) FROM own JOIN games ON id = game LEFT JOIN boards USING (game, seat)
             WHERE coalesce(boards.guild, games.guild) = ?2 AND own.ended_at IS NULL
                 AND coalesce(boards.venue, games.venue) = 'awaiting-thread'
         )",
    );
    let query = query.bind(player).bind(guild).bind(since);
    Ok(query.fetch_one(db).await?)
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

/// Whether the channel is a thread that still bears the name of a forgotten player.
pub async fn awaits_renaming(db: &mut Connection, channel: ChannelId) -> Result<bool> {
    let query = sqlx::query_scalar(
        "SELECT EXISTS (
             SELECT 1 FROM game_threads
             JOIN outbox ON kind = 'thread-name' AND subject = game AND scope = thread
             WHERE thread = ?
         )",
    );
    Ok(query.bind(channel).fetch_one(db).await?)
}

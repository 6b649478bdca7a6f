//! Finding games. These return ids, so that one damaged game cannot spoil a list.

use super::{Connection, Result};
use crate::clock::Time;
use crate::ids::{ChannelId, GameId, GuildId, PlayerId};

/// Whether a game or an invitation has this id.
pub async fn is_taken(db: &mut Connection, id: GameId) -> Result<bool> {
    let query = sqlx::query_scalar(
        "SELECT EXISTS (SELECT 1 FROM games WHERE id = ?1)
             OR EXISTS (SELECT 1 FROM invitations WHERE id = ?1)",
    );
    Ok(query.bind(id).fetch_one(db).await?)
}

/// The open game that is played in a channel.
pub async fn open_in(db: &mut Connection, channel: ChannelId) -> Result<Option<GameId>> {
    let query = sqlx::query_scalar(
        "SELECT id FROM games
         WHERE channel = ? AND ended_at IS NULL AND venue != 'awaiting-thread' AND channel != 0",
    );
    Ok(query.bind(channel).fetch_optional(db).await?)
}

pub async fn open_on(db: &mut Connection, guild: GuildId) -> Result<Vec<GameId>> {
    let query = sqlx::query_scalar("SELECT id FROM games WHERE guild = ? AND ended_at IS NULL");
    Ok(query.bind(guild).fetch_all(db).await?)
}

/// The open games in a channel and in its threads.
pub async fn open_under(db: &mut Connection, channel: ChannelId) -> Result<Vec<GameId>> {
    let query = sqlx::query_scalar(
        "SELECT id FROM games
         WHERE channel = ?1 AND ended_at IS NULL AND venue != 'awaiting-thread' AND channel != 0
         UNION ALL SELECT id FROM games WHERE parent = ?1 AND ended_at IS NULL",
    );
    Ok(query.bind(channel).fetch_all(db).await?)
}

/// A player's open games, on one server or everywhere.
pub async fn open_of(
    db: &mut Connection,
    player: PlayerId,
    guild: Option<GuildId>,
) -> Result<Vec<GameId>> {
    let query = sqlx::query_scalar(
        "SELECT game FROM seats INDEXED BY seats_open
         WHERE player = ?1 AND ended_at IS NULL AND (?2 IS NULL OR guild = ?2)",
    );
    Ok(query.bind(player).bind(guild).fetch_all(db).await?)
}

/// The open games in which it is this player's turn, the oldest first.
pub async fn awaiting(db: &mut Connection, player: PlayerId) -> Result<Vec<GameId>> {
    let query = sqlx::query_scalar(
        "SELECT game FROM seats INDEXED BY seats_open JOIN games ON games.id = game
         WHERE player = ? AND seats.ended_at IS NULL AND turn = seat ORDER BY game",
    );
    Ok(query.bind(player).fetch_all(db).await?)
}

/// How many games a player has open on a server, other than against the computer.
pub async fn count_against_people(
    db: &mut Connection,
    player: PlayerId,
    guild: GuildId,
) -> Result<usize> {
    let query = sqlx::query_scalar::<_, u32>(
        "SELECT count(*) FROM seats JOIN games ON games.id = seats.game
         WHERE player = ? AND seats.guild = ? AND seats.ended_at IS NULL
             AND computer_level IS NULL",
    );
    Ok(query.bind(player).bind(guild).fetch_one(db).await? as usize)
}

/// The open games whose timer needs attention, longest waiting first, and since when.
pub async fn due(db: &mut Connection, now: Time, limit: u16) -> Result<Vec<(GameId, Time)>> {
    let query =
        sqlx::query_as("SELECT id, due_at FROM games WHERE due_at <= ? ORDER BY due_at LIMIT ?");
    Ok(query.bind(now).bind(limit).fetch_all(db).await?)
}

/// The next games in the order of their ids, which is the order in which they were proposed.
pub async fn after(
    db: &mut Connection,
    last: Option<GameId>,
    open_too: bool,
    limit: u16,
) -> Result<Vec<GameId>> {
    let query = sqlx::query_scalar(
        "SELECT id FROM games WHERE id > coalesce(?, -1) AND (? OR ended_at IS NOT NULL)
         ORDER BY id LIMIT ?",
    );
    Ok(query
        .bind(last)
        .bind(open_too)
        .bind(limit)
        .fetch_all(db)
        .await?)
}

/// The channels that hold the boards of open games, themselves or in their threads.
pub async fn channels_in_use(db: &mut Connection, guild: GuildId) -> Result<Vec<ChannelId>> {
    let query = sqlx::query_scalar(
        "SELECT coalesce(parent, channel) FROM games WHERE guild = ?1 AND ended_at IS NULL
         UNION SELECT coalesce(parent, channel) FROM boards CROSS JOIN seats USING (game, seat)
         WHERE boards.guild = ?1 AND boards.guild != 0 AND ended_at IS NULL",
    );
    Ok(query.bind(guild).fetch_all(db).await?)
}

/// Whether a player has finished at least that many games, anywhere.
pub async fn has_finished(db: &mut Connection, player: PlayerId, games: u32) -> Result<bool> {
    let query = sqlx::query_scalar(
        "SELECT count(*) = ?2
         FROM (SELECT 1 FROM seats WHERE player = ?1 AND ended_at IS NOT NULL LIMIT ?2)",
    );
    Ok(query.bind(player).bind(games).fetch_one(db).await?)
}

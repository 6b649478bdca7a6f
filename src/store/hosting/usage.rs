//! Who uses the bot and how much, for the host to look at. It reads no hidden card.

use crate::clock::{Span, Time};
use crate::ids::{ChannelId, GameId, GuildId, PlayerId};
use crate::store::{Connection, Result};

/// One day in UTC. It counts the servers and players of the games in which anything happened.
#[derive(Clone, Copy, Debug, sqlx::FromRow)]
pub struct Day {
    pub began_at: Time,
    pub servers: i64,
    pub players: i64,
    pub games_started: i64,
    pub games_finished: i64,
    pub moves: i64,
}

/// The last `count` days, the earliest first and today last.
pub async fn days(db: &mut Connection, now: Time, count: u16) -> Result<Vec<Day>> {
    let day = Span::days(1).0;
    let first = (now.0 / day - i64::from(count) + 1) * day;
    let query = sqlx::query_as(
        "WITH RECURSIVE days (began_at) AS (
             SELECT ?1 UNION ALL SELECT began_at + ?3 FROM days WHERE began_at + ?3 <= ?2
         ), events (began_at, game, started, finished, moves) AS (
             SELECT started_at / ?3 * ?3, id, 1, 0, 0 FROM games WHERE started_at >= ?1
             UNION ALL SELECT ended_at / ?3 * ?3, id, 0, 1, 0 FROM games WHERE ended_at >= ?1
             UNION ALL SELECT made_at / ?3 * ?3, game, 0, 0, count(*) FROM moves
             WHERE game IN (SELECT id FROM games WHERE coalesce(ended_at, ?1) >= ?1)
                 AND made_at >= ?1
             GROUP BY 1, 2
         )
         SELECT began_at,
             count(DISTINCT nullif(guild, 0)) AS servers,
             count(DISTINCT nullif(player, 0)) AS players,
             sum(iif(seat = 0, started, 0)) AS games_started,
             sum(iif(seat = 0, finished, 0)) AS games_finished,
             sum(iif(seat = 0, moves, 0)) AS moves
         FROM days LEFT JOIN events USING (began_at) LEFT JOIN seats USING (game)
         GROUP BY began_at ORDER BY began_at",
    );
    Ok(query.bind(first).bind(now).bind(day).fetch_all(db).await?)
}

#[derive(Clone, Copy, Debug, sqlx::FromRow)]
pub struct ServerUsage {
    pub id: GuildId,
    pub players: i64,
    pub open_games: i64,
    pub finished_games: i64,
    pub last_game_at: Time,
    pub removed_at: Option<Time>,
    pub is_banned: bool,
}

/// The servers that have had a game, the busiest first.
pub async fn servers(db: &mut Connection) -> Result<Vec<ServerUsage>> {
    let query = sqlx::query_as(
        "SELECT seats.guild AS id,
             count(DISTINCT player) FILTER (WHERE player > 0) AS players,
             count(DISTINCT game) FILTER (WHERE games.ended_at IS NULL) AS open_games,
             count(DISTINCT game) FILTER (WHERE games.ended_at IS NOT NULL) AS finished_games,
             max(started_at) AS last_game_at,
             (SELECT removed_at FROM removals WHERE guild = seats.guild) AS removed_at,
             seats.guild IN (SELECT id FROM bans WHERE kind = 'server') AS is_banned
         FROM seats JOIN games ON games.id = game WHERE seats.guild != 0
         GROUP BY seats.guild ORDER BY count(*) DESC, seats.guild",
    );
    Ok(query.fetch_all(db).await?)
}

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct PlayerUsage {
    pub id: PlayerId,
    pub open_games: i64,
    pub finished_games: i64,
    pub last_game_at: Time,
    /// Their names on their servers, joined by commas.
    pub names: Option<String>,
}

/// Those who have played, on one server or anywhere, the busiest first.
pub async fn players(db: &mut Connection, guild: Option<GuildId>) -> Result<Vec<PlayerUsage>> {
    let query = sqlx::query_as(
        "SELECT player AS id,
             count(*) - count(games.ended_at) AS open_games,
             count(games.ended_at) AS finished_games,
             max(started_at) AS last_game_at,
             (SELECT group_concat(DISTINCT name) FROM members WHERE player = seats.player) AS names
         FROM seats JOIN games ON games.id = game
         WHERE player > 0 AND seats.guild = coalesce(?, seats.guild)
         GROUP BY player ORDER BY count(*) DESC, player",
    );
    Ok(query.bind(guild).fetch_all(db).await?)
}

/// An open game as the host's list shows it. No JSON is decoded, so a damaged game is listed too.
#[derive(Clone, Copy, Debug, sqlx::FromRow)]
pub struct OpenGame {
    pub id: GameId,
    pub guild: GuildId,
    pub channel: ChannelId,
    pub started_at: Time,
    pub moves: i64,
    pub first: PlayerId,
    pub second: PlayerId,
}

/// The open games, oldest first; only those of a server or a player, if one is given.
pub async fn open_games(
    db: &mut Connection,
    guild: Option<GuildId>,
    player: Option<PlayerId>,
) -> Result<Vec<OpenGame>> {
    let query = sqlx::query_as(
        "SELECT id, games.guild, channel, started_at, ply AS moves,
             one.player AS first, other.player AS second
         FROM games
         JOIN seats AS one ON one.game = id AND one.seat = 0
         JOIN seats AS other ON other.game = id AND other.seat = 1
         WHERE games.ended_at IS NULL
             AND (?1 IS NULL OR ?1 IN (one.guild, other.guild))
             AND (?2 IS NULL OR ?2 IN (one.player, other.player))
         ORDER BY id",
    );
    Ok(query.bind(guild).bind(player).fetch_all(db).await?)
}

/// Whether a game is open, or `None` if there is no such game. It works on a damaged one too.
pub async fn is_game_open(db: &mut Connection, id: GameId) -> Result<Option<bool>> {
    let query = sqlx::query_scalar("SELECT ended_at IS NULL FROM games WHERE id = ?");
    Ok(query.bind(id).fetch_optional(db).await?)
}

pub async fn open_invitations_on(db: &mut Connection, guild: GuildId) -> Result<Vec<GameId>> {
    let query = sqlx::query_scalar("SELECT id FROM invitations WHERE state = 'open' AND guild = ?");
    Ok(query.bind(guild).fetch_all(db).await?)
}

//! Finding finished games, the latest first.

use parse_display::{Display, FromStr};

use super::{Connection, Result};
use crate::ids::{GameId, GuildId, PlayerId};

/// Which of a server's finished games are meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
#[display(style = "kebab-case")]
pub enum HistoryFilter {
    All,
    Voided,
    #[display("{0}")]
    Of(PlayerId),
}

/// Games that ended in the same second are ordered by the ids of their results, which count up. A
/// game's own id would not do, as it is partly random.
pub async fn list(
    db: &mut Connection,
    guild: GuildId,
    filter: HistoryFilter,
    skip: u32,
    limit: u32,
) -> Result<Vec<GameId>> {
    let query = match filter {
        HistoryFilter::All => sqlx::query_scalar(
            "SELECT id FROM games WHERE guild = ? AND ended_at IS NOT NULL
             ORDER BY ended_at DESC, (SELECT min(id) FROM results WHERE game = games.id) DESC, id
             LIMIT ? OFFSET ?",
        ),
        HistoryFilter::Voided => sqlx::query_scalar(
            "SELECT game FROM voids WHERE guild = ?
             ORDER BY voided_at DESC, game DESC LIMIT ? OFFSET ?",
        ),
        HistoryFilter::Of(player) => sqlx::query_scalar(
            "SELECT game FROM seats WHERE player = ? AND guild = ? AND ended_at IS NOT NULL
             ORDER BY ended_at DESC, (SELECT min(id) FROM results WHERE game = seats.game) DESC, game
             LIMIT ? OFFSET ?",
        )
        .bind(player),
    };
    let query = query.bind(guild).bind(limit).bind(skip);
    Ok(query.fetch_all(db).await?)
}

/// A player's finished games on a server, together with those that they played across servers.
pub async fn list_own(
    db: &mut Connection,
    guild: GuildId,
    player: PlayerId,
    skip: u32,
    limit: u32,
) -> Result<Vec<GameId>> {
    let query = sqlx::query_scalar(
        "SELECT game FROM seats WHERE player = ?1 AND guild IN (?2, 0) AND ended_at IS NOT NULL
             AND (guild = ?2 OR EXISTS (SELECT 1 FROM boards WHERE boards.game = seats.game))
         ORDER BY ended_at DESC, (SELECT min(id) FROM results WHERE game = seats.game) DESC, game
         LIMIT ?3 OFFSET ?4",
    );
    let query = query.bind(player).bind(guild).bind(limit).bind(skip);
    Ok(query.fetch_all(db).await?)
}

/// The last of a player's finished games in which a move was made. With a server, it is one of those
/// that [`list_own`] gives.
pub async fn latest_played(
    db: &mut Connection,
    player: PlayerId,
    guild: Option<GuildId>,
) -> Result<Option<GameId>> {
    let query = sqlx::query_scalar(
        "SELECT game FROM seats WHERE player = ?1 AND ended_at IS NOT NULL
             AND (guild = coalesce(?2, guild)
                 OR EXISTS (SELECT 1 FROM boards WHERE boards.game = seats.game))
             AND EXISTS (SELECT 1 FROM moves WHERE moves.game = seats.game)
         ORDER BY ended_at DESC, (SELECT min(id) FROM results WHERE game = seats.game) DESC, game
         LIMIT 1",
    );
    Ok(query.bind(player).bind(guild).fetch_optional(db).await?)
}

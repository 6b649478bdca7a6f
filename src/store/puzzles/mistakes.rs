//! The mistakes in a player's reviewed games that have yet to be made into puzzles.

use crate::ids::{GameId, PlayerId};
use crate::store::{Connection, Result};

/// The share of the winning chance that a move must give away to count as a mistake.
const LEAST_COST: f64 = 0.1;

#[derive(Clone, Copy, Debug, sqlx::FromRow)]
pub struct Mistake {
    pub game: GameId,
    /// The number of moves made before it.
    pub ply: u16,
}

/// The costliest in the player's latest game that has any. In a game that was played on from
/// another's position, the moves before that were someone else's.
pub async fn next_unexamined(db: &mut Connection, player: PlayerId) -> Result<Option<Mistake>> {
    let query = sqlx::query_as(
        "SELECT game, ply FROM seats JOIN reviewed_moves USING (game, seat)
         WHERE player = ?1 AND best_chance - played_chance >= ?2
             AND ply >= (SELECT coalesce(aids ->> 'replayed_from', 0) FROM games WHERE id = game)
             AND (game, ply) NOT IN (SELECT game, ply FROM examined_mistakes WHERE player = ?1)
         ORDER BY ended_at DESC, game, played_chance - best_chance LIMIT 1",
    );
    let query = query.bind(player).bind(LEAST_COST);
    Ok(query.fetch_optional(db).await?)
}

/// Says whether it was noted, which it is not if the game is no longer that player's.
pub async fn note_examined(
    db: &mut Connection,
    player: PlayerId,
    mistake: Mistake,
) -> Result<bool> {
    let query = sqlx::query(
        "INSERT OR IGNORE INTO examined_mistakes (game, ply, player)
         SELECT game, ?, player FROM seats WHERE game = ? AND player = ?",
    );
    let query = query.bind(mistake.ply).bind(mistake.game).bind(player);
    Ok(query.execute(db).await?.rows_affected() > 0)
}

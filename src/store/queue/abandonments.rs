//! The times at which a player left an opponent from the queue waiting. They are read from the games
//! and seeks, so nothing more is stored about them.

use crate::clock::{Span, Time};
use crate::ids::PlayerId;
use crate::store::moves::DRAFT_PICKS;
use crate::store::{Connection, Result};

/// A player who moved this recently ran out of time while playing, and abandoned nothing.
const RECENT_MOVE: Span = Span::minutes(3);
/// A player who has waited for longer than this may well have stepped away, and so is not blamed for
/// failing to confirm.
const RECENT_SEEK: Span = Span::minutes(3);

/// When the player, since then, let a game from the queue run out of time, resigned one during the
/// draft, or failed to confirm a pairing that they had only just asked for. The oldest comes first.
pub async fn since(db: &mut Connection, player: PlayerId, since: Time) -> Result<Vec<Time>> {
    let query = sqlx::query_scalar(
        "SELECT games.ended_at FROM seats JOIN games ON games.id = seats.game
         WHERE seats.player = ?1 AND seats.guild = 0 AND seats.ended_at > ?2 AND origin = 'queue'
         AND CASE
             WHEN ending = 'resignation' THEN winner != seat AND ?3 > (
                 SELECT count(*) FROM moves WHERE moves.game = games.id AND move LIKE 'pick %')
             WHEN ending IN ('timeout', 'cancelled', 'abandoned') THEN turn = seat
                 AND games.ended_at - ?4 >= coalesce(
                     (SELECT max(made_at) FROM moves WHERE moves.game = games.id), started_at)
         END
         UNION ALL
         SELECT changed_at FROM seeks
         WHERE player = ?1 AND changed_at > ?2 AND state = 'missed' AND changed_at - made_at < ?5
         ORDER BY 1",
    );
    Ok(query
        .bind(player)
        .bind(since)
        .bind(DRAFT_PICKS)
        .bind(RECENT_MOVE)
        .bind(RECENT_SEEK)
        .fetch_all(db)
        .await?)
}

//! Erasing a player from the database.

use super::{Connection, Result};
use crate::ids::{GameId, PlayerId};

/// The statements that erase a player, whose id is `?1`. The player's games must have ended first,
/// and their invitations must be closed.
const ERASURE: &[&str] = &[
    "DELETE FROM standings WHERE player = ?1",
    "DELETE FROM members WHERE player = ?1",
    "DELETE FROM solved_exercises WHERE player = ?1",
    "DELETE FROM champion_roles WHERE player = ?1",
    "DELETE FROM reviewed_moves
     WHERE (game, seat) IN (SELECT game, seat FROM seats WHERE player = ?1)",
    // Blocks against the player stay, as they hold only a hash of the id.
    "DELETE FROM blocks WHERE blocker = ?1",
    "DELETE FROM outbox WHERE kind IN ('queue-confirmation', 'queue-notice')
     AND subject IN (SELECT id FROM seeks WHERE player = ?1)",
    "DELETE FROM seeks WHERE player = ?1",
    "DELETE FROM puzzle_solvers WHERE player = ?1",
    "DELETE FROM puzzle_attempts WHERE player = ?1",
    "DELETE FROM examined_mistakes WHERE player = ?1",
    "DELETE FROM daily_solvers WHERE player = ?1",
    // A reason is free text, and may name those concerned.
    "UPDATE voids SET reason = NULL
     WHERE voided_by = ?1 OR game IN (SELECT game FROM seats WHERE player = ?1)",
    "DELETE FROM void_drafts
     WHERE author = ?1 OR game IN (SELECT game FROM seats WHERE player = ?1)",
    "DELETE FROM outbox WHERE kind IN ('reminder', 'direct-reminder') AND subject = ?1",
    // The channel of a direct message belongs to one person, and so identifies them. The posts
    // in an opponent's direct messages are still to be sent.
    "DELETE FROM outbox
     WHERE kind IN ('opening', 'board', 'old-message', 'access-check') AND guild = 0
         AND subject IN (
             SELECT game FROM seats WHERE player = ?1 AND guild = 0
             UNION ALL SELECT id FROM invitations WHERE ?1 IN (challenger, opponent))
         AND channel NOT IN (
             SELECT channel FROM seats JOIN boards ON boards.game = seats.game
             WHERE player = ?1 AND seats.guild = 0 AND boards.seat != seats.seat)",
    "UPDATE boards SET channel = 0
     WHERE (game, seat) IN (SELECT game, seat FROM seats WHERE player = ?1 AND guild = 0)
         AND guild = 0",
    "UPDATE invitations SET channel = 0 WHERE challenger = ?1 AND guild = 0",
    "UPDATE games SET channel = 0
     WHERE id IN (SELECT game FROM seats WHERE player = ?1 AND guild = 0)",
    // Someone who is invited may have no row in `players`, so this column has no foreign key.
    "UPDATE invitations SET opponent = -1 WHERE opponent = ?1",
    // The row gets a new, negative id, and `ON UPDATE CASCADE` carries it to every reference.
    "UPDATE players SET id = (SELECT min(id) - 1 FROM players), locale = NULL, language = NULL,
         text_board = 0, confirm_moves = 0, reminders = 'off', time_zone = NULL,
         quiet_from = NULL, quiet_until = NULL, shares_name = 0
     WHERE id = ?1",
];

/// The open invitations that a player has made or been sent, on any server.
pub async fn open_invitations(db: &mut Connection, player: PlayerId) -> Result<Vec<GameId>> {
    let query = sqlx::query_scalar(
        "SELECT id FROM invitations WHERE state = 'open' AND ? IN (challenger, opponent)",
    );
    Ok(query.bind(player).fetch_all(db).await?)
}

/// Deletes what belongs to this player alone. Their past games stay, under a player with no name.
pub async fn erase(db: &mut Connection, player: PlayerId) -> Result<()> {
    for &statement in ERASURE {
        let query = sqlx::query(statement).bind(player);
        query.execute(&mut *db).await?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::path::Path;

    use super::*;
    use crate::store::Database;

    /// How many of these ids stand in the file as keys, which take nine bytes for such numbers.
    fn keys_in(file: &Path, ids: &[i64]) -> usize {
        let decode = |bytes: &[u8]| {
            let high = bytes[..8]
                .iter()
                .fold(0, |sum, &byte| sum << 7 | i64::from(byte & 0x7f));
            high << 8 | i64::from(bytes[8])
        };
        let bytes = std::fs::read(file).unwrap();
        let keys = bytes.windows(9).filter(|it| it[0] >= 0x80 && it[7] >= 0x80);
        let keys: HashSet<i64> = keys.map(decode).collect();
        ids.iter().filter(|id| keys.contains(id)).count()
    }

    /// Makes a database from which many have been erased, and returns their ids.
    async fn with_stray_keys(file: &Path) -> Vec<i64> {
        let ids = Vec::from_iter((0..10_000).map(|n| (1 << 60) + n * 1_000_003));
        let forgotten = Vec::from_iter(ids.iter().copied().step_by(11));

        let database = Database::open(file).await.unwrap();
        let mut tx = database.write().await.unwrap();
        let crowd = "INSERT INTO players (id) SELECT value FROM json_each(?)";
        let crowd = sqlx::query(crowd).bind(sqlx::types::Json(&ids));
        crowd.execute(&mut *tx).await.unwrap();
        for &id in &forgotten {
            erase(&mut tx, PlayerId(id)).await.unwrap();
        }
        tx.commit().await.unwrap();
        database.close().await;
        drop(database);
        assert!(keys_in(file, &forgotten) > 0, "zeroing rows is not enough");
        forgotten
    }

    #[tokio::test]
    async fn scrubbing_removes_the_keys_that_outlive_their_rows_in_a_large_table() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("duelbot.db");
        let forgotten = with_stray_keys(&file).await;

        let database = Database::open(&file).await.unwrap();
        assert!(database.scrub().await.unwrap());
        assert_eq!(keys_in(&file, &forgotten), 0);
    }

    #[tokio::test]
    async fn a_file_too_large_to_rewrite_at_once_is_rewritten_at_the_next_start() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("duelbot.db");
        let forgotten = with_stray_keys(&file).await;
        let database = Database::open(&file).await.unwrap();
        let mut tx = database.write().await.unwrap();
        let ballast = "CREATE TABLE ballast AS SELECT zeroblob(65 << 20); DROP TABLE ballast";
        sqlx::raw_sql(ballast).execute(&mut *tx).await.unwrap();
        tx.commit().await.unwrap();
        assert!(database.scrub().await.unwrap());
        database.close().await;
        assert!(file.metadata().unwrap().len() > 65 << 20);

        Database::open(&file).await.unwrap().close().await;
        assert!(file.metadata().unwrap().len() < 1 << 20);
        assert_eq!(keys_in(&file, &forgotten), 0);
    }
}

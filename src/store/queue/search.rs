//! Finds the waiting seeks that a player could be paired with. Each query reads a few rows from an
//! index, so its cost does not grow with the queue.

use super::blocks::player_hash;
use super::seeks::Seek;
use crate::clock::Time;
use crate::store::{Connection, Result};

/// A query for the seeks that wait at the time `?3`, other than those of the player `?1` (whose hash
/// is `?2`) and of anyone with a block between them.
macro_rules! available {
    ($rest:literal) => {
        concat!(
            "SELECT * FROM seeks WHERE state = 'waiting' AND player != ?1 AND +expires_at > ?3
             AND NOT EXISTS (SELECT 1 FROM blocks WHERE blocker = ?1 AND blocked_hash = player_hash)
             AND NOT EXISTS (SELECT 1 FROM blocks WHERE blocker = player AND blocked_hash = ?2) ",
            $rest
        )
    };
}

const NEXT_STRONGER: &str = available!(
    "AND pace IS ?4 AND rated = ?5 AND rule_set = ?6 AND rating >= ?7 ORDER BY rating LIMIT 1"
);
const NEXT_WEAKER: &str = available!(
    "AND pace IS ?4 AND rated = ?5 AND rule_set = ?6 AND rating < ?7 ORDER BY rating DESC LIMIT 1"
);
const LONGEST_WAITING: &str =
    available!("AND pace IS ?4 AND rated = ?5 AND rule_set = ?6 ORDER BY made_at LIMIT 1");
const SOONEST_TO_EXPIRE: &str = available!("AND expires_at > ?3 ORDER BY expires_at LIMIT ?4");

/// Of those who wait on the same terms: the nearest in rating on either side, and the one who has
/// waited longest, who accepts the widest range of ratings.
pub async fn candidates(db: &mut Connection, seek: &Seek, now: Time) -> Result<Vec<Seek>> {
    let mut found = Vec::new();
    for sql in [NEXT_STRONGER, NEXT_WEAKER, LONGEST_WAITING] {
        let query = sqlx::query_as::<_, Seek>(sql)
            .bind(seek.player)
            .bind(player_hash(seek.player))
            .bind(now)
            .bind(seek.terms.pace)
            .bind(seek.terms.rated)
            .bind(seek.terms.rules.to_string())
            .bind(seek.rating);
        found.extend(query.fetch_optional(&mut *db).await?);
    }
    Ok(found)
}

/// Who else is waiting, on any terms. Those who will leave soonest come first.
pub async fn others(db: &mut Connection, seek: &Seek, now: Time, limit: u16) -> Result<Vec<Seek>> {
    let query = sqlx::query_as(SOONEST_TO_EXPIRE)
        .bind(seek.player)
        .bind(player_hash(seek.player))
        .bind(now)
        .bind(limit);
    Ok(query.fetch_all(db).await?)
}

#[cfg(test)]
mod tests {
    use sqlx::{AssertSqlSafe, Row};

    use super::*;
    use crate::store::Database;

    #[tokio::test]
    async fn no_search_scans_or_sorts_the_queue() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("duelbot.db");
        let database = Database::open(&file).await.unwrap();
        let mut tx = database.read().await.unwrap();
        for (sql, index) in [
            (NEXT_STRONGER, "seeks_by_rating"),
            (NEXT_WEAKER, "seeks_by_rating"),
            (LONGEST_WAITING, "seeks_by_age"),
            (SOONEST_TO_EXPIRE, "seeks_by_expiry"),
        ] {
            let explain = sqlx::raw_sql(AssertSqlSafe(format!("EXPLAIN QUERY PLAN {sql}")));
            let steps = explain.fetch_all(&mut *tx).await.unwrap();
            let plan = String::from_iter(steps.iter().map(|step| step.get::<String, _>("detail")));
            assert!(plan.contains(index), "{plan}");
            assert!(!plan.contains("SCAN") && !plan.contains("B-TREE"), "{plan}");
        }
    }
}

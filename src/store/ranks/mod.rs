//! The order of each leaderboard, kept so that a player's rank is found without counting the rows
//! above them.
//!
//! Each row has a sort key of seven bytes: its score, inverted so that the best comes first, and then
//! the id of the player's totals. Triggers count the keys that begin with each prefix, which makes a
//! trie with 256 branches to a node. Counting the rows before a key, or finding the key at a position,
//! reads at most one node on each level.
//!
//! A plain `count(*)` over the index is simpler, but it walks every row above the player. A random
//! player's rank took it 3.8 ms among 100,000 rows and 48 ms among 1,000,000, and took the trie 0.04
//! and 0.05 ms (CPU time, SQLite 3.40 in memory). In return, moving a row costs about 0.1 ms rather
//! than 0.02.

#[cfg(test)]
mod tests;

use sqlx::types::Json;

use super::seasons::{Season, SeasonId};
use super::{Connection, Result};
use crate::clock::Time;
use crate::ids::PlayerId;
use crate::rating::{Metric, Month, Standing};

const ID_BITS: u32 = 32;
const TOP_SCORE: i64 = (1 << 24) - 2;
/// Greater than every real key, and still only seven bytes long.
const END: SortKey = SortKey((TOP_SCORE + 1) << ID_BITS);
/// The levels of the trie from its root, as in the view `rank_shifts`.
const SHIFTS: [u32; 6] = [48, 40, 32, 24, 16, 8];
const BRANCHES: u32 = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, sqlx::Type)]
#[sqlx(transparent)]
pub struct SortKey(i64);

impl SortKey {
    fn new(score: i64, standing: i64) -> SortKey {
        SortKey((TOP_SCORE - score.clamp(0, TOP_SCORE)) << ID_BITS | standing)
    }

    /// The lowest key with the same score.
    pub fn first_of_tie(self) -> SortKey {
        SortKey(self.0 >> ID_BITS << ID_BITS)
    }
}

/// A row of a leaderboard.
#[derive(Clone, Debug, sqlx::FromRow)]
pub struct RankedRow {
    pub sort_key: SortKey,
    /// On the ladder of all servers it is the name stored under guild 0, and so never a nickname.
    pub name: String,
    #[sqlx(json, rename = "totals")]
    pub standing: Standing,
}

/// One leaderboard of one season.
pub struct Ranking {
    season: SeasonId,
    /// What the column `board` holds for it.
    name: String,
}

/// Each month has a leaderboard of its own.
fn stored_name(metric: Metric, Month { year, number }: Month) -> String {
    match metric {
        Metric::Month => format!("{year}-{number:02}"),
        _ => metric.to_string(),
    }
}

/// Stores a player's sort key for every leaderboard, writing only those that have changed.
pub(super) async fn update(
    db: &mut Connection,
    season: SeasonId,
    (id, standing): (i64, &Standing),
    now: Time,
) -> Result<()> {
    let keys = Metric::all().filter_map(|metric| {
        let key = SortKey::new(standing.score(metric, now)?, id);
        Some((stored_name(metric, standing.month), key.0))
    });
    let keys = Json(Vec::from_iter(keys));
    let delete_outdated = sqlx::query(
        "DELETE FROM ranks WHERE standing = ?
         AND (board, sort_key) NOT IN (SELECT value ->> 0, value ->> 1 FROM json_each(?))",
    );
    delete_outdated
        .bind(id)
        .bind(&keys)
        .execute(&mut *db)
        .await?;
    sqlx::query(
        "INSERT INTO ranks (standing, season, board, sort_key)
         SELECT ?, ?, value ->> 0, value ->> 1 FROM json_each(?) WHERE true
         ON CONFLICT DO NOTHING",
    )
    .bind(id)
    .bind(season)
    .bind(&keys)
    .execute(db)
    .await?;
    Ok(())
}

impl Ranking {
    pub fn new(season: &Season, metric: Metric, now: Time) -> Ranking {
        Ranking {
            season: season.id,
            name: stored_name(metric, Month::of(season.as_of(now))),
        }
    }

    pub async fn size(&self, db: &mut Connection) -> Result<u32> {
        self.count_before(db, END).await
    }

    pub async fn count_before(&self, db: &mut Connection, key: SortKey) -> Result<u32> {
        let query = sqlx::query_scalar(
            "SELECT (SELECT coalesce(sum(keys), 0) FROM rank_shifts CROSS JOIN rank_counts
                     WHERE season = ?1 AND board = ?2 AND rank_counts.shift = rank_shifts.shift
                     AND prefix >= (?3 >> rank_shifts.shift) & ~255
                     AND prefix < ?3 >> rank_shifts.shift)
                  + (SELECT count(*) FROM ranks WHERE season = ?1 AND board = ?2
                     AND sort_key >= ?3 & ~255 AND sort_key < ?3)",
        );
        let query = query.bind(self.season).bind(&self.name).bind(key);
        Ok(query.fetch_one(db).await?)
    }

    /// Up to `limit` rows, from the one that has `position` rows before it.
    pub async fn rows(
        &self,
        db: &mut Connection,
        position: u32,
        limit: u32,
    ) -> Result<Vec<RankedRow>> {
        let (from, skip) = self.descend_to(db, position).await?;
        let query = sqlx::query_as(
            "SELECT sort_key, name, totals
             FROM (SELECT sort_key, standing FROM ranks
                   WHERE season = ? AND board = ? AND sort_key >= ?
                   ORDER BY sort_key LIMIT ? OFFSET ?)
             JOIN standings ON standings.id = standing
             JOIN seasons ON seasons.id = standings.season
             JOIN members ON members.player = standings.player
                 AND members.guild = max(seasons.guild, 0)
             ORDER BY sort_key",
        );
        let query = query.bind(self.season).bind(&self.name).bind(from);
        Ok(query.bind(limit).bind(skip).fetch_all(db).await?)
    }

    pub async fn row_of(&self, db: &mut Connection, player: PlayerId) -> Result<Option<RankedRow>> {
        let query = sqlx::query_as(
            "SELECT sort_key, name, totals FROM standings
             JOIN ranks ON ranks.standing = standings.id AND board = ?
             JOIN seasons ON seasons.id = standings.season
             JOIN members ON members.player = standings.player
                 AND members.guild = max(seasons.guild, 0)
             WHERE standings.season = ? AND standings.player = ?",
        );
        let query = query.bind(&self.name).bind(self.season).bind(player);
        Ok(query.fetch_optional(db).await?)
    }

    /// Goes down the trie towards a position. Returns a key, and the few rows left to skip after it.
    async fn descend_to(&self, db: &mut Connection, position: u32) -> Result<(SortKey, u32)> {
        let (mut from, mut skip) = (0_i64, position);
        for shift in SHIFTS {
            if skip < BRANCHES {
                break;
            }
            let query = sqlx::query_scalar(
                "SELECT json_group_array(json_array(prefix, keys)) FROM rank_counts
                 WHERE season = ?1 AND board = ?2 AND shift = ?3 AND prefix BETWEEN ?4 AND ?4 + 255",
            );
            let query = query.bind(self.season).bind(&self.name).bind(shift);
            let Json::<Vec<(i64, u32)>>(mut branches) =
                query.bind(from >> shift).fetch_one(&mut *db).await?;
            branches.sort_unstable();
            for (prefix, keys) in branches {
                if skip < keys {
                    from = prefix << shift;
                    break;
                }
                (from, skip) = ((prefix + 1) << shift, skip - keys);
            }
        }
        Ok((SortKey(from), skip))
    }
}

//! Players who have blocked one another.

use sha2::{Digest, Sha256};

use crate::ids::PlayerId;
use crate::store::{Connection, Result};

/// What is stored in place of a blocked player's id. Stored blocks depend on it never changing.
pub(super) fn player_hash(player: PlayerId) -> i64 {
    let digest = Sha256::digest(format!("blocked:{player}"));
    i64::from_be_bytes(std::array::from_fn(|index| digest[index]))
}

pub async fn add(db: &mut Connection, blocker: PlayerId, blocked: PlayerId) -> Result<()> {
    let query = sqlx::query("INSERT OR IGNORE INTO blocks (blocker, blocked_hash) VALUES (?, ?)");
    let query = query.bind(blocker).bind(player_hash(blocked));
    query.execute(db).await?;
    Ok(())
}

pub async fn remove(db: &mut Connection, blocker: PlayerId, blocked: PlayerId) -> Result<()> {
    let query = sqlx::query("DELETE FROM blocks WHERE blocker = ? AND blocked_hash = ?");
    let query = query.bind(blocker).bind(player_hash(blocked));
    query.execute(db).await?;
    Ok(())
}

pub async fn exists(db: &mut Connection, blocker: PlayerId, blocked: PlayerId) -> Result<bool> {
    let query = sqlx::query_scalar(
        "SELECT EXISTS (SELECT 1 FROM blocks WHERE blocker = ? AND blocked_hash = ?)",
    );
    let query = query.bind(blocker).bind(player_hash(blocked));
    Ok(query.fetch_one(db).await?)
}

/// Whether either of the two has blocked the other.
pub async fn exists_between(db: &mut Connection, one: PlayerId, other: PlayerId) -> Result<bool> {
    Ok(exists(db, one, other).await? || exists(db, other, one).await?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hash_of_an_id_is_what_stored_blocks_hold() {
        assert_eq!(player_hash(PlayerId(42)), -2_448_952_459_153_604_623);
    }
}

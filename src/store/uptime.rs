//! The heartbeat, and the outages that gaps in it reveal.

use super::{Connection, Result};
use crate::clock::{Outage, Time};

pub async fn last_beat(db: &mut Connection) -> Result<Option<Time>> {
    Ok(sqlx::query_scalar("SELECT beat_at FROM heartbeat")
        .fetch_optional(db)
        .await?)
}

pub async fn beat(db: &mut Connection, real_now: Time) -> Result<()> {
    let query = sqlx::query("INSERT OR REPLACE INTO heartbeat (id, beat_at) VALUES (1, ?)");
    query.bind(real_now).execute(db).await?;
    Ok(())
}

pub async fn add_outage(db: &mut Connection, outage: Outage) -> Result<()> {
    let query = sqlx::query("INSERT INTO outages (began_at, ended_at) VALUES (?, ?)");
    query
        .bind(outage.began_at)
        .bind(outage.ended_at)
        .execute(db)
        .await?;
    Ok(())
}

/// The outages that ended after a moment, in order.
pub async fn outages_after(db: &mut Connection, time: Time) -> Result<Vec<Outage>> {
    let query = sqlx::query_as("SELECT * FROM outages WHERE ended_at > ? ORDER BY ended_at");
    Ok(query.bind(time).fetch_all(db).await?)
}

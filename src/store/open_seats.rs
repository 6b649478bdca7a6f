//! A server's open seats, which are invitations that anyone may accept, and the role that they ping.

use super::invitations::Invitation;
use super::{Connection, Result};
use crate::clock::Time;
use crate::ids::{GameId, GuildId, RoleId};

/// Those that expire soonest come first. A code is no open seat, wherever its maker's board is.
pub async fn on_server(db: &mut Connection, guild: GuildId, now: Time) -> Result<Vec<Invitation>> {
    let query = sqlx::query_as(
        "SELECT * FROM invitations
         WHERE guild = ? AND state = 'open' AND opponent IS NULL AND origin = 'channel'
             AND due_at > ?
         ORDER BY due_at",
    );
    Ok(query.bind(guild).bind(now).fetch_all(db).await?)
}

/// Gives the server's ping to this open seat, unless another has had it after `free_since`.
pub async fn claim_ping(
    db: &mut Connection,
    seat: &Invitation,
    role: RoleId,
    free_since: Time,
) -> Result<()> {
    sqlx::query(
        "INSERT INTO seat_pings (guild, invitation, role, pinged_at) VALUES (?1, ?2, ?3, ?4)
         ON CONFLICT DO UPDATE SET invitation = ?2, role = ?3, pinged_at = ?4 WHERE pinged_at <= ?5",
    )
    .bind(seat.location.guild)
    .bind(seat.id)
    .bind(role)
    .bind(seat.made_at)
    .bind(free_since)
    .execute(db)
    .await?;
    Ok(())
}

/// The role that an invitation pings, if any.
pub async fn pinged_role(
    db: &mut Connection,
    guild: GuildId,
    invitation: GameId,
) -> Result<Option<RoleId>> {
    let query =
        sqlx::query_scalar("SELECT role FROM seat_pings WHERE guild = ? AND invitation = ?");
    let query = query.bind(guild).bind(invitation);
    Ok(query.fetch_optional(db).await?)
}

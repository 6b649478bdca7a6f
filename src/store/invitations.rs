//! Invitations to a game.

use super::games::{GameLocation, Origin};
use super::join_code::JoinCode;
use super::rule_set::RuleSetColumn;
use super::{Connection, Error, Result};
use crate::clock::{Pace, Time};
use crate::ids::{ChannelId, GameId, GuildId, PlayerId};
use crate::rules::RuleSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(rename_all = "kebab-case")]
pub enum InvitationState {
    Open,
    Declined,
    Withdrawn,
    Expired,
    /// The challenger has invited the same opponent again, on other terms.
    Replaced,
    /// By the time that it was accepted, the server's settings allowed no game in its channel.
    Disallowed,
}

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Invitation {
    pub id: GameId,
    pub origin: Origin,
    /// Where it is posted or, if it has a code, where the challenger's board will be. A rematch
    /// across servers has none.
    #[sqlx(flatten)]
    pub location: GameLocation,
    /// A [`JoinCode`], as it is written.
    pub code: Option<String>,
    pub locale: String,
    pub challenger: PlayerId,
    /// None for an open seat, which anyone may take.
    pub opponent: Option<PlayerId>,
    pub pace: Pace,
    pub rated: bool,
    #[sqlx(rename = "rule_set", try_from = "RuleSetColumn")]
    pub rules: RuleSet,
    pub rematch_of: Option<GameId>,
    pub made_at: Time,
    pub state: InvitationState,
    /// When it expires or, once closed, is deleted.
    pub due_at: Time,
}

pub async fn insert(db: &mut Connection, invitation: &Invitation) -> Result<()> {
    sqlx::query(
        "INSERT INTO invitations (id, guild, channel, parent, venue, locale, challenger, opponent,
             pace, rated, rematch_of, made_at, state, due_at, origin, code, rule_set)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    )
    .bind(invitation.id)
    .bind(invitation.location.guild)
    .bind(invitation.location.channel)
    .bind(invitation.location.parent)
    .bind(invitation.location.kind)
    .bind(&invitation.locale)
    .bind(invitation.challenger)
    .bind(invitation.opponent)
    .bind(invitation.pace)
    .bind(invitation.rated)
    .bind(invitation.rematch_of)
    .bind(invitation.made_at)
    .bind(invitation.state)
    .bind(invitation.due_at)
    .bind(invitation.origin)
    .bind(&invitation.code)
    .bind(invitation.rules.to_string())
    .execute(db)
    .await?;
    Ok(())
}

pub async fn find(db: &mut Connection, id: GameId) -> Result<Option<Invitation>> {
    let query = sqlx::query_as("SELECT * FROM invitations WHERE id = ?");
    query
        .bind(id)
        .fetch_optional(db)
        .await
        .map_err(Error::reading(id))
}

pub async fn find_by_code(db: &mut Connection, code: JoinCode) -> Result<Option<Invitation>> {
    let query = sqlx::query_as("SELECT * FROM invitations WHERE code = ?");
    Ok(query.bind(code.to_string()).fetch_optional(db).await?)
}

/// The unanswered invitations that are posted in a channel, oldest first.
pub async fn open_in(db: &mut Connection, channel: ChannelId) -> Result<Vec<Invitation>> {
    let query = sqlx::query_as(
        "SELECT * FROM invitations WHERE channel = ? AND state = 'open' AND origin = 'channel'
         ORDER BY id",
    );
    Ok(query.bind(channel).fetch_all(db).await?)
}

/// The unanswered invitations that someone has made or been sent, on one server or everywhere. Those
/// to games across servers are always among them. The first to expire comes first.
pub async fn open_of(
    db: &mut Connection,
    player: PlayerId,
    guild: Option<GuildId>,
) -> Result<Vec<Invitation>> {
    let query = sqlx::query_as(
        "SELECT * FROM invitations INDEXED BY invitations_open
         WHERE state = 'open' AND ?1 IN (challenger, opponent)
             AND (?2 IS NULL OR guild = ?2 OR origin != 'channel')
         ORDER BY due_at, id",
    );
    Ok(query.bind(player).bind(guild).fetch_all(db).await?)
}

/// Someone's invitations since then that have not been accepted.
pub async fn made_by(
    db: &mut Connection,
    challenger: PlayerId,
    since: Time,
) -> Result<Vec<Invitation>> {
    let query = sqlx::query_as("SELECT * FROM invitations WHERE challenger = ? AND made_at > ?");
    Ok(query.bind(challenger).bind(since).fetch_all(db).await?)
}

/// How many unaccepted invitations someone has had since then from people who are now forgotten.
pub async fn count_from_forgotten(
    db: &mut Connection,
    opponent: PlayerId,
    since: Time,
) -> Result<usize> {
    let query = sqlx::query_scalar(
        "SELECT count(*) FROM invitations WHERE challenger < 0 AND opponent = ? AND made_at > ?",
    );
    let count: u32 = query.bind(opponent).bind(since).fetch_one(db).await?;
    Ok(count as usize)
}

pub async fn due(db: &mut Connection, now: Time, limit: u16) -> Result<Vec<GameId>> {
    let query =
        sqlx::query_scalar("SELECT id FROM invitations WHERE due_at <= ? ORDER BY due_at LIMIT ?");
    Ok(query.bind(now).bind(limit).fetch_all(db).await?)
}

pub async fn close(
    db: &mut Connection,
    id: GameId,
    state: InvitationState,
    delete_at: Time,
) -> Result<()> {
    let query = sqlx::query("UPDATE invitations SET state = ?, due_at = ? WHERE id = ?");
    query
        .bind(state)
        .bind(delete_at)
        .bind(id)
        .execute(db)
        .await?;
    Ok(())
}

pub async fn delete(db: &mut Connection, id: GameId) -> Result<()> {
    sqlx::query("DELETE FROM invitations WHERE id = ?")
        .bind(id)
        .execute(db)
        .await?;
    Ok(())
}

//! Seeks: each is one player's request for an opponent.

use super::blocks::player_hash;
use crate::clock::{Pace, Time};
use crate::ids::{ChannelId, GameId, GuildId, PlayerId, SeekId};
use crate::rules::RuleSet;
use crate::store::games::GameLocation;
use crate::store::rule_set::RuleSetColumn;
use crate::store::{Connection, Result};

/// The kind of game that a seeker wants. Only seekers with the same terms are paired unasked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::FromRow)]
pub struct Terms {
    pub pace: Pace,
    pub rated: bool,
    #[sqlx(rename = "rule_set", try_from = "RuleSetColumn")]
    pub rules: RuleSet,
}

/// No server's defaults apply, so that all who give no options meet one another.
impl Default for Terms {
    fn default() -> Terms {
        Terms {
            pace: Pace::default(),
            rated: true,
            rules: RuleSet::BASE,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(rename_all = "kebab-case")]
pub enum SeekState {
    Waiting,
    /// An opponent is found, and the seeker is asked to confirm that they are there.
    Asked,
    /// The seeker has confirmed, and the opponent has not yet.
    Confirmed,
    Started,
    Cancelled,
    /// The seeker did not confirm in time.
    Missed,
    Expired,
    /// The seeker may no longer be in the queue, for example because it was switched off.
    Removed,
}

impl SeekState {
    pub fn is_open(self) -> bool {
        self == SeekState::Waiting || self.is_confirming()
    }

    pub fn is_confirming(self) -> bool {
        matches!(self, SeekState::Asked | SeekState::Confirmed)
    }
}

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Seek {
    pub id: SeekId,
    pub player: PlayerId,
    /// Where the seeker's board is to be. The queue's messages to them go there too.
    #[sqlx(flatten)]
    pub board: GameLocation,
    #[sqlx(flatten)]
    pub terms: Terms,
    pub rating: i32,
    pub made_at: Time,
    pub expires_at: Time,
    pub state: SeekState,
    /// When it came into that state.
    pub changed_at: Time,
    /// When it next looks for an opponent, runs out of time to confirm or, once ended, is deleted.
    pub due_at: Time,
    /// The seek that it is paired with, until both have confirmed.
    pub partner: Option<SeekId>,
    /// Whether the partner's terms apply instead of its own.
    pub took_seat: bool,
    pub game: Option<GameId>,
}

impl Seek {
    /// The terms of a game between the two: those of the seat that was taken, if one was.
    pub fn terms_against(&self, partner: &Seek) -> Terms {
        if self.took_seat {
            partner.terms
        } else {
            self.terms
        }
    }
}

pub struct NewSeek {
    pub player: PlayerId,
    pub board: GameLocation,
    pub terms: Terms,
    pub rating: i32,
    pub made_at: Time,
    pub expires_at: Time,
}

pub async fn insert(db: &mut Connection, new: NewSeek) -> Result<Seek> {
    let query = sqlx::query_as(
        "INSERT INTO seeks (player, player_hash, guild, channel, parent, venue, pace, rated, rating,
             expires_at, state, made_at, changed_at, due_at, rule_set)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, 'waiting', ?11, ?11, ?11, ?12)
         RETURNING *",
    );
    Ok(query
        .bind(new.player)
        .bind(player_hash(new.player))
        .bind(new.board.guild)
        .bind(new.board.channel)
        .bind(new.board.parent)
        .bind(new.board.kind)
        .bind(new.terms.pace)
        .bind(new.terms.rated)
        .bind(new.rating)
        .bind(new.expires_at)
        .bind(new.made_at)
        .bind(new.terms.rules.to_string())
        .fetch_one(db)
        .await?)
}

pub async fn update(db: &mut Connection, seek: &Seek) -> Result<()> {
    sqlx::query(
        "UPDATE seeks SET expires_at = ?, state = ?, changed_at = ?, due_at = ?, partner = ?,
             took_seat = ?, game = ?
         WHERE id = ?",
    )
    .bind(seek.expires_at)
    .bind(seek.state)
    .bind(seek.changed_at)
    .bind(seek.due_at)
    .bind(seek.partner)
    .bind(seek.took_seat)
    .bind(seek.game)
    .bind(seek.id)
    .execute(db)
    .await?;
    Ok(())
}

pub async fn delete(db: &mut Connection, id: SeekId) -> Result<()> {
    let query = sqlx::query("DELETE FROM seeks WHERE id = ?");
    query.bind(id).execute(db).await?;
    Ok(())
}

pub async fn find(db: &mut Connection, id: SeekId) -> Result<Option<Seek>> {
    let query = sqlx::query_as("SELECT * FROM seeks WHERE id = ?");
    Ok(query.bind(id).fetch_optional(db).await?)
}

/// The seek that this one is paired with, while both are confirming.
pub async fn partner_of(db: &mut Connection, seek: &Seek) -> Result<Option<Seek>> {
    let query = sqlx::query_as("SELECT * FROM seeks WHERE id = ? AND partner = ?");
    let query = query.bind(seek.partner).bind(seek.id);
    Ok(query.fetch_optional(db).await?)
}

/// A player's newest seek. No other of theirs can be open.
pub async fn latest_of(db: &mut Connection, player: PlayerId) -> Result<Option<Seek>> {
    let query = sqlx::query_as("SELECT * FROM seeks WHERE player = ? ORDER BY id DESC LIMIT 1");
    Ok(query.bind(player).fetch_optional(db).await?)
}

pub async fn count_made_since(db: &mut Connection, player: PlayerId, since: Time) -> Result<u32> {
    let query = sqlx::query_scalar("SELECT count(*) FROM seeks WHERE player = ? AND made_at > ?");
    Ok(query.bind(player).bind(since).fetch_one(db).await?)
}

pub async fn due(db: &mut Connection, now: Time, limit: u16) -> Result<Vec<SeekId>> {
    let query =
        sqlx::query_scalar("SELECT id FROM seeks WHERE due_at <= ? ORDER BY due_at LIMIT ?");
    Ok(query.bind(now).bind(limit).fetch_all(db).await?)
}

/// Some of the open seeks, whether or not they are due.
pub async fn open(db: &mut Connection, limit: u16) -> Result<Vec<SeekId>> {
    let query = sqlx::query_scalar(
        "SELECT id FROM seeks WHERE state IN ('waiting', 'asked', 'confirmed') LIMIT ?",
    );
    Ok(query.bind(limit).fetch_all(db).await?)
}

/// The open seeks whose boards would be on that server.
pub async fn open_on(db: &mut Connection, guild: GuildId) -> Result<Vec<SeekId>> {
    let query = sqlx::query_scalar(
        "SELECT id FROM seeks WHERE state IN ('waiting', 'asked', 'confirmed') AND guild = ?",
    );
    Ok(query.bind(guild).fetch_all(db).await?)
}

/// The open seeks whose boards would be in that channel or in a thread of it.
pub async fn open_under(db: &mut Connection, channel: ChannelId) -> Result<Vec<SeekId>> {
    let query = sqlx::query_scalar(
        "SELECT id FROM seeks
         WHERE state IN ('waiting', 'asked', 'confirmed') AND ? IN (channel, parent)",
    );
    Ok(query.bind(channel).fetch_all(db).await?)
}

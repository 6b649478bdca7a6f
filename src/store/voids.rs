//! Voided games: who voided which, when and why, and who made one count again.

use super::{Connection, Result};
use crate::clock::Time;
use crate::ids::{GameId, PlayerId};

#[derive(Clone, Debug, PartialEq, Eq, sqlx::FromRow)]
pub struct Voiding {
    /// Who voided the game; none if they have been forgotten since.
    pub name: Option<String>,
    pub voided_at: Time,
    pub reason: Option<String>,
    /// Whether it came with a ruling in a league, and so is undone with that ruling.
    pub by_ruling: bool,
    pub by_host: bool,
}

/// Stands for the bot's host as the one who voids or restores a game, as the host is no player.
pub const HOST: PlayerId = PlayerId::COMPUTER;

pub struct NewVoiding<'a> {
    pub by: PlayerId,
    pub reason: Option<&'a str>,
    pub by_ruling: bool,
}

/// The id of a voiding that its administrator has yet to confirm.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, sqlx::Type, parse_display::Display, parse_display::FromStr,
)]
#[sqlx(transparent)]
pub struct DraftId(i64);

#[derive(sqlx::FromRow)]
pub struct Draft {
    pub reason: Option<String>,
}

pub async fn insert(
    db: &mut Connection,
    game: GameId,
    voiding: NewVoiding<'_>,
    now: Time,
) -> Result<()> {
    sqlx::query(
        "INSERT INTO voids (game, guild, voided_by, voided_at, reason, by_ruling)
         SELECT id, guild, ?, ?, ?, ? FROM games WHERE id = ?",
    )
    .bind(voiding.by)
    .bind(now)
    .bind(voiding.reason)
    .bind(voiding.by_ruling)
    .bind(game)
    .execute(db)
    .await?;
    Ok(())
}

pub async fn find(db: &mut Connection, game: GameId) -> Result<Option<Voiding>> {
    let query = sqlx::query_as(
        "SELECT name, voided_at, reason, by_ruling, voided_by = ? AS by_host FROM voids
         LEFT JOIN members ON members.player = voided_by AND members.guild = voids.guild
         WHERE game = ?",
    );
    Ok(query.bind(HOST).bind(game).fetch_optional(db).await?)
}

/// Makes the game count again, and stores who did that.
pub async fn restore(db: &mut Connection, game: GameId, by: PlayerId) -> Result<()> {
    let query = sqlx::query("DELETE FROM voids WHERE game = ?");
    query.bind(game).execute(&mut *db).await?;
    let query = sqlx::query("REPLACE INTO restored_games (game, restored_by) VALUES (?, ?)");
    query.bind(game).bind(by).execute(db).await?;
    Ok(())
}

/// The name of whoever last restored the game; none if nobody has, or they have been forgotten.
pub async fn restored_by(db: &mut Connection, game: GameId) -> Result<Option<String>> {
    let query = sqlx::query_scalar(
        "SELECT name FROM restored_games JOIN games ON games.id = game
         JOIN members ON members.player = restored_by AND members.guild = games.guild
         WHERE game = ?",
    );
    Ok(query.bind(game).fetch_optional(db).await?)
}

/// Replaces the author's earlier draft, so that unconfirmed ones do not pile up.
pub async fn save_draft(
    db: &mut Connection,
    author: PlayerId,
    game: GameId,
    reason: Option<&str>,
) -> Result<DraftId> {
    let query = sqlx::query_scalar(
        "REPLACE INTO void_drafts (author, game, reason) VALUES (?, ?, ?) RETURNING id",
    );
    let query = query.bind(author).bind(game).bind(reason);
    Ok(query.fetch_one(db).await?)
}

/// Deletes the draft and returns it, if it is that author's and about that game.
pub async fn take_draft(
    db: &mut Connection,
    id: DraftId,
    author: PlayerId,
    game: GameId,
) -> Result<Option<Draft>> {
    let query = sqlx::query_as(
        "DELETE FROM void_drafts WHERE id = ? AND author = ? AND game = ? RETURNING reason",
    );
    let query = query.bind(id).bind(author).bind(game);
    Ok(query.fetch_optional(db).await?)
}

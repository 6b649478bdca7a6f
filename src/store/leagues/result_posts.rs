//! The messages that tell a league's results. Each holds those that came in together.

use crate::clock::Time;
use crate::ids::{ChannelId, LeagueId, ResultPostId};
use crate::store::{Connection, Result};

#[derive(Clone, Copy, Debug, sqlx::FromRow)]
pub struct ResultPost {
    pub id: ResultPostId,
    pub league: LeagueId,
    pub channel: ChannelId,
    pub opened_at: Time,
}

pub async fn find(db: &mut Connection, id: ResultPostId) -> Result<Option<ResultPost>> {
    let query = sqlx::query_as("SELECT * FROM result_posts WHERE id = ?");
    Ok(query.bind(id).fetch_optional(db).await?)
}

/// The league's latest post, unless other news has followed it.
pub async fn open(db: &mut Connection, league: LeagueId) -> Result<Option<ResultPost>> {
    let query = sqlx::query_as(
        "SELECT * FROM result_posts WHERE league = ? AND NOT closed ORDER BY id DESC LIMIT 1",
    );
    Ok(query.bind(league).fetch_optional(db).await?)
}

/// The posts that tell a game of this seed.
pub async fn naming(db: &mut Connection, league: LeagueId, seed: usize) -> Result<Vec<ResultPost>> {
    let query = sqlx::query_as(
        "SELECT * FROM result_posts WHERE id IN (
             SELECT result_post FROM pairings WHERE league = ? AND ? IN (first, second))",
    );
    Ok(query.bind(league).bind(seed as i64).fetch_all(db).await?)
}

pub async fn insert(
    db: &mut Connection,
    league: LeagueId,
    channel: ChannelId,
    now: Time,
) -> Result<ResultPost> {
    let query = sqlx::query_as(
        "INSERT INTO result_posts (league, channel, opened_at) VALUES (?, ?, ?) RETURNING *",
    );
    Ok(query
        .bind(league)
        .bind(channel)
        .bind(now)
        .fetch_one(db)
        .await?)
}

pub async fn close_all(db: &mut Connection, league: LeagueId) -> Result<()> {
    let query = sqlx::query("UPDATE result_posts SET closed = 1 WHERE league = ? AND NOT closed");
    query.bind(league).execute(db).await?;
    Ok(())
}

pub async fn set_channel(db: &mut Connection, id: ResultPostId, channel: ChannelId) -> Result<()> {
    let query = sqlx::query("UPDATE result_posts SET channel = ? WHERE id = ?");
    query.bind(channel).bind(id).execute(db).await?;
    Ok(())
}

pub async fn add_result(db: &mut Connection, post: &ResultPost, position: usize) -> Result<()> {
    sqlx::query("UPDATE pairings SET result_post = ? WHERE league = ? AND position = ?")
        .bind(post.id)
        .bind(post.league)
        .bind(position as i64)
        .execute(db)
        .await?;
    Ok(())
}

/// The positions of the pairings that a post tells, in the order in which their games ended.
pub async fn positions(db: &mut Connection, post: &ResultPost) -> Result<Vec<usize>> {
    let query = sqlx::query_scalar(
        "SELECT position FROM pairings JOIN games ON games.id = pairings.game
         WHERE league = ? AND result_post = ? ORDER BY ended_at, position",
    );
    let positions: Vec<u32> = query.bind(post.league).bind(post.id).fetch_all(db).await?;
    Ok(positions.into_iter().map(|it| it as usize).collect())
}

/// The posts of a league that have yet to be sent.
pub async fn unsent(db: &mut Connection, league: LeagueId) -> Result<Vec<ResultPost>> {
    let query = sqlx::query_as(
        "SELECT result_posts.* FROM result_posts
         JOIN outbox ON kind = 'league-results' AND subject = result_posts.id
         WHERE league = ? AND message IS NULL ORDER BY result_posts.id",
    );
    Ok(query.bind(league).fetch_all(db).await?)
}

//! Puts the result of a league's game into a public post, which it shares with those that come soon
//! after it. The post is sent at once and then edited, so no result waits for the others.

use crate::clock::{Span, Time};
use crate::ids::GuildId;
use crate::service::error::Result;
use crate::store::leagues::League;
use crate::store::leagues::result_posts::{self, ResultPost};
use crate::store::outbox::{self, Change, OutboxKey};
use crate::store::{Connection, guilds};

/// The outbox's name for a post with results.
pub const LEAGUE_RESULTS: &str = "league-results";

/// Later results get a new post, as nobody would notice them in the old one.
const MERGED_WITHIN: Span = Span::minutes(10);
/// So many fit an embed, whatever the names.
const MOST_IN_A_POST: usize = 10;

pub(super) async fn report_result(
    db: &mut Connection,
    league: &League,
    position: usize,
    now: Time,
) -> Result<()> {
    let settings = guilds::settings(db, league.guild).await?;
    let channel = settings.results_channel.unwrap_or(league.channel);
    let post = match result_posts::open(db, league.id).await? {
        Some(post) if has_room(db, &post, now).await? => post,
        _ => result_posts::insert(db, league.id, channel, now).await?,
    };
    result_posts::add_result(db, &post, position).await?;
    mark_result_post(db, league.guild, &post, Change::Edit, now).await
}

async fn has_room(db: &mut Connection, post: &ResultPost, now: Time) -> Result<bool> {
    let is_recent = now - post.opened_at < MERGED_WITHIN;
    Ok(is_recent && result_posts::positions(db, post).await?.len() < MOST_IN_A_POST)
}

pub async fn mark_result_post(
    db: &mut Connection,
    guild: GuildId,
    post: &ResultPost,
    change: Change,
    due_at: Time,
) -> Result<()> {
    let key = OutboxKey::new(LEAGUE_RESULTS, post.id.0);
    outbox::mark(db, key, (guild, post.channel), change, due_at).await?;
    Ok(())
}

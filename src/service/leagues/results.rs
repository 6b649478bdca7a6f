//! The post with a league's latest results. `hooks` decides which results share one.

use super::details::LeagueDetails;
use crate::clock::Time;
use crate::ids::{ChannelId, ResultPostId};
use crate::league::Seed;
use crate::service::error::Result;
use crate::service::hooks::{LEAGUE_RESULTS, mark_result_post};
use crate::service::publishing::{AfterDelivery, Post, Receipt, park_news};
use crate::store::Connection;
use crate::store::leagues::League;
use crate::store::leagues::result_posts::{self, ResultPost};
use crate::store::outbox::{self, Change, OutboxKey, OutboxRow};

pub struct Results {
    pub details: LeagueDetails,
    /// Of the pairings, in the order in which their games ended.
    pub positions: Vec<usize>,
    post: ResultPost,
}

impl Post for Results {
    const KIND: &'static str = LEAGUE_RESULTS;

    async fn read(db: &mut Connection, row: &mut OutboxRow, _: Time) -> Result<Option<Self>> {
        let Some(post) = result_posts::find(db, ResultPostId(row.key.subject)).await? else {
            return Ok(None);
        };
        let positions = result_posts::positions(db, &post).await?;
        let details = LeagueDetails::find(db, post.league).await?;
        Ok(details.map(|details| Results {
            details,
            positions,
            post,
        }))
    }

    /// The row stays, as a ruling or a forgotten player changes the message.
    async fn delivered(&self, db: &mut Connection, receipt: &Receipt<'_>) -> Result<AfterDelivery> {
        if let Some(new) = receipt.new_message() {
            outbox::set_message(db, receipt.row.id, &new).await?;
        }
        Ok(AfterDelivery::KeepRow)
    }

    /// If the results channel is gone or closed to the bot, the league's own takes the post.
    async fn refused(&self, db: &mut Connection, row: &OutboxRow, now: Time) -> Result<()> {
        let league = &self.details.league;
        if row.message.is_some() {
            Ok(outbox::park(db, row.id, Some(row.revision)).await?)
        } else if row.channel == league.channel {
            park_news(db, row, row.marked_at, now).await
        } else {
            redirect(db, league, self.post, now).await
        }
    }
}

/// Has the results that could not be posted in the league's last channel follow it to its new one.
pub async fn redirect_unsent_results(
    db: &mut Connection,
    league: &League,
    from: ChannelId,
    due_at: Time,
) -> Result<()> {
    for post in result_posts::unsent(db, league.id).await? {
        if post.channel == from {
            redirect(db, league, post, due_at).await?;
        }
    }
    Ok(())
}

async fn redirect(
    db: &mut Connection,
    league: &League,
    mut post: ResultPost,
    due_at: Time,
) -> Result<()> {
    post.channel = league.channel;
    result_posts::set_channel(db, post.id, post.channel).await?;
    mark_result_post(db, league.guild, &post, Change::Edit, due_at).await
}

/// Has the posts with this entrant's results drawn again.
pub async fn redraw_results_of(
    db: &mut Connection,
    league: &League,
    seed: Seed,
    now: Time,
) -> Result<()> {
    for post in result_posts::naming(db, league.id, seed).await? {
        if outbox::contains(db, OutboxKey::new(LEAGUE_RESULTS, post.id.0)).await? {
            mark_result_post(db, league.guild, &post, Change::BackgroundEdit, now).await?;
        }
    }
    Ok(())
}

//! Lists the posts that Discord has refused and that are still waiting.

use std::path::Path;

use super::report::Report;
use crate::clock::{Clock, Span};
use crate::service::Service;
use crate::service::publishing::{ParkedPost, all_parked_posts};
use crate::store::Database;

const SUBJECT: &str = "posts";
const MOST_LISTED: usize = 20;

/// The database must be of the present format.
pub async fn check(path: &Path, report: &Report) -> anyhow::Result<()> {
    let database = Database::open_read_only(path).await?;
    let service = Service::new(database.clone(), Clock::system(), None);
    let posts = all_parked_posts(&service).await;
    database.close().await;
    let posts = posts?;
    if posts.is_empty() {
        report.ok(SUBJECT, "none is parked");
    }
    for post in posts.iter().take(MOST_LISTED) {
        report.note(SUBJECT, describe(post, service.now() - post.marked_at));
    }
    if posts.len() > MOST_LISTED {
        let more = posts.len() - MOST_LISTED;
        report.note(SUBJECT, format!("{more} older ones are parked too"));
    }
    Ok(())
}

fn describe(post: &ParkedPost, age: Span) -> String {
    let ParkedPost {
        kind,
        guild,
        channel,
        ..
    } = post;
    let hours = age.in_units_of(Span::hours(1)).max(0);
    let cause = post.obstacle.map_or_else(
        || "an older version did not store why".to_owned(),
        |it| it.to_string(),
    );
    format!("{kind} in channel {channel} of server {guild}, parked for {hours} h: {cause}")
}

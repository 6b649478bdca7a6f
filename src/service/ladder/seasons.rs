//! Ending one season of a server's ladder and beginning the next.

use super::leaderboard::{Leaderboard, Page, demote_idle, read_leaderboard};
use crate::clock::Time;
use crate::ids::LadderId;
use crate::rating::Metric;
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::{Result, require};
use crate::service::publishing::Post;
use crate::service::refusal::Refusal;
use crate::store::Connection;
use crate::store::outbox::{self, Change, OutboxKey, OutboxRow};
use crate::store::ranks::Ranking;
use crate::store::seasons::{self, Season};

/// The season that a new one would end.
pub async fn season_to_end(service: &Service, caller: &Caller) -> Result<Season> {
    let mut tx = service.db.read().await?;
    let season = seasons::current(&mut tx, caller.server_ladder()?).await?;
    let season = season.ok_or(Refusal::EmptySeason)?;
    let ranking = Ranking::new(&season, Metric::Rating, service.now());
    require(ranking.size(&mut tx).await? > 0, Refusal::EmptySeason)?;
    Ok(season)
}

/// Ends the season with this number and begins the next. The number keeps a double tap from ending
/// two seasons. `discord` checks first that the caller may manage the server.
pub async fn end_season(
    service: &Service,
    caller: &Caller,
    number: u32,
    locale: &str,
) -> Result<()> {
    let (guild, now) = (caller.server()?, service.now());
    let ladder = LadderId::of_server(guild);
    require(caller.location.may_post, Refusal::CannotPost)?;
    demote_idle(service, ladder, now).await?;
    let mut tx = service.db.write().await?;
    let current = seasons::current(&mut tx, ladder).await?;
    require(
        current.is_some_and(|season| season.number == number),
        Refusal::SeasonAlreadyEnded,
    )?;
    seasons::end(&mut tx, ladder, locale, now).await?;
    seasons::begin(&mut tx, ladder, now).await?;
    let (notice, here) = (
        OutboxKey::new(SeasonNotice::KIND, ladder.0).within(number.into()),
        (guild, caller.location.channel),
    );
    outbox::mark(&mut tx, notice, here, Change::Repost, now).await?;
    service.commit(tx).await?;
    tracing::info!(server = %guild, number, "season ended");
    Ok(())
}

/// The notice that a season has ended, with the top of its final rating leaderboard.
pub struct SeasonNotice(pub Leaderboard);

impl Post for SeasonNotice {
    const KIND: &'static str = "season-notice";

    async fn read(db: &mut Connection, row: &mut OutboxRow, now: Time) -> Result<Option<Self>> {
        let (ladder, number) = (LadderId(row.key.subject), row.key.scope as u32);
        let top = (Metric::Rating, Some(number), Page::Number(0));
        let leaderboard = read_leaderboard(db, ladder, top, None, now).await?;
        Ok(leaderboard.map(SeasonNotice))
    }
}

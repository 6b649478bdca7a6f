//! Reading the leaderboards.

use crate::clock::Time;
use crate::ids::{LadderId, PlayerId};
use crate::rating::{Metric, Standing};
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::Result;
use crate::service::refusal::Refusal;
use crate::store::ranks::{RankedRow, Ranking};
use crate::store::seasons::{self, Season};
use crate::store::{Connection, standings};

const PAGE_ROWS: u32 = 10;
/// How many idle players one transaction moves down. It is small, as games' moves wait for the lock.
const DEMOTION_BATCH: u16 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, parse_display::Display, parse_display::FromStr)]
#[display(style = "kebab-case")]
pub enum Page {
    /// The one with the caller's row.
    Own,
    /// From 0; the last one, if there are fewer.
    #[display("{0}")]
    Number(u32),
}

#[derive(Clone, Debug)]
pub struct Ranked {
    /// From 1, and shared by those who are level.
    pub rank: u32,
    pub name: String,
    pub standing: Standing,
}

/// One page of one leaderboard.
#[derive(Clone, Debug)]
pub struct Leaderboard {
    pub metric: Metric,
    pub season: Season,
    pub latest_season: u32,
    /// The moment that it shows.
    pub as_of: Time,
    pub page: u32,
    pub pages: u32,
    pub rows: Vec<Ranked>,
    pub own: Option<Ranked>,
}

/// A page of the caller's server's leaderboard, in the numbered season or the current one. There is
/// none before the first rated game.
pub async fn leaderboard(
    service: &Service,
    caller: &Caller,
    metric: Metric,
    season: Option<u32>,
    page: Page,
) -> Result<Option<Leaderboard>> {
    let (ladder, now) = (caller.server_ladder()?, service.now());
    demote_idle(service, ladder, now).await?;
    let mut tx = service.db.read().await?;
    let query = (metric, season, page);
    read_leaderboard(&mut tx, ladder, query, Some(caller.user.id), now).await
}

/// Moves players whose ratings have turned provisional through not playing below the established
/// ones. No timer does this: it runs whenever someone reads the ratings, and takes the write lock only
/// if there is such a player.
pub async fn demote_idle(service: &Service, ladder: LadderId, now: Time) -> Result<()> {
    loop {
        let mut tx = service.db.read().await?;
        let Some(season) = seasons::current(&mut tx, ladder).await? else {
            return Ok(());
        };
        if standings::newly_provisional(&mut tx, &season, now, 1)
            .await?
            .is_empty()
        {
            return Ok(());
        }
        drop(tx);
        let mut tx = service.db.write().await?;
        for (player, standing) in
            standings::newly_provisional(&mut tx, &season, now, DEMOTION_BATCH).await?
        {
            standings::save(&mut tx, &season, player, &standing, now).await?;
        }
        tx.commit().await?;
    }
}

pub async fn read_leaderboard(
    db: &mut Connection,
    ladder: LadderId,
    (metric, season, page): (Metric, Option<u32>, Page),
    caller: Option<PlayerId>,
    now: Time,
) -> Result<Option<Leaderboard>> {
    let Some(latest) = seasons::current(db, ladder).await? else {
        return Ok(None);
    };
    let latest_season = latest.number;
    let season = match season {
        Some(number) => seasons::numbered(db, ladder, number).await?,
        None => Some(latest),
    };
    let season = season.ok_or(Refusal::NoSuchSeason)?;

    let ranking = Ranking::new(&season, metric, now);
    let pages = ranking.size(db).await?.div_ceil(PAGE_ROWS).max(1);
    let own = match caller {
        Some(caller) => ranking.row_of(db, caller).await?,
        None => None,
    };
    let page = match (page, &own) {
        (Page::Number(number), _) => number.min(pages - 1),
        (Page::Own, Some(own)) => ranking.count_before(db, own.sort_key).await? / PAGE_ROWS,
        (Page::Own, None) => 0,
    };
    let own = match own {
        Some(own) => Some(ranked(db, &ranking, own).await?),
        None => None,
    };
    Ok(Some(Leaderboard {
        metric,
        as_of: season.as_of(now),
        season,
        latest_season,
        page,
        pages,
        rows: ranked_rows(db, &ranking, page * PAGE_ROWS).await?,
        own,
    }))
}

impl Ranked {
    fn new(rank: u32, row: RankedRow) -> Ranked {
        Ranked {
            rank,
            name: row.name,
            standing: row.standing,
        }
    }
}

pub async fn ranked(db: &mut Connection, ranking: &Ranking, row: RankedRow) -> Result<Ranked> {
    let ahead = ranking
        .count_before(db, row.sort_key.first_of_tie())
        .await?;
    Ok(Ranked::new(ahead + 1, row))
}

async fn ranked_rows(db: &mut Connection, ranking: &Ranking, position: u32) -> Result<Vec<Ranked>> {
    let rows = ranking.rows(db, position, PAGE_ROWS).await?;
    let Some(mut tie) = rows.first().map(|top| top.sort_key.first_of_tie()) else {
        return Ok(Vec::new());
    };
    // The top row may be level with some on earlier pages.
    let mut rank = ranking.count_before(db, tie).await? + 1;
    let rows = (position + 1..).zip(rows).map(|(position, row)| {
        if row.sort_key.first_of_tie() != tie {
            (tie, rank) = (row.sort_key.first_of_tie(), position);
        }
        Ranked::new(rank, row)
    });
    Ok(rows.collect())
}

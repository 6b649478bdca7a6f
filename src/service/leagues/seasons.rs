//! What lasts from season to season: the list of a league's champions, and each player's titles.

use super::details::LeagueDetails;
use super::lookup::visible_league;
use crate::ids::{LeagueId, PlayerId};
use crate::league::Division;
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::Result;
use crate::store::Connection;
use crate::store::leagues::{self, League, LeagueState};
use crate::store::players::Player;

pub struct SeasonSummary {
    pub league: League,
    /// Nobody, until it is finished.
    pub champions: Vec<Player>,
}

/// First place in a division. In the top one it makes a champion.
pub struct Title {
    pub league: League,
    pub division: Division,
}

/// This league, and all the seasons of its series, the latest first.
pub async fn league_seasons(
    service: &Service,
    caller: &Caller,
    id: LeagueId,
) -> Result<(LeagueDetails, Vec<SeasonSummary>)> {
    let mut tx = service.db.read().await?;
    let own = visible_league(&mut tx, caller, id).await?;
    let mut summaries = Vec::new();
    for league in leagues::seasons(&mut tx, own.league.series).await? {
        let season = LeagueDetails::read(&mut tx, league).await?;
        summaries.push(SeasonSummary {
            champions: season.champions().cloned().collect(),
            league: season.league,
        });
    }
    Ok((own, summaries))
}

/// A player's titles on the caller's server, the latest first. They are worked out from the results
/// each time, so a ruling cannot leave one behind.
pub async fn titles(service: &Service, caller: &Caller, player: PlayerId) -> Result<Vec<Title>> {
    let (guild, mut tx) = (caller.server()?, service.db.read().await?);
    let mut titles = Vec::new();
    for league in leagues::finished_by(&mut tx, guild, player).await? {
        let LeagueDetails {
            league,
            entrants,
            tournament,
            ..
        } = match LeagueDetails::read(&mut tx, league).await {
            Err(error) if !error.is_storage() => {
                tracing::error!("a profile is shown without one of its leagues: {error}");
                continue;
            }
            read => read?,
        };
        let mut rows = tournament.standings().into_iter();
        let won = rows.find(|row| row.is_first() && entrants[row.player].id == player);
        titles.extend(won.map(|row| Title {
            league,
            division: row.division,
        }));
    }
    Ok(titles)
}

pub async fn season_before(db: &mut Connection, league: &League) -> Result<Option<LeagueDetails>> {
    let mut seasons = leagues::seasons(db, league.series).await?.into_iter();
    match seasons.find(|other| other.season < league.season) {
        Some(before) => LeagueDetails::read(db, before).await.map(Some),
        None => Ok(None),
    }
}

/// Whether no later season has a champion of its own.
pub async fn holds_title(db: &mut Connection, league: &League) -> Result<bool> {
    let has_succeeded =
        |it: &League| it.season > league.season && it.state == LeagueState::Finished;
    Ok(!leagues::seasons(db, league.series)
        .await?
        .iter()
        .any(has_succeeded))
}

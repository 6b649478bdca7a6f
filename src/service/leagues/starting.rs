//! Closing the sign-up, and seeding the entrants into their divisions.

use std::cmp::Reverse;

use rand::seq::SliceRandom;

use super::announcements::log_for_each;
use super::authority::{Organiser, league_run_by, require_signing_up};
use super::details::LeagueDetails;
use super::seasons::season_before;
use crate::clock::Time;
use crate::ids::{GuildId, LadderId, LeagueId, PlayerId};
use crate::league::{FEWEST_ENTRANTS, divide_evenly, next_order};
use crate::service::context::Service;
use crate::service::error::{Result, require};
use crate::service::hooks::league_changed;
use crate::service::refusal::LeagueRefusal;
use crate::store::leagues::log::LeagueEvent;
use crate::store::leagues::{self, DivideBy, League, LeagueState, entrants};
use crate::store::{Connection, seasons, standings};

pub enum Starting {
    Done(League),
    /// So many have yet to check in, and would be left out.
    NeedsConfirming(League, usize),
}

pub async fn start_league(
    service: &Service,
    by: &Organiser<'_>,
    id: LeagueId,
    confirmed: bool,
) -> Result<Starting> {
    let mut tx = service.db.write().await?;
    let details = league_run_by(&mut tx, by, id).await?;
    require_signing_up(&details.league)?;
    let (least, entered) = (FEWEST_ENTRANTS, details.entrants.len());
    let absent = details.absent().len();
    require(entered >= least, LeagueRefusal::TooFew { least })?;
    require(
        entered - absent >= least,
        LeagueRefusal::TooFewCheckedIn { least },
    )?;
    if absent > 0 && !confirmed {
        return Ok(Starting::NeedsConfirming(details.league, absent));
    }
    let league = start(service, &mut tx, details).await?;
    service.commit(tx).await?;
    Ok(Starting::Done(league))
}

/// Drops the absent and seeds the others, of whom there must be enough. The scheduler pairs the
/// first round.
pub async fn start(
    service: &Service,
    db: &mut Connection,
    details: LeagueDetails,
) -> Result<League> {
    let (absent, now) = (details.absent(), service.now());
    let mut league = details.league;
    for &player in &absent {
        entrants::delete(db, league.id, player).await?;
    }
    log_for_each(db, &league, LeagueEvent::Absent, None, &absent, now).await?;

    let mut by_lot: Vec<_> = details.entrants.iter().map(|entrant| entrant.id).collect();
    by_lot.retain(|player| !absent.contains(player));
    by_lot.shuffle(&mut service.fresh_rng()?);
    let mut order = by_rating(db, league.guild, by_lot, now).await?;
    let terms = &league.terms;
    let divisions = divide_evenly(order.len(), terms.division_size.map(usize::from));
    if terms.division_size.is_some()
        && terms.divide_by == DivideBy::LastSeason
        && let Some(last) = season_before(db, &league).await?
    {
        let placings = last.placings();
        let with_placing = |player: PlayerId| {
            let seed = last.entrants.iter().position(|it| it.id == player);
            (player, seed.map(|seed| placings[seed]))
        };
        order = next_order(order.into_iter().map(with_placing).collect(), &divisions);
    }
    entrants::seed(db, league.id, &order, &divisions).await?;
    league.state = LeagueState::Running;
    leagues::update(db, &league).await?;
    league_changed(db, &league, now).await?;
    Ok(league)
}

/// The highest rated first. Equals, such as all newcomers, keep their order.
async fn by_rating(
    db: &mut Connection,
    guild: GuildId,
    players: Vec<PlayerId>,
    now: Time,
) -> Result<Vec<PlayerId>> {
    let Some(season) = seasons::current(db, LadderId::of_server(guild)).await? else {
        return Ok(players);
    };
    let mut rated = Vec::with_capacity(players.len());
    for player in players {
        let standing = standings::find(db, season.id, player).await?;
        rated.push((player, standing.unwrap_or_default().rating(now).points()));
    }
    rated.sort_by_key(|&(_, rating)| Reverse(rating));
    Ok(rated.into_iter().map(|(player, _)| player).collect())
}

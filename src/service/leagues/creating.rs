//! Opening a sign-up: that of a new league, or of a league's next season.

use super::announcements::log_event;
use super::authority::{Organiser, check_location, league_run_by};
use super::check_in::require_near;
use super::new_terms::NewLeague;
use crate::clock::Time;
use crate::ids::{LeagueId, RoleId};
use crate::service::context::Service;
use crate::service::error::{Result, require};
use crate::service::game::new_game_id;
use crate::service::hooks::league_changed;
use crate::service::refusal::{LeagueRefusal, RoleProblem};
use crate::store::leagues::log::LeagueEvent;
use crate::store::leagues::{self, League, LeagueState, Terms};
use crate::store::{Connection, guilds, players};

/// The most leagues that a server has signing up or running.
const MOST_LEAGUES: usize = 10;

/// What an organiser may say anew for each season.
pub struct NextSeason {
    pub starts_at: Option<Time>,
    /// In place of the last season's.
    pub champion_role: Option<RoleId>,
}

pub async fn create_league(
    service: &Service,
    by: &Organiser<'_>,
    new_league: NewLeague,
    starts_at: Option<Time>,
) -> Result<League> {
    let guild = by.caller.server()?;
    let mut tx = service.db.write().await?;
    let settings = guilds::settings(&mut tx, guild).await?;
    require(by.may_create(&settings), LeagueRefusal::MayNotCreate)?;
    let terms = new_league.terms(&settings)?;
    let league = open_sign_up(service, &mut tx, by, terms, None, starts_at).await?;
    service.commit(tx).await?;
    Ok(league)
}

/// Opens the season after this one where the caller is, and asks its players whether they stay in.
pub async fn open_next_season(
    service: &Service,
    by: &Organiser<'_>,
    id: LeagueId,
    next: NextSeason,
) -> Result<League> {
    let (mut tx, now) = (service.db.write().await?, service.now());
    let last = league_run_by(&mut tx, by, id).await?.league;
    require(
        last.state == LeagueState::Finished,
        LeagueRefusal::NotFinished,
    )?;
    let seasons = leagues::seasons(&mut tx, last.series).await?;
    let is_latest = seasons.iter().all(|other| other.season <= last.season);
    require(is_latest, LeagueRefusal::NextSeasonExists)?;

    let terms = Terms {
        champion_role: next.champion_role.or(last.terms.champion_role),
        ..last.terms.clone()
    };
    let league = open_sign_up(service, &mut tx, by, terms, Some(&last), next.starts_at).await?;
    log_event(
        &mut tx,
        &league,
        LeagueEvent::SeasonOpened,
        Some(by.id()),
        None,
        now,
    )
    .await?;
    service.commit(tx).await?;
    Ok(league)
}

async fn open_sign_up(
    service: &Service,
    db: &mut Connection,
    by: &Organiser<'_>,
    terms: Terms,
    after: Option<&League>,
    starts_at: Option<Time>,
) -> Result<League> {
    let (location, now) = (&by.caller.location, service.now());
    let settings = guilds::settings(db, location.guild).await?;
    check_location(location, &settings)?;
    starts_at.map(|time| require_near(time, now)).transpose()?;
    let is_new_role = terms.champion_role != after.and_then(|last| last.terms.champion_role);
    require(
        !is_new_role || terms.champion_role != settings.organiser_role,
        LeagueRefusal::ChampionRole(RoleProblem::HasPermissions),
    )?;

    let mut current = leagues::of_guild(db, location.guild).await?;
    current.retain(|league| !league.is_over());
    let limit = MOST_LEAGUES;
    require(
        current.len() < limit,
        LeagueRefusal::TooManyLeagues { limit },
    )?;
    let name = terms.name.to_lowercase();
    let is_taken = current
        .iter()
        .any(|it| it.terms.name.to_lowercase() == name);
    require(!is_taken, LeagueRefusal::NameTaken)?;

    let id = LeagueId(new_game_id(service, db).await?.0);
    let league = League {
        id,
        series: after.map_or(id, |last| last.series),
        season: after.map_or(1, |last| last.season + 1),
        guild: location.guild,
        channel: location.channel,
        organiser: by.id(),
        terms,
        state: LeagueState::SigningUp,
        starts_at,
        check_in_since: None,
        withdrawn_count_head_to_head: false,
    };
    players::register_on_server(db, location.guild, &by.caller.user).await?;
    leagues::insert(db, &league).await?;
    leagues::set_due(db, id, starts_at.map(|_| now)).await?;
    league_changed(db, &league, now).await?;
    tracing::info!(league = %league.id, server = %league.guild, "league created");
    Ok(league)
}

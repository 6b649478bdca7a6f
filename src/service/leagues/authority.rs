//! Who may run a league, and where.

use super::details::LeagueDetails;
use super::lookup::visible_league;
use crate::ids::{LeagueId, PlayerId, RoleId};
use crate::service::caller::{Caller, Location, LocationKind};
use crate::service::error::{Result, require};
use crate::service::game::require_allowed;
use crate::service::refusal::{LeagueRefusal, Refusal};
use crate::store::guilds::{self, GuildSettings};
use crate::store::leagues::{League, LeagueState};
use crate::store::{Connection, players};

/// A caller who asks to run a league, with the permission and roles that Discord says they have.
pub struct Organiser<'a> {
    pub caller: &'a Caller,
    pub manages_server: bool,
    pub roles: &'a [RoleId],
}

impl Organiser<'_> {
    pub fn id(&self) -> PlayerId {
        self.caller.user.id
    }

    pub(super) fn may_create(&self, settings: &GuildSettings) -> bool {
        let has_role = |role| self.roles.contains(&role);
        self.manages_server || settings.organiser_role.is_some_and(has_role)
    }
}

/// A league that the caller may run. They are registered as a player, so that its log can name them.
pub async fn league_run_by(
    db: &mut Connection,
    by: &Organiser<'_>,
    id: LeagueId,
) -> Result<LeagueDetails> {
    let details = readable_by_organiser(db, by, id).await?;
    players::register_on_server(db, details.league.guild, &by.caller.user).await?;
    Ok(details)
}

/// As [`league_run_by`], for a question that changes nothing.
pub async fn readable_by_organiser(
    db: &mut Connection,
    by: &Organiser<'_>,
    id: LeagueId,
) -> Result<LeagueDetails> {
    let details = visible_league(db, by.caller, id).await?;
    require_authority(db, by, &details.league).await?;
    Ok(details)
}

pub fn require_signing_up(league: &League) -> Result<()> {
    require(!league.is_over(), LeagueRefusal::Over)?;
    require(
        league.state == LeagueState::SigningUp,
        LeagueRefusal::AlreadyStarted,
    )
}

/// The organiser role gives no say in someone else's league. If it did, a player who has the role
/// could award games to themselves.
async fn require_authority(db: &mut Connection, by: &Organiser<'_>, league: &League) -> Result<()> {
    let settings = guilds::settings(db, league.guild).await?;
    let is_own = league.organiser == by.id() && by.may_create(&settings);
    require(by.manages_server || is_own, LeagueRefusal::NotOrganiser)
}

/// A league needs a channel with threads, as its games get one each whatever `/setup` says.
pub fn check_location(location: &Location, settings: &GuildSettings) -> Result<()> {
    require(
        location.kind == LocationKind::Channel,
        LeagueRefusal::NeedsTextChannel,
    )?;
    require_allowed(settings, location.channel, None)?;
    require(location.may_post, Refusal::CannotPost)?;
    require(location.may_open_threads, Refusal::CannotOpenThread)
}

//! The role that a league's champion holds until the next season has its own.

use super::details::LeagueDetails;
use super::seasons::holds_title;
use crate::clock::Time;
use crate::ids::{LeagueId, PlayerId, RoleId};
use crate::service::context::Service;
use crate::service::error::Result;
use crate::service::publishing::{AfterDelivery, Post, Receipt};
pub use crate::store::leagues::champion_roles::RoleHolder;
use crate::store::leagues::{self, League, champion_roles};
use crate::store::outbox::{self, Change, OutboxKey, OutboxRow};
use crate::store::{Connection, guilds};

/// Who should have the role and who should not. It goes through the outbox in order to be retried,
/// and says how things should be rather than what to do, so that a repeat changes nothing.
pub struct ChampionRole {
    pub league: League,
    pub holders: Vec<RoleHolder>,
    /// The role that may run leagues, which a champion must not get this way.
    pub organiser_role: Option<RoleId>,
}

impl Post for ChampionRole {
    const KIND: &'static str = "champion-role";

    async fn read(db: &mut Connection, row: &mut OutboxRow, _: Time) -> Result<Option<Self>> {
        let Some(league) = leagues::find(db, LeagueId(row.key.subject)).await? else {
            return Ok(None);
        };
        Ok(Some(ChampionRole {
            holders: champion_roles::of_series(db, league.series).await?,
            organiser_role: guilds::settings(db, league.guild).await?.organiser_role,
            league,
        }))
    }

    async fn delivered(&self, db: &mut Connection, receipt: &Receipt<'_>) -> Result<AfterDelivery> {
        if receipt.is_latest {
            champion_roles::delete_lapsed(db, self.league.series).await?;
        }
        Ok(AfterDelivery::DeleteRow)
    }
}

/// Has the role go to the champions of this league, which has just finished.
pub async fn pass_role_on(db: &mut Connection, details: &LeagueDetails, now: Time) -> Result<()> {
    let league = &details.league;
    let Some(role) = league.terms.champion_role else {
        return Ok(());
    };
    if holds_title(db, league).await? {
        let champions = details.champions().map(|champion| champion.id);
        let champions: Vec<_> = champions.filter(|id| id.is_user()).collect();
        champion_roles::pass_on(db, league.series, role, &champions).await?;
        let key = OutboxKey::new(ChampionRole::KIND, league.id.0);
        outbox::mark(db, key, league.address(), Change::Repost, now).await?;
    }
    Ok(())
}

/// The roles that a player may hold because of the bot, on any server.
pub async fn champion_roles_of(service: &Service, player: PlayerId) -> Result<Vec<RoleHolder>> {
    Ok(champion_roles::of_player(&mut *service.db.read().await?, player).await?)
}

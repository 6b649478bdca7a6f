//! A league's own message, and the call for its organiser.

use super::announcements::redraw_announcements;
use super::details::{LeagueDetails, PairingStatus};
use super::results::redraw_results_of;
use crate::clock::Time;
use crate::ids::{LeagueId, MessageId, PlayerId};
use crate::service::error::Result;
use crate::service::hooks::{LEAGUE_ALERT, STANDINGS, mark_standings};
use crate::service::publishing::{AfterDelivery, Post, Receipt};
use crate::store::Connection;
use crate::store::leagues::{self, entrants};
use crate::store::outbox::{self, Change, OutboxKey, OutboxRow};

/// A league's sign-up sheet, which becomes its standings.
pub struct Standings(pub LeagueDetails);

impl Post for Standings {
    const KIND: &'static str = STANDINGS;

    async fn read(db: &mut Connection, row: &mut OutboxRow, _: Time) -> Result<Option<Self>> {
        let details = LeagueDetails::find(db, LeagueId(row.key.subject)).await?;
        Ok(details.map(Standings))
    }

    async fn delivered(&self, db: &mut Connection, receipt: &Receipt<'_>) -> Result<AfterDelivery> {
        if let Some(new) = receipt.new_message() {
            let old = receipt.row.message.as_ref();
            let removal = |message: MessageId| OutboxKey::new(OldStandings::KIND, message.0);
            receipt.replace_message(db, &new, old, removal).await?;
        }
        Ok(AfterDelivery::KeepRow)
    }

    /// The row is never dropped, as it holds the id of a message that may have to be edited years
    /// later, when one of the league's players is forgotten.
    async fn refused(&self, db: &mut Connection, row: &OutboxRow, _: Time) -> Result<()> {
        Ok(outbox::park(db, row.id, Some(row.revision)).await?)
    }
}

/// Has the standings, rounds and results of every league that names this player drawn again.
pub async fn redraw_posts_naming(db: &mut Connection, player: PlayerId, now: Time) -> Result<()> {
    for league in leagues::naming(db, player).await? {
        // With no row there is no message to edit, and a new one would take no name away.
        if outbox::contains(db, OutboxKey::new(STANDINGS, league.id.0)).await? {
            mark_standings(db, &league, Change::Edit, now).await?;
        }
        let entrants = entrants::all(db, league.id).await?;
        if let Some(seed) = entrants.iter().position(|it| it.player.id == player) {
            redraw_results_of(db, &league, seed, now).await?;
            redraw_announcements(db, &league, now).await?;
        }
    }
    Ok(())
}

/// Standings that were posted anew, so that the old message is to be deleted.
pub struct OldStandings;

impl Post for OldStandings {
    const KIND: &'static str = "old-standings";

    async fn read(_: &mut Connection, _: &mut OutboxRow, _: Time) -> Result<Option<Self>> {
        Ok(Some(OldStandings))
    }

    async fn refused(&self, db: &mut Connection, row: &OutboxRow, _: Time) -> Result<()> {
        Ok(outbox::delete(db, row.key).await?)
    }
}

/// The call for the organiser, when some of a league's games cannot go on.
pub struct LeagueAlert(pub LeagueDetails);

impl Post for LeagueAlert {
    const KIND: &'static str = LEAGUE_ALERT;

    async fn read(db: &mut Connection, row: &mut OutboxRow, _: Time) -> Result<Option<Self>> {
        // Every game may have found a channel or a result since the alert was asked for.
        let is_stuck = |details: &LeagueDetails| {
            let mut statuses = details.statuses();
            statuses.any(|status| status == PairingStatus::NeedsOrganiser)
        };
        let details = LeagueDetails::find(db, LeagueId(row.key.subject)).await?;
        Ok(details.filter(is_stuck).map(LeagueAlert))
    }
}

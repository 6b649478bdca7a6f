//! Forgetting a person, on every server at once.

use super::finish::resign;
use super::invitations::close;
use super::{InvitationState, Result, Service, Visitor, leagues};
use crate::clock::Time;
use crate::ids::PlayerId;
use crate::store::{Connection, erasure, game_lists, invitations};

impl Service {
    /// How many games being forgotten would resign.
    pub async fn games_at_stake(&self, visitor: &Visitor) -> Result<usize> {
        let mut tx = self.db.read().await?;
        let open = game_lists::open_of(&mut tx, visitor.person.id, None).await?;
        Ok(open.len())
    }

    /// Says whether the files are wiped, too. If not, asking again finishes that.
    pub async fn forget(&self, visitor: &Visitor) -> Result<bool> {
        let mut tx = self.db.write().await?;
        forget(&mut tx, visitor.person.id, self.now()).await?;
        self.commit(tx).await?;
        let wiped = self.db.scrub().await.unwrap_or_else(|error| {
            tracing::warn!("someone is forgotten, but the files are not wiped yet: {error}");
            false
        });
        Ok(wiped)
    }
}

async fn forget(db: &mut Connection, player: PlayerId, now: Time) -> Result<()> {
    leagues::withdraw_everywhere(db, player, None, now).await?;
    for id in game_lists::open_of(db, player, None).await? {
        resign(db, player, id, now).await?;
    }
    for id in erasure::open_invitations(db, player).await? {
        if let Some(invitation) = invitations::find(db, id).await? {
            let state = if invitation.challenger == player {
                InvitationState::Withdrawn
            } else {
                InvitationState::Declined
            };
            close(db, &invitation, state, now).await?;
        }
    }
    Ok(erasure::erase(db, player).await?)
}

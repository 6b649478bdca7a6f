//! Forgetting a person, on every server at once.

use super::finish::{close_damaged, finish};
use super::invitations::close;
use super::{Cause, InvitationState, Refusal, Result, Service, Visitor, leagues};
use crate::clock::Time;
use crate::ids::{GameId, PlayerId};
use crate::store::{Connection, erasure, game_lists, games, invitations, moves};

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
        match resign(db, player, id, now).await {
            Err(error) if error.is_damage() => close_damaged(db, id, &error, now).await?,
            resigned => resigned?,
        }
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

async fn resign(db: &mut Connection, player: PlayerId, id: GameId, now: Time) -> Result<()> {
    let mut duel = games::find(db, id).await?.ok_or(Refusal::NoSuchGame)?;
    let seat = duel.seat_of(player).ok_or(Refusal::NotAPlayer)?;
    moves::replay(db, id).await?;
    finish(db, &mut duel, Cause::Resignation, Some(seat.other()), now).await
}

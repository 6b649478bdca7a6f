//! An invitation together with the people that it names.

use super::blocks::is_hidden_from;
use crate::ids::{GuildId, RoleId};
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::Result;
use crate::store::games::Origin;
use crate::store::invitations::{self, Invitation};
use crate::store::players::{self, Player};
use crate::store::{Connection, game_lists, game_threads, open_seats};

pub struct InvitationDetails {
    pub invitation: Invitation,
    pub challenger: Player,
    /// None for an open seat, and for someone who has never played.
    pub opponent: Option<Player>,
    /// The role that this open seat pings.
    pub role: Option<RoleId>,
    /// False in a thread that still bears a forgotten player's name, which a link would show.
    pub is_linkable: bool,
    /// True for an open seat, and where either player has yet to finish a game.
    pub may_reach_first_timer: bool,
}

impl InvitationDetails {
    pub(super) async fn read(db: &mut Connection, invitation: Invitation) -> Result<Option<Self>> {
        let guild = match invitation.origin {
            Origin::Channel => invitation.location.guild,
            Origin::Code | Origin::Queue => GuildId::NONE,
        };
        let opponent = match invitation.opponent {
            Some(opponent) => players::find(db, guild, opponent).await?,
            None => None,
        };
        let role = open_seats::pinged_role(db, guild, invitation.id).await?;
        let challenger = players::find(db, guild, invitation.challenger).await?;
        let is_linkable = !game_threads::awaits_renaming(db, invitation.location.channel).await?;
        let mut may_reach_first_timer = invitation.opponent.is_none();
        for player in invitation
            .opponent
            .into_iter()
            .chain([invitation.challenger])
        {
            may_reach_first_timer |= !game_lists::has_finished(db, player, 1).await?;
        }
        Ok(challenger.map(|challenger| InvitationDetails {
            invitation,
            challenger,
            opponent,
            role,
            is_linkable,
            may_reach_first_timer,
        }))
    }
}

/// The unanswered invitations that the caller has made or been sent: on this server or, in a direct
/// message, on all servers.
pub async fn open_invitations(
    service: &Service,
    caller: &Caller,
) -> Result<Vec<InvitationDetails>> {
    let guild = Some(caller.location.guild).filter(|&guild| guild != GuildId::NONE);
    let mut tx = service.db.read().await?;
    let mut details = Vec::new();
    for invitation in invitations::open_of(&mut tx, caller.user.id, guild).await? {
        if !is_hidden_from(&mut tx, &invitation, caller.user.id).await? {
            details.extend(InvitationDetails::read(&mut tx, invitation).await?);
        }
    }
    Ok(details)
}

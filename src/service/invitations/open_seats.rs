//! Helps a server's members to find its open seats: a list of them, and a role that they ping.

use super::details::InvitationDetails;
use crate::clock::Span;
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::Result;
use crate::store::guilds::GuildSettings;
use crate::store::invitations::Invitation;
use crate::store::{Connection, open_seats};

/// A server's role is pinged at most once in this time, however many seats are opened.
pub const SEAT_PING_INTERVAL: Span = Span::hours(1);

/// The open seats in all channels of the caller's server, including channels hidden from the caller.
pub async fn open_seats(service: &Service, caller: &Caller) -> Result<Vec<InvitationDetails>> {
    let (mut tx, guild) = (service.db.read().await?, caller.server()?);
    let mut seats = Vec::new();
    for invitation in open_seats::on_server(&mut tx, guild, service.now()).await? {
        seats.extend(InvitationDetails::read(&mut tx, invitation).await?);
    }
    Ok(seats)
}

/// Lets a new invitation ping the server's role, if it is an open seat and the role's ping is free.
pub(super) async fn ping_role_if_due(
    db: &mut Connection,
    invitation: &Invitation,
    settings: &GuildSettings,
) -> Result<()> {
    if let (None, Some(role)) = (invitation.opponent, settings.seat_role) {
        let free_since = invitation.made_at - SEAT_PING_INTERVAL;
        open_seats::claim_ping(db, invitation, role, free_since).await?;
    }
    Ok(())
}

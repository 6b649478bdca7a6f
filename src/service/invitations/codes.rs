//! Inviting a friend by a code, with which they can join from anywhere.

use super::across_servers::{require_may_accept, require_room, start_invited};
use super::blocks::is_closed_to;
use super::limits::check_invitation_limits;
use crate::clock::Pace;
use crate::ids::PlayerId;
use crate::rules::RuleSet;
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::{Result, require};
use crate::service::game::{BoardLocation, draw_seats, new_game_id};
use crate::service::refusal::Refusal;
use crate::store::games::{Duel, Origin};
use crate::store::hosting::bans;
use crate::store::invitations::{self, Invitation, InvitationState};
use crate::store::join_code::JoinCode;
use crate::store::{Connection, players};

pub struct CodeRequest {
    /// The only one who may use the code, if not just anyone may.
    pub opponent: Option<PlayerId>,
    pub pace: Pace,
    pub rules: RuleSet,
    pub board: BoardLocation,
}

/// The game is never rated, as two friends could hand each other wins.
pub async fn make_code(
    service: &Service,
    caller: &Caller,
    request: CodeRequest,
) -> Result<(JoinCode, Invitation)> {
    let (mut tx, now) = (service.db.write().await?, service.now());
    let (challenger, opponent) = (caller.user.id, request.opponent);
    require(opponent != Some(challenger), Refusal::SelfChallenge)?;
    if let Some(opponent) = opponent {
        let is_banned = bans::is_user_banned(&mut tx, opponent).await?;
        require(!is_banned, Refusal::OtherUserBanned)?;
    }
    require_room(&mut tx, challenger, None).await?;
    check_invitation_limits(&mut tx, challenger, opponent, now).await?;

    let code = unused_code(&mut tx).await?;
    let invitation = Invitation {
        id: new_game_id(service, &mut tx).await?,
        origin: Origin::Code,
        location: request.board,
        code: Some(code.to_string()),
        locale: caller.user.locale.clone(),
        challenger,
        opponent,
        pace: request.pace,
        rated: false,
        rules: request.rules,
        rematch_of: None,
        made_at: now,
        state: InvitationState::Open,
        due_at: now + request.pace.invitation_life(),
    };
    players::register_across_servers(&mut tx, &caller.user).await?;
    invitations::insert(&mut tx, &invitation).await?;
    service.commit(tx).await?;
    Ok((code, invitation))
}

/// Checks that the caller could join with this code.
pub async fn check_code(service: &Service, caller: &Caller, code: JoinCode) -> Result<()> {
    let mut tx = service.db.read().await?;
    invitation_to_join(service, &mut tx, caller, code).await?;
    Ok(())
}

/// Starts the code's game, and returns it as the caller sees it.
pub async fn join(
    service: &Service,
    caller: &Caller,
    code: JoinCode,
    board: BoardLocation,
) -> Result<Duel> {
    let mut tx = service.db.write().await?;
    let invitation = invitation_to_join(service, &mut tx, caller, code).await?;
    let players = draw_seats(service, [invitation.challenger, caller.user.id])?;
    let boards = players.map(|player| {
        if player == caller.user.id {
            board
        } else {
            invitation.location
        }
    });
    let duel = start_invited(service, &mut tx, caller, &invitation, players, boards).await?;
    service.commit(tx).await?;
    Ok(duel)
}

async fn invitation_to_join(
    service: &Service,
    db: &mut Connection,
    caller: &Caller,
    code: JoinCode,
) -> Result<Invitation> {
    let (ration, now) = (&service.rations.wrong_codes, service.now());
    let is_open = |it: &Invitation| it.state == InvitationState::Open && now < it.due_at;
    let mut found = invitations::find_by_code(db, code).await?.filter(is_open);
    if let Some(invitation) = &found
        && is_closed_to(db, invitation, caller.user.id).await?
    {
        found = None;
    }
    // With no wait between the check and the count, guesses sent together cannot all slip through.
    ration.require_left(caller.user.id, now)?;
    let Some(invitation) = found else {
        ration.count(caller.user.id, now);
        return Err(Refusal::UnknownCode.into());
    };
    require_may_accept(db, caller, &invitation).await?;
    Ok(invitation)
}

async fn unused_code(db: &mut Connection) -> Result<JoinCode> {
    loop {
        let code = JoinCode::random();
        if invitations::find_by_code(db, code).await?.is_none() {
            return Ok(code);
        }
    }
}

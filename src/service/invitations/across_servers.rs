//! Rematches across servers, and what they share with invitations by code.

use super::blocks::{is_closed_to, require_no_own_block};
use super::closing::mark_invitation;
use super::limits::check_invitation_limits;
use crate::ids::{GameId, GuildId, PlayerId};
use crate::rules::Seat;
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::{Result, require};
use crate::service::game::{
    BoardLocation, NewGameAcrossServers, game_limit_across_servers, has_room, new_game_id,
    note_taps_before_start, start_game_across_servers,
};
use crate::service::queue::require_queue_for_rematch;
use crate::service::refusal::Refusal;
use crate::store::games::{self, Duel, GameLocation};
use crate::store::hosting::bans;
use crate::store::invitations::{self, Invitation, InvitationState};
use crate::store::outbox::{Audience, Change};
use crate::store::{Connection, players};

/// Where the caller's board would be in a rematch across servers. `id` is that of the last game or
/// of the offer. There is none for any other game or invitation.
pub async fn board_for_rematch(
    service: &Service,
    caller: &Caller,
    id: GameId,
) -> Result<Option<BoardLocation>> {
    let mut tx = service.db.read().await?;
    let offer = invitations::find(&mut tx, id).await?;
    let last_game = offer.and_then(|offer| offer.rematch_of).unwrap_or(id);
    let last = games::find(&mut tx, last_game).await?;
    let last = last.filter(|last| last.is_across_servers() && !last.is_open());
    Ok(last.and_then(|last| Some(last.board_of(last.seat_of(caller.user.id)?))))
}

/// Offers a rematch of `last`. If the opponent has offered one already, it starts and is returned.
pub(super) async fn offer_or_start_rematch(
    service: &Service,
    db: &mut Connection,
    caller: &Caller,
    last: &Duel,
    opponent: PlayerId,
) -> Result<Option<Duel>> {
    let (challenger, now) = (caller.user.id, service.now());
    require_no_own_block(db, challenger, opponent).await?;
    require_queue_for_rematch(service, db, last).await?;
    let mut open = invitations::open_of(db, challenger, None)
        .await?
        .into_iter();
    if let Some(offer) = open.find(|offer| offer.rematch_of == Some(last.id)) {
        require(offer.challenger == opponent, Refusal::AlreadyInvited)?;
        return start_rematch(service, db, caller, &offer).await.map(Some);
    }
    require(
        !bans::is_user_banned(db, opponent).await?,
        Refusal::OtherUserBanned,
    )?;
    swapped_boards(last)?;
    require_room(db, challenger, Some(opponent)).await?;
    check_invitation_limits(db, challenger, Some(opponent), now).await?;
    let pace = last.timer.pace();
    let offer = Invitation {
        id: new_game_id(service, db).await?,
        origin: last.origin,
        location: GameLocation::NOWHERE,
        code: None,
        locale: caller.user.locale.clone(),
        challenger,
        opponent: Some(opponent),
        pace,
        rated: last.rated,
        rules: last.rules,
        rematch_of: Some(last.id),
        made_at: now,
        state: InvitationState::Open,
        due_at: now + pace.invitation_life(),
    };
    players::register_across_servers(db, &caller.user).await?;
    invitations::insert(db, &offer).await?;
    mark_invitation(db, &offer, Change::Ping(Audience::Waiting), now).await?;
    Ok(None)
}

/// Each player's board stays where it was in the last game.
pub(super) async fn start_rematch(
    service: &Service,
    db: &mut Connection,
    caller: &Caller,
    offer: &Invitation,
) -> Result<Duel> {
    // An invitation with a code is accepted only with that code.
    let last_game = offer.rematch_of.ok_or(Refusal::NoSuchGame)?;
    require_may_accept(db, caller, offer).await?;
    let last = games::find(db, last_game)
        .await?
        .ok_or(Refusal::NoRematch)?;
    require_queue_for_rematch(service, db, &last).await?;
    let players = Seat::BOTH.map(|seat| last.player(seat.other()).id);
    start_invited(service, db, caller, offer, players, swapped_boards(&last)?).await
}

pub(super) async fn require_may_accept(
    db: &mut Connection,
    caller: &Caller,
    invitation: &Invitation,
) -> Result<()> {
    let taker = caller.user.id;
    require(taker != invitation.challenger, Refusal::OwnInvitation)?;
    let is_invited = invitation.opponent.is_none_or(|invited| invited == taker);
    require(is_invited, Refusal::NotInvited)?;
    require_no_own_block(db, taker, invitation.challenger).await?;
    let is_closed = is_closed_to(db, invitation, taker).await?;
    require(!is_closed, Refusal::InvitationClosed)?;
    require_room(db, taker, Some(invitation.challenger)).await
}

pub(super) async fn require_room(
    db: &mut Connection,
    asker: PlayerId,
    opponent: Option<PlayerId>,
) -> Result<()> {
    let limit = game_limit_across_servers(db).await?;
    let asker_has_room = has_room(db, asker, GuildId::NONE, limit).await?;
    require(asker_has_room, Refusal::TooManyGamesAcrossServers { limit })?;
    if let Some(opponent) = opponent {
        let opponent_has_room = has_room(db, opponent, GuildId::NONE, limit).await?;
        require(
            opponent_has_room,
            Refusal::OpponentHasTooManyGamesAcrossServers,
        )?;
    }
    Ok(())
}

/// Turns the invitation into its game. The players and their boards are given in seat order.
pub(super) async fn start_invited(
    service: &Service,
    db: &mut Connection,
    caller: &Caller,
    invitation: &Invitation,
    players: [PlayerId; 2],
    boards: [BoardLocation; 2],
) -> Result<Duel> {
    players::register_across_servers(db, &caller.user).await?;
    invitations::delete(db, invitation.id).await?;
    let new = NewGameAcrossServers {
        id: invitation.id,
        players,
        boards,
        pace: invitation.pace,
        rated: invitation.rated,
        rules: invitation.rules,
        origin: invitation.origin,
    };
    let now = service.now();
    let mut game = start_game_across_servers(service, db, new, now).await?;
    let seat = game.seat_of(caller.user.id);
    let is_at_board = |seat| game.board_of(seat).channel == caller.location.channel;
    let taker = seat
        .is_some_and(is_at_board)
        .then_some((caller.user.id, now));
    // A rematch is asked for at the board. The maker of a code has gone off to hand it on.
    let challenger = invitation
        .rematch_of
        .map(|_| (invitation.challenger, invitation.made_at));
    note_taps_before_start(db, &mut game, taker.into_iter().chain(challenger)).await?;
    Ok(game.into_duel().seen_by(seat))
}

fn swapped_boards(last: &Duel) -> Result<[BoardLocation; 2]> {
    let boards = Seat::BOTH.map(|seat| last.board_of(seat.other()));
    require(
        !boards.contains(&GameLocation::NOWHERE),
        Refusal::RematchLacksBoard,
    )
    .map(|()| boards)
}

//! Challenges, rematches, and the answers to them.

use super::across_servers::{offer_or_start_rematch, start_rematch};
use super::closing::{close_invitation, mark_invitation};
use super::limits::check_invitation_limits;
use super::open_seats::ping_role_if_due;
use crate::clock::{Pace, Span, Time};
use crate::ids::{GameId, GuildId, PlayerId};
use crate::rules::{RuleSet, Seat};
use crate::service::caller::Caller;
use crate::service::computer::{ComputerGame, start_against_computer};
use crate::service::context::Service;
use crate::service::error::{Result, require};
use crate::service::game::{
    NewGame, choose_location, draw_seats, has_room, location_by_settings, new_game_id,
    note_taps_before_start, open_games_of, require_allowed, start_game, visible_game,
};
use crate::service::rations::require_thread_ration;
use crate::service::refusal::Refusal;
use crate::store::games::{self, Duel, GameLocation, Origin};
use crate::store::guilds::{self, GuildSettings};
use crate::store::hosting::bans;
use crate::store::invitations::{self, Invitation, InvitationState};
use crate::store::outbox::{Audience, Change};
use crate::store::{Connection, Transaction, players};

/// A tap on Rematch this soon after the rematch began asks for no further game.
const DOUBLE_TAP: Span = Span::minutes(1);

pub struct Challenge {
    /// None for an open seat, which anyone may take.
    pub opponent: Option<PlayerId>,
    /// The server's default, if it is not given.
    pub pace: Option<Pace>,
    pub rated: bool,
    pub rules: RuleSet,
    /// The language of the game's public posts, if the server has chosen none.
    pub locale: String,
}

/// What came of an invitation that was not refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Invited {
    New,
    /// An open invitation to the same opponent, on other terms, was closed in its favour.
    Replaced,
    /// The same one is open already. It is posted again at the bottom, without a second ping.
    Repeated,
}

pub enum Rematch {
    Offered,
    /// The other player had asked already, or is the computer.
    Started(Box<Duel>),
}

pub async fn challenge(
    service: &Service,
    caller: &Caller,
    challenge: Challenge,
) -> Result<(GameId, Invited)> {
    let mut tx = service.db.write().await?;
    let made = invite(service, &mut tx, caller, challenge, None).await?;
    service.commit(tx).await?;
    Ok(made)
}

/// Offers the same terms again with the seats swapped, or agrees to the other player's offer.
pub async fn rematch(service: &Service, caller: &Caller, id: GameId) -> Result<Rematch> {
    let mut tx = service.db.write().await?;
    let old = visible_game(&mut tx, caller, id).await?;
    let seat = old.seat_of(caller.user.id).ok_or(Refusal::NotAPlayer)?;
    let opponent = old.player(seat.other()).id;
    require(!old.is_open(), Refusal::NoRematch)?;
    let is_double_tap = |new: &Duel| {
        new.seat_of(opponent) == Some(seat)
            && old.conclusion.is_some_and(|end| end.at <= new.started_at)
            && service.now() - new.started_at < DOUBLE_TAP
    };
    let open = open_games_of(&mut tx, caller.user.id, Some(old.location.guild)).await?;
    require(!open.iter().any(is_double_tap), Refusal::RematchBegun)?;
    if let Some(level) = old.level() {
        let players = Seat::BOTH.map(|seat| old.player(seat.other()).id);
        let terms = ComputerGame {
            level,
            rules: old.rules,
            locale: old.locale,
            seat: None,
            position: None,
        };
        let game = start_against_computer(service, &mut tx, caller, players, terms).await?;
        game.commit(service, tx).await?;
        return Ok(Rematch::Started(Box::new(game.into_duel())));
    }
    require(opponent.is_user(), Refusal::NoRematch)?;
    if old.is_across_servers() {
        let started = offer_or_start_rematch(service, &mut tx, caller, &old, opponent).await?;
        service.commit(tx).await?;
        return Ok(started.map_or(Rematch::Offered, |duel| Rematch::Started(Box::new(duel))));
    }

    let waiting = invitations::open_in(&mut tx, caller.location.channel).await?;
    let theirs = waiting
        .into_iter()
        .find(|offer| offer.rematch_of == Some(id) && offer.challenger == opponent);
    if let Some(offer) = theirs {
        let duel = start_or_close(service, tx, caller, offer).await?;
        return Ok(Rematch::Started(Box::new(duel)));
    }
    let challenge = Challenge {
        opponent: Some(opponent),
        pace: Some(old.timer.pace()),
        rated: old.rated,
        rules: old.rules,
        locale: old.locale,
    };
    let (_, made) = invite(service, &mut tx, caller, challenge, Some(id)).await?;
    service.commit(tx).await?;
    require(made != Invited::Repeated, Refusal::AlreadyInvited).map(|()| Rematch::Offered)
}

pub async fn accept(service: &Service, caller: &Caller, id: GameId) -> Result<Duel> {
    let mut tx = service.db.write().await?;
    let invitation = open_invitation(&mut tx, caller, id, service.now()).await?;
    if invitation.origin == Origin::Channel {
        return start_or_close(service, tx, caller, invitation).await;
    }
    let duel = start_rematch(service, &mut tx, caller, &invitation).await?;
    service.commit(tx).await?;
    Ok(duel)
}

pub async fn decline(service: &Service, caller: &Caller, id: GameId) -> Result<()> {
    let (mut tx, now) = (service.db.write().await?, service.now());
    let invitation = open_invitation(&mut tx, caller, id, now).await?;
    require(
        invitation.challenger != caller.user.id,
        Refusal::OwnInvitation,
    )?;
    require(
        invitation.opponent == Some(caller.user.id),
        Refusal::NotInvited,
    )?;
    close_invitation(&mut tx, &invitation, InvitationState::Declined, now).await?;
    service.commit(tx).await
}

pub async fn withdraw(service: &Service, caller: &Caller, id: GameId) -> Result<()> {
    let (mut tx, now) = (service.db.write().await?, service.now());
    let invitation = open_invitation(&mut tx, caller, id, now).await?;
    require(
        invitation.challenger == caller.user.id,
        Refusal::NotChallenger,
    )?;
    close_invitation(&mut tx, &invitation, InvitationState::Withdrawn, now).await?;
    service.commit(tx).await
}

async fn invite(
    service: &Service,
    db: &mut Connection,
    caller: &Caller,
    challenge: Challenge,
    rematch_of: Option<GameId>,
) -> Result<(GameId, Invited)> {
    let (challenger, guild, now) = (caller.user.id, caller.server()?, service.now());
    require(
        challenge.opponent != Some(challenger),
        Refusal::SelfChallenge,
    )?;
    if let Some(opponent) = challenge.opponent {
        let is_banned = bans::is_user_banned(db, opponent).await?;
        require(!is_banned, Refusal::OtherUserBanned)?;
    }
    let settings = guilds::settings(db, guild).await?;
    let pace = challenge.pace.unwrap_or(settings.pace);
    let waiting = invitations::open_in(db, caller.location.channel).await?;
    let earlier = waiting
        .iter()
        .find(|other| (other.challenger, other.opponent) == (challenger, challenge.opponent));
    if let Some(earlier) = earlier {
        let terms = (pace, challenge.rated, challenge.rules, rematch_of);
        if (
            earlier.pace,
            earlier.rated,
            earlier.rules,
            earlier.rematch_of,
        ) == terms
        {
            mark_invitation(db, earlier, Change::Repost, now).await?;
            return Ok((earlier.id, Invited::Repeated));
        }
        // The new one has a new id, so a tap on the old one cannot accept terms that it never showed.
        close_invitation(db, earlier, InvitationState::Replaced, now).await?;
    }

    let location = choose_location(db, &caller.location, &settings).await?;
    require_thread_ration(db, challenger, location, now).await?;
    check_room(
        db,
        guild,
        challenger,
        challenge.opponent,
        settings.game_limit,
    )
    .await?;
    check_invitation_limits(db, challenger, challenge.opponent, now).await?;

    let invitation = Invitation {
        id: new_game_id(service, db).await?,
        origin: Origin::Channel,
        location,
        code: None,
        locale: challenge.locale,
        challenger,
        opponent: challenge.opponent,
        pace,
        rated: challenge.rated,
        rules: challenge.rules,
        rematch_of,
        made_at: now,
        state: InvitationState::Open,
        due_at: now + pace.invitation_life(),
    };
    players::register_on_server(db, guild, &caller.user).await?;
    invitations::insert(db, &invitation).await?;
    ping_role_if_due(db, &invitation, &settings).await?;
    mark_invitation(db, &invitation, Change::Ping(Audience::Waiting), now).await?;
    Ok((
        invitation.id,
        earlier.map_or(Invited::New, |_| Invited::Replaced),
    ))
}

/// Starts the game, or closes the invitation if the server no longer allows a game in its channel.
async fn start_or_close(
    service: &Service,
    mut tx: Transaction,
    caller: &Caller,
    invitation: Invitation,
) -> Result<Duel> {
    let taker = caller.user.id;
    require(taker != invitation.challenger, Refusal::OwnInvitation)?;
    require(
        invitation.opponent.is_none_or(|invited| invited == taker),
        Refusal::NotInvited,
    )?;
    let settings = guilds::settings(&mut tx, invitation.location.guild).await?;
    let GameLocation {
        channel, parent, ..
    } = invitation.location;
    if let Err(refusal) = require_allowed(&settings, channel, parent) {
        close_invitation(
            &mut tx,
            &invitation,
            InvitationState::Disallowed,
            service.now(),
        )
        .await?;
        service.commit(tx).await?;
        return Err(refusal);
    }
    let duel = start_invited_game(service, &mut tx, caller, invitation, &settings).await?;
    service.commit(tx).await?;
    Ok(duel)
}

async fn start_invited_game(
    service: &Service,
    db: &mut Connection,
    caller: &Caller,
    invitation: Invitation,
    settings: &GuildSettings,
) -> Result<Duel> {
    let (taker, challenger) = (caller.user.id, invitation.challenger);
    let guild = invitation.location.guild;
    require(
        caller.location.channel == invitation.location.channel,
        Refusal::NoSuchGame,
    )?;
    check_room(db, guild, taker, Some(challenger), settings.game_limit).await?;

    let earlier = match invitation.rematch_of {
        Some(id) => games::find(db, id).await?,
        None => None,
    };
    let players = match earlier {
        Some(earlier) => Seat::BOTH.map(|seat| earlier.player(seat.other()).id),
        None => draw_seats(service, [challenger, taker])?,
    };
    players::register_on_server(db, guild, &caller.user).await?;
    invitations::delete(db, invitation.id).await?;
    let new = NewGame {
        id: invitation.id,
        // The settings may have changed since the invitation was made.
        location: location_by_settings(db, &caller.location, settings).await?,
        locale: invitation.locale,
        players,
        pace: invitation.pace,
        rated: invitation.rated,
        rules: invitation.rules,
        computer_level: None,
        invited: true,
    };
    let now = service.now();
    let mut game = start_game(service, db, new, now).await?;
    let taps = [(challenger, invitation.made_at), (taker, now)];
    note_taps_before_start(db, &mut game, taps).await?;
    Ok(game.into_duel())
}

async fn open_invitation(
    db: &mut Connection,
    caller: &Caller,
    id: GameId,
    now: Time,
) -> Result<Invitation> {
    let Some(invitation) = invitations::find(db, id).await? else {
        let started = games::find(db, id).await?.is_some();
        return Err(if started {
            Refusal::AlreadyAccepted
        } else {
            Refusal::InvitationClosed
        }
        .into());
    };
    require(
        invitation.origin != Origin::Channel || invitation.location.guild == caller.location.guild,
        Refusal::NoSuchGame,
    )?;
    let open = invitation.state == InvitationState::Open && now < invitation.due_at;
    require(open, Refusal::InvitationClosed).map(|()| invitation)
}

async fn check_room(
    db: &mut Connection,
    guild: GuildId,
    asker: PlayerId,
    opponent: Option<PlayerId>,
    limit: u16,
) -> Result<()> {
    require(
        has_room(db, asker, guild, limit).await?,
        Refusal::TooManyGames { limit },
    )?;
    if let Some(opponent) = opponent {
        require(
            has_room(db, opponent, guild, limit).await?,
            Refusal::OpponentHasTooManyGames { limit },
        )?;
    }
    Ok(())
}

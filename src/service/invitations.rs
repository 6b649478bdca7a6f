//! Challenges, rematches, and the answers to them.

use super::error::require;
use super::places::choose_site;
use super::ration::{COUNTED_FOR, check_ration};
use super::sight::{open_games_of, visible};
use super::start::{NewGame, has_room};
use super::{Duel, Invitation, InvitationState, Refusal, Result, Service, Visitor};
use crate::clock::{Pace, Span, Time};
use crate::ids::{GameId, GuildId, PlayerId};
use crate::rules::Seat;
use crate::store::outbox::{self, Audience, Change, Thing};
use crate::store::{Connection, games, guilds, invitations, players};

/// A tap on Rematch this soon after the rematch began asks for no further game.
const DOUBLE_TAP: Span = Span::minutes(1);

pub struct Challenge {
    /// Anyone, if it is an open seat.
    pub opponent: Option<PlayerId>,
    /// The server's default, if it is not given.
    pub pace: Option<Pace>,
    pub rated: bool,
    /// The language of the game's public posts, if the server has chosen none.
    pub locale: String,
}

pub enum Rematch {
    Offered,
    /// The other player had asked already, or is the computer.
    Started(Box<Duel>),
}

impl Service {
    pub async fn challenge(&self, visitor: &Visitor, challenge: Challenge) -> Result<GameId> {
        let mut tx = self.db.write().await?;
        let made = self.invite(&mut tx, visitor, challenge, None).await?;
        self.commit(tx).await?;
        Ok(made.ok_or(Refusal::AlreadyInvited)?)
    }

    /// Offers the same terms again with the seats swapped, or agrees to the other player's offer.
    pub async fn rematch(&self, visitor: &Visitor, id: GameId) -> Result<Rematch> {
        let mut tx = self.db.write().await?;
        let old = visible(&mut tx, visitor, id).await?;
        let seat = old.seat_of(visitor.person.id).ok_or(Refusal::NotAPlayer)?;
        let opponent = old.member(seat.other()).id;
        require(!old.is_open(), Refusal::NoRematch)?;
        let is_double_tap = |new: &Duel| {
            new.seat_of(opponent) == Some(seat)
                && old.conclusion.is_some_and(|end| end.at <= new.started_at)
                && self.now() - new.started_at < DOUBLE_TAP
        };
        let open = open_games_of(&mut tx, visitor.person.id, Some(old.site.guild)).await?;
        require(!open.iter().any(is_double_tap), Refusal::RematchBegun)?;
        if let Some(level) = old.level() {
            let players = Seat::BOTH.map(|seat| old.member(seat.other()).id);
            let start = self.start_against_computer(&mut tx, visitor, players, level, old.locale);
            let duel = start.await?;
            self.commit(tx).await?;
            self.wake_computer(&duel);
            return Ok(Rematch::Started(Box::new(duel)));
        }
        require(opponent.is_user(), Refusal::NoRematch)?;

        let waiting = invitations::open_in(&mut tx, visitor.place.channel).await?;
        let theirs = waiting
            .into_iter()
            .find(|offer| offer.rematch_of == Some(id) && offer.challenger == opponent);
        if let Some(offer) = theirs {
            let duel = self.take_up(&mut tx, visitor, offer).await?;
            self.commit(tx).await?;
            return Ok(Rematch::Started(Box::new(duel)));
        }
        let challenge = Challenge {
            opponent: Some(opponent),
            pace: Some(old.timer.pace()),
            rated: old.rated,
            locale: old.locale,
        };
        let made = self.invite(&mut tx, visitor, challenge, Some(id)).await?;
        self.commit(tx).await?;
        require(made.is_some(), Refusal::AlreadyInvited).map(|()| Rematch::Offered)
    }

    pub async fn accept(&self, visitor: &Visitor, id: GameId) -> Result<Duel> {
        let mut tx = self.db.write().await?;
        let invitation = open_invitation(&mut tx, visitor, id, self.now()).await?;
        let duel = self.take_up(&mut tx, visitor, invitation).await?;
        self.commit(tx).await?;
        Ok(duel)
    }

    pub async fn decline(&self, visitor: &Visitor, id: GameId) -> Result<()> {
        let (mut tx, now) = (self.db.write().await?, self.now());
        let invitation = open_invitation(&mut tx, visitor, id, now).await?;
        require(
            invitation.challenger != visitor.person.id,
            Refusal::OwnInvitation,
        )?;
        require(
            invitation.opponent == Some(visitor.person.id),
            Refusal::NotInvited,
        )?;
        close(&mut tx, &invitation, InvitationState::Declined, now).await?;
        self.commit(tx).await
    }

    pub async fn withdraw(&self, visitor: &Visitor, id: GameId) -> Result<()> {
        let (mut tx, now) = (self.db.write().await?, self.now());
        let invitation = open_invitation(&mut tx, visitor, id, now).await?;
        require(
            invitation.challenger == visitor.person.id,
            Refusal::NotChallenger,
        )?;
        close(&mut tx, &invitation, InvitationState::Withdrawn, now).await?;
        self.commit(tx).await
    }

    /// Returns the new invitation's id. If the same one is open already, it is brought back
    /// to the bottom instead, without a second ping.
    async fn invite(
        &self,
        db: &mut Connection,
        visitor: &Visitor,
        challenge: Challenge,
        rematch_of: Option<GameId>,
    ) -> Result<Option<GameId>> {
        let (challenger, guild, now) = (visitor.person.id, visitor.server()?, self.now());
        require(
            challenge.opponent != Some(challenger),
            Refusal::SelfChallenge,
        )?;
        let waiting = invitations::open_in(db, visitor.place.channel).await?;
        let is_same = |other: &&Invitation| {
            (other.challenger, other.opponent) == (challenger, challenge.opponent)
        };
        if let Some(same) = waiting.iter().find(is_same) {
            mark_invitation(db, same, Change::Repost, now).await?;
            return Ok(None);
        }

        let settings = guilds::settings(db, guild).await?;
        let site = choose_site(db, &visitor.place, &settings).await?;
        check_room(
            db,
            guild,
            challenger,
            challenge.opponent,
            settings.game_limit,
        )
        .await?;
        check_ration(db, challenger, challenge.opponent, now).await?;

        let pace = challenge.pace.unwrap_or(settings.pace);
        let invitation = Invitation {
            id: self.new_game_id(db).await?,
            site,
            locale: challenge.locale,
            challenger,
            opponent: challenge.opponent,
            pace,
            rated: challenge.rated,
            rematch_of,
            made_at: now,
            state: InvitationState::Open,
            due_at: now + pace.invitation_life(),
        };
        players::enrol(db, guild, &visitor.person).await?;
        invitations::insert(db, &invitation).await?;
        mark_invitation(db, &invitation, Change::Ping(Audience::Waiting), now).await?;
        Ok(Some(invitation.id))
    }

    async fn take_up(
        &self,
        db: &mut Connection,
        visitor: &Visitor,
        invitation: Invitation,
    ) -> Result<Duel> {
        let (taker, challenger) = (visitor.person.id, invitation.challenger);
        let guild = invitation.site.guild;
        require(taker != challenger, Refusal::OwnInvitation)?;
        require(
            invitation.opponent.is_none_or(|invited| invited == taker),
            Refusal::NotInvited,
        )?;
        let limit = guilds::settings(db, guild).await?.game_limit;
        check_room(db, guild, taker, Some(challenger), limit).await?;

        let earlier = match invitation.rematch_of {
            Some(id) => games::find(db, id).await?,
            None => None,
        };
        let players = match earlier {
            Some(earlier) => Seat::BOTH.map(|seat| earlier.member(seat.other()).id),
            None => self.draw_seats([challenger, taker])?,
        };
        players::enrol(db, guild, &visitor.person).await?;
        invitations::delete(db, invitation.id).await?;
        let new = NewGame {
            id: invitation.id,
            site: invitation.site,
            locale: invitation.locale,
            players,
            pace: invitation.pace,
            rated: invitation.rated,
            computer_level: None,
            invited: true,
        };
        self.start_game(db, new, self.now()).await
    }
}

/// Expires an invitation that is due, or deletes it if it was closed long enough ago.
pub(super) async fn attend(db: &mut Connection, id: GameId, now: Time) -> Result<()> {
    match invitations::find(db, id).await {
        Ok(Some(invitation)) if invitation.due_at > now => return Ok(()),
        Ok(Some(invitation)) if invitation.state == InvitationState::Open => {
            return close(db, &invitation, InvitationState::Expired, now).await;
        }
        Ok(_) => {}
        Err(error @ crate::store::Error::Damaged { .. }) => tracing::error!(game = %id, "{error}"),
        Err(error) => return Err(error.into()),
    }
    invitations::delete(db, id).await?;
    Ok(outbox::delete(db, Thing::Opening(id)).await?)
}

pub(super) async fn mark_invitation(
    db: &mut Connection,
    invitation: &Invitation,
    change: Change,
    now: Time,
) -> Result<()> {
    let site = invitation.site;
    outbox::mark(
        db,
        Thing::Opening(invitation.id),
        (site.guild, site.channel),
        change,
        now,
    )
    .await?;
    Ok(())
}

pub(super) async fn close(
    db: &mut Connection,
    invitation: &Invitation,
    state: InvitationState,
    now: Time,
) -> Result<()> {
    invitations::close(db, invitation.id, state, now + COUNTED_FOR).await?;
    mark_invitation(db, invitation, Change::Edit, now).await
}

async fn open_invitation(
    db: &mut Connection,
    visitor: &Visitor,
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
        invitation.site.guild == visitor.place.guild,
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

//! Where games are played: choosing a place, and moving to another.

use std::collections::HashSet;

use super::alarms::give_back_outages;
use super::board::{mark_board, save};
use super::error::require;
use super::invitations::mark_invitation;
use super::sight::seated;
use super::{Duel, GuildSettings, Refusal, Result, Service, Threads, Venue, Visitor};
use crate::clock::{Span, Time};
use crate::ids::{ChannelId, GameId, GuildId};
use crate::store::games::{self, Site};
use crate::store::outbox::{self, Audience, Change, Reach, Thing};
use crate::store::{Connection, game_lists, guilds, invitations};

/// Moving a game pings its players, so one whose place works can be moved only this often.
const RELOCATION_INTERVAL: Span = Span::hours(1);

/// The channel of an interaction, and what the bot may do there.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub guild: GuildId,
    pub channel: ChannelId,
    pub kind: PlaceKind,
    pub may_post: bool,
    pub may_open_threads: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaceKind {
    Channel,
    /// A thread or a forum post, with its parent.
    Thread(Option<ChannelId>),
    /// A direct message or a voice channel's chat, which cannot hold threads.
    Threadless,
}

/// The site for one more game at this place: the place itself if it is free, else a new thread.
pub(super) async fn choose_site(
    db: &mut Connection,
    place: &Place,
    settings: &GuildSettings,
) -> Result<Site> {
    let Place {
        guild,
        channel,
        kind,
        ..
    } = *place;
    let (venue, parent) = match kind {
        PlaceKind::Thread(parent) => (Venue::Thread, parent),
        PlaceKind::Channel | PlaceKind::Threadless => (Venue::Channel, None),
    };
    require_allowed(settings, channel, parent)?;
    require(place.may_post, Refusal::CannotPost)?;

    let busy = is_occupied(db, channel).await?;
    let threads = if kind == PlaceKind::Channel {
        settings.threads
    } else {
        Threads::Never
    };
    let venue = match (threads, busy) {
        (Threads::Never, true) => return Err(Refusal::ChannelBusy(channel).into()),
        (Threads::Never | Threads::WhenBusy, false) => venue,
        (Threads::Always, _) | (Threads::WhenBusy, true) => {
            require(place.may_open_threads, Refusal::CannotOpenThread)?;
            Venue::AwaitingThread
        }
    };
    Ok(Site {
        guild,
        channel,
        parent,
        venue,
    })
}

/// Refuses unless the server lets games start in that channel, or in its parent.
pub(super) fn require_allowed(
    settings: &GuildSettings,
    channel: ChannelId,
    parent: Option<ChannelId>,
) -> Result<()> {
    let allowed = &settings.channels;
    let is_listed = allowed.contains(&channel) || parent.is_some_and(|id| allowed.contains(&id));
    require(
        allowed.is_empty() || is_listed,
        Refusal::WrongChannel(allowed.iter().copied().collect()),
    )
}

/// Whether a game is played in the channel itself, or an invitation has claimed it for one.
pub(super) async fn is_occupied(db: &mut Connection, channel: ChannelId) -> Result<bool> {
    let waiting = invitations::open_in(db, channel).await?;
    let claimed = waiting
        .iter()
        .any(|invitation| invitation.site.venue != Venue::AwaitingThread);
    Ok(claimed || game_lists::open_in(db, channel).await?.is_some())
}

impl Service {
    pub async fn has_game(&self, place: &Place) -> Result<bool> {
        let mut tx = self.db.read().await?;
        Ok(game_lists::open_in(&mut tx, place.channel).await?.is_some())
    }

    /// Whether Discord has refused something that is to be posted there.
    pub async fn is_held_up(&self, place: &Place) -> Result<bool> {
        let mut tx = self.db.read().await?;
        let parked = outbox::parked(&mut tx, place.guild, Reach::Channel(place.channel)).await?;
        Ok(!parked.is_empty())
    }

    /// The channels that have an open game, in themselves or in a thread.
    pub async fn channels_in_use(&self, guild: GuildId) -> Result<HashSet<ChannelId>> {
        let mut tx = self.db.read().await?;
        Ok(game_lists::channels_in_use(&mut tx, guild)
            .await?
            .into_iter()
            .collect())
    }

    /// Posts this channel's board or open invitations anew, at the bottom.
    pub async fn repost_here(&self, visitor: &Visitor) -> Result<()> {
        let (mut tx, now) = (self.db.write().await?, self.now());
        let channel = visitor.place.channel;
        require(visitor.place.may_post, Refusal::CannotPost)?;
        if let Some(id) = game_lists::open_in(&mut tx, channel).await? {
            let duel = games::find(&mut tx, id).await?.ok_or(Refusal::NoGameHere)?;
            mark_board(&mut tx, &duel, Change::Repost, now).await?;
        } else {
            let waiting = invitations::open_in(&mut tx, channel).await?;
            require(!waiting.is_empty(), Refusal::NoGameHere)?;
            for invitation in waiting {
                mark_invitation(&mut tx, &invitation, Change::Repost, now).await?;
            }
        }
        self.commit(tx).await
    }

    /// Moves one of the visitor's games to where they are.
    pub async fn bring_here(&self, visitor: &Visitor, id: GameId) -> Result<()> {
        let (mut tx, now) = (self.db.write().await?, self.now());
        let (mut duel, _) = seated(&mut tx, visitor, id).await?;
        let place = &visitor.place;
        require(duel.site.guild == place.guild, Refusal::OtherServer)?;
        let change = if game_lists::open_in(&mut tx, place.channel).await? == Some(id) {
            Change::Repost
        } else {
            relocate(&mut tx, &mut duel, place, now).await?;
            Change::Ping(Audience::OnTurn)
        };
        save(&mut tx, &duel, change, now).await?;
        self.commit(tx).await
    }
}

async fn relocate(db: &mut Connection, duel: &mut Duel, place: &Place, now: Time) -> Result<()> {
    let rested = duel
        .moved_at
        .is_none_or(|at| now - at >= RELOCATION_INTERVAL);
    require(rested || duel.timer.is_stopped(), Refusal::MovedLately)?;
    let (settings, left) = (guilds::settings(db, place.guild).await?, duel.site.channel);
    duel.site = choose_site(db, place, &settings).await?;
    duel.moved_at = Some(now);
    give_back_outages(db, duel).await?;
    duel.timer.stop(now);
    outbox::delete(db, Thing::Thread(duel.id)).await?;

    // The notice of the start comes along, as the old one may be gone with its channel.
    let (opening, before_the_board) = (Thing::Opening(duel.id), now - Span(1));
    outbox::mark(
        db,
        opening,
        (place.guild, place.channel),
        Change::Repost,
        before_the_board,
    )
    .await?;
    // The opponent may be unable to see the new place, and must not lose on time for that.
    if duel.computer_level.is_none() && left != place.channel {
        let pointer = Thing::Moved(duel.id, left);
        outbox::mark(db, pointer, (place.guild, left), Change::Repost, now).await?;
    }
    Ok(())
}

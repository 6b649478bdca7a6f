//! Where games are played: choosing a place, moving to another, and losing one.

use std::collections::HashSet;

use super::alarms::give_back_outages;
use super::board::{mark_board, save};
use super::error::require;
use super::invitations::mark_invitation;
use super::sight::{readable, seated};
use super::{GuildSettings, Refusal, Result, Service, Threads, Venue, Visitor, leagues};
use crate::clock::{Span, Time};
use crate::ids::{ChannelId, GameId, GuildId};
use crate::store::games::{self, Site};
use crate::store::outbox::{self, Audience, Change, Thing};
use crate::store::{Connection, game_lists, guilds, invitations};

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
    let allowed = &settings.channels;
    let listed = [Some(channel), parent]
        .into_iter()
        .flatten()
        .any(|id| allowed.contains(&id));
    require(
        allowed.is_empty() || listed,
        Refusal::WrongChannel(allowed.iter().copied().collect()),
    )?;

    require(place.may_post, Refusal::CannotPost)?;

    let waiting = invitations::open_in(db, channel).await?;
    let busy = game_lists::open_in(db, channel).await?.is_some()
        || waiting
            .iter()
            .any(|invitation| invitation.site.venue != Venue::AwaitingThread);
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

impl Service {
    pub async fn has_game(&self, place: &Place) -> Result<bool> {
        let mut tx = self.db.read().await?;
        Ok(game_lists::open_in(&mut tx, place.channel).await?.is_some())
    }

    /// Whether Discord has refused something that is to be posted there.
    pub async fn is_held_up(&self, place: &Place) -> Result<bool> {
        let mut tx = self.db.read().await?;
        Ok(outbox::has_parked(&mut tx, place.guild, place.channel).await?)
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
        let mut change = Change::Repost;
        if game_lists::open_in(&mut tx, place.channel).await? != Some(id) {
            let settings = guilds::settings(&mut tx, place.guild).await?;
            duel.site = choose_site(&mut tx, place, &settings).await?;
            give_back_outages(&mut tx, &mut duel).await?;
            duel.timer.stop(now);
            outbox::delete(&mut tx, Thing::Thread(id)).await?;
            // The notice of the start comes along, as the old one may be gone with its channel.
            let address = (place.guild, place.channel);
            let before_the_board = now - Span(1);
            outbox::mark(
                &mut tx,
                Thing::Opening(id),
                address,
                Change::Repost,
                before_the_board,
            )
            .await?;
            change = Change::Ping(Audience::OnTurn);
        }
        save(&mut tx, &duel, change, now).await?;
        self.commit(tx).await
    }

    /// A channel was deleted or locked.
    pub async fn channel_lost(&self, guild: GuildId, channel: ChannelId) -> Result<()> {
        let mut tx = self.db.write().await?;
        lose(&mut tx, guild, Some(channel), self.now()).await?;
        self.commit(tx).await
    }

    /// A channel's permissions or lock changed, which may let its boards be posted again.
    pub async fn channel_changed(&self, guild: GuildId, channel: ChannelId) -> Result<()> {
        if !outbox::has_parked(&mut *self.db.read().await?, guild, channel).await? {
            return Ok(());
        }
        let mut tx = self.db.write().await?;
        outbox::unpark(&mut tx, guild, Some(channel), self.now()).await?;
        self.commit(tx).await
    }

    pub async fn guild_lost(&self, guild: GuildId) -> Result<()> {
        let mut tx = self.db.write().await?;
        guilds::set_removed(&mut tx, guild, true).await?;
        lose(&mut tx, guild, None, self.now()).await?;
        tracing::info!(server = %guild, "removed from a server; its clocks are stopped");
        self.commit(tx).await
    }

    /// The bot is on this server, perhaps again.
    pub async fn guild_found(&self, guild: GuildId) -> Result<()> {
        if !guilds::is_removed(&mut *self.db.read().await?, guild).await? {
            return Ok(());
        }
        let mut tx = self.db.write().await?;
        guilds::set_removed(&mut tx, guild, false).await?;
        outbox::unpark(&mut tx, guild, None, self.now()).await?;
        self.commit(tx).await
    }

    /// Finds the removals that happened while the bot was down, among the servers that a fresh
    /// connection `covers`.
    pub async fn guilds_listed(
        &self,
        listed: &HashSet<GuildId>,
        covers: impl Fn(GuildId) -> bool,
    ) -> Result<()> {
        let known = guilds::present(&mut *self.db.read().await?).await?;
        for guild in known {
            if covers(guild) && !listed.contains(&guild) {
                self.guild_lost(guild).await?;
            }
        }
        Ok(())
    }
}

/// Stops the clocks of the games in a server or channel, and parks the boards that will restart them.
pub(super) async fn lose(
    db: &mut Connection,
    guild: GuildId,
    channel: Option<ChannelId>,
    now: Time,
) -> Result<()> {
    let ids = game_lists::open_under(db, guild, channel).await?;
    for mut duel in readable(db, ids).await? {
        give_back_outages(db, &mut duel).await?;
        duel.timer.stop(now);
        duel.reminder = None;
        games::update(db, &duel).await?;
        if let Some(entry) = mark_board(db, &duel, Change::Ping(Audience::OnTurn), now).await? {
            outbox::park(db, entry, None).await?;
            leagues::refer(db, duel.id, now).await?;
        }
    }
    Ok(())
}

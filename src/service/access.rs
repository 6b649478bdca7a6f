//! Losing the means to post somewhere, and getting them back.

use std::collections::HashSet;

use super::alarms::give_back_outages;
use super::board::mark_board;
use super::finish::close_damaged;
use super::sight::readable;
use super::{Duel, EntryId, Error, Result, Service, leagues};
use crate::clock::Time;
use crate::ids::{ChannelId, GuildId};
use crate::store::outbox::{self, Change, Reach};
use crate::store::{Connection, game_lists, games, guilds};

impl Service {
    /// A channel was deleted, with its threads, or a thread was deleted or locked.
    pub async fn channel_lost(&self, channel: ChannelId) -> Result<()> {
        let (mut tx, now) = (self.db.write().await?, self.now());
        for id in game_lists::open_under(&mut tx, channel).await? {
            match games::find(&mut tx, id).await.map_err(Error::from) {
                // `/games` cannot list it, so only here could its players have closed it.
                Err(damage) if damage.is_damage() => {
                    close_damaged(&mut tx, id, &damage, now).await?
                }
                found => lose(&mut tx, found?, now).await?,
            }
        }
        self.commit(tx).await
    }

    pub async fn guild_lost(&self, guild: GuildId) -> Result<()> {
        let mut tx = self.db.write().await?;
        guilds::set_removed(&mut tx, guild, true).await?;
        let ids = game_lists::open_on(&mut tx, guild).await?;
        let duels = readable(&mut tx, ids).await?;
        lose(&mut tx, duels, self.now()).await?;
        tracing::info!(server = %guild, "a server is out of reach; its clocks are stopped");
        self.commit(tx).await
    }

    /// The bot is on this server. Anything may have changed there while it was not listening.
    pub async fn guild_found(&self, guild: GuildId) -> Result<()> {
        if guilds::is_removed(&mut *self.db.read().await?, guild).await? {
            let mut tx = self.db.write().await?;
            guilds::set_removed(&mut tx, guild, false).await?;
            self.commit(tx).await?;
        }
        self.access_changed(guild, None).await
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

    /// Permissions or a lock have changed, in one channel and its threads or on the whole server,
    /// so what was refused there gets one more try.
    pub async fn access_changed(&self, guild: GuildId, channel: Option<ChannelId>) -> Result<()> {
        let reach = channel.map_or(Reach::Server, Reach::ChannelAndThreads);
        let parked = outbox::parked(&mut *self.db.read().await?, guild, reach).await?;
        self.try_again(&parked).await
    }

    pub(super) async fn try_again(&self, parked: &[EntryId]) -> Result<()> {
        if parked.is_empty() {
            return Ok(());
        }
        let mut tx = self.db.write().await?;
        outbox::unpark(&mut tx, parked, self.now()).await?;
        self.commit(tx).await
    }
}

/// Stops these games' clocks, and parks the boards that will start them again.
async fn lose(db: &mut Connection, duels: impl IntoIterator<Item = Duel>, now: Time) -> Result<()> {
    for mut duel in duels {
        if let Some(entry) = stop_until_shown(db, &mut duel, now).await? {
            outbox::park(db, entry, None).await?;
            leagues::refer(db, duel.id, now).await?;
        }
    }
    Ok(())
}

/// Stops a game's clock until an edit of its board proves that it still has a place.
pub(super) async fn stop_until_shown(
    db: &mut Connection,
    duel: &mut Duel,
    now: Time,
) -> Result<Option<EntryId>> {
    give_back_outages(db, duel).await?;
    duel.timer.stop(now);
    duel.reminder = None;
    games::update(db, duel).await?;
    mark_board(db, duel, Change::Edit, now).await
}

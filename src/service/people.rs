//! Players' preferences and servers' settings.

use super::error::require;
use super::sight::open_games_of;
use super::{GuildSettings, Preferences, Refusal, Reminders, Result, Service, Visitor};
use crate::ids::GuildId;
use crate::store::{games, guilds, outbox, players};

/// The most channels that a server can list, so that a refusal can name them all.
const MOST_CHANNELS: usize = 25;

impl Service {
    /// Begins every interaction: returns the visitor's preferences, keeps a known player's name and
    /// locale current, and retries what could not be posted here. Spectators leave no trace.
    pub async fn greet(&self, visitor: &Visitor) -> Result<Preferences> {
        let Visitor { person, place } = visitor;
        let mut tx = self.db.read().await?;
        let member = players::find(&mut tx, place.guild, person.id).await?;
        let retry =
            place.may_post && outbox::has_parked(&mut tx, place.guild, place.channel).await?;
        drop(tx);

        let renamed = member
            .as_ref()
            .and_then(|member| member.name.as_ref())
            .is_some_and(|name| *name != person.name);
        let relocated = member
            .as_ref()
            .is_some_and(|member| member.preferences.locale.as_ref() != Some(&person.locale));
        if (renamed || relocated || retry)
            && let Err(error) = self.catch_up(visitor, renamed, retry).await
        {
            tracing::warn!("will catch up at the next interaction: {error}");
        }
        let preferences = member.map(|member| member.preferences).unwrap_or_default();
        Ok(Preferences {
            locale: Some(person.locale.clone()),
            ..preferences
        })
    }

    async fn catch_up(
        &self,
        Visitor { person, place }: &Visitor,
        renamed: bool,
        retry: bool,
    ) -> Result<()> {
        let mut tx = self.db.write().await?;
        // They may have been forgotten since they were read.
        if players::find(&mut tx, place.guild, person.id)
            .await?
            .is_some()
        {
            if renamed {
                players::enrol(&mut tx, place.guild, person).await?;
            } else {
                players::register(&mut tx, person).await?;
            }
        }
        if retry {
            outbox::unpark(&mut tx, place.guild, Some(place.channel), self.now()).await?;
        }
        self.commit(tx).await
    }

    pub async fn change_preferences(
        &self,
        visitor: &Visitor,
        change: impl FnOnce(&mut Preferences),
    ) -> Result<Preferences> {
        let Visitor { person, place } = visitor;
        let mut tx = self.db.write().await?;
        let member = players::find(&mut tx, place.guild, person.id).await?;
        let before = member.map(|member| member.preferences).unwrap_or_default();
        let mut preferences = before.clone();
        change(&mut preferences);
        if preferences == before {
            return Ok(preferences);
        }
        let has_quiet_hours = preferences.quiet_from.is_some();
        require(
            has_quiet_hours == preferences.quiet_until.is_some(),
            Refusal::QuietHoursNeedBothEnds,
        )?;
        require(
            !has_quiet_hours || preferences.time_zone.is_some(),
            Refusal::QuietHoursNeedZone,
        )?;

        players::register(&mut tx, person).await?;
        players::set_preferences(&mut tx, person.id, &preferences).await?;
        // Storing a game works out its next reminder afresh.
        for mut duel in open_games_of(&mut tx, person.id, None).await? {
            if preferences.reminders == Reminders::Off && duel.member(duel.turn).id == person.id {
                duel.reminder = None;
            }
            games::update(&mut tx, &duel).await?;
        }
        self.commit(tx).await?;
        Ok(preferences)
    }

    /// The caller has checked that the visitor may manage the server.
    pub async fn change_settings(
        &self,
        guild: GuildId,
        change: impl FnOnce(&mut GuildSettings),
    ) -> Result<GuildSettings> {
        let mut tx = self.db.write().await?;
        let mut settings = guilds::settings(&mut tx, guild).await?;
        change(&mut settings);
        let limit = MOST_CHANNELS;
        require(
            settings.channels.len() <= limit,
            Refusal::TooManyChannels { limit },
        )?;
        guilds::set_settings(&mut tx, guild, &settings).await?;
        self.commit(tx).await?;
        Ok(settings)
    }
}

//! Players' preferences and servers' settings.

use super::error::require;
use super::sight::open_games_of;
use super::{
    GuildSettings, Member, Person, Preferences, Refusal, Reminders, Result, Service, Visitor,
};
use crate::ids::GuildId;
use crate::store::outbox::{self, Reach};
use crate::store::{games, guilds, players};

/// The most channels that a server can list, so that a refusal can name them all.
const MOST_CHANNELS: usize = 25;

impl Service {
    /// Begins every interaction: returns the visitor's preferences, keeps a known player's name and
    /// locale current, and retries what could not be posted here. Spectators leave no trace.
    pub async fn greet(&self, visitor: &Visitor) -> Result<Preferences> {
        let Visitor { person, place } = visitor;
        let mut tx = self.db.read().await?;
        let member = players::find(&mut tx, place.guild, person.id).await?;
        let parked = match (place.may_post, place.may_open_threads) {
            (false, _) => Vec::new(),
            (true, false) => {
                outbox::parked(&mut tx, place.guild, Reach::Messages(place.channel)).await?
            }
            (true, true) => {
                outbox::parked(&mut tx, place.guild, Reach::Channel(place.channel)).await?
            }
        };
        drop(tx);

        let catching_up = async {
            if member
                .as_ref()
                .is_some_and(|member| has_changed(member, person))
            {
                self.refresh(visitor).await?;
            }
            self.try_again(&parked).await
        };
        if let Err(error) = catching_up.await {
            tracing::warn!("will catch up at the next interaction: {error}");
        }
        let preferences = member.map(|member| member.preferences).unwrap_or_default();
        Ok(Preferences {
            locale: Some(person.locale.clone()),
            ..preferences
        })
    }

    async fn refresh(&self, Visitor { person, place }: &Visitor) -> Result<()> {
        let mut tx = self.db.write().await?;
        match players::find(&mut tx, place.guild, person.id).await? {
            Some(Member { name: Some(_), .. }) => {
                players::enrol(&mut tx, place.guild, person).await?
            }
            Some(_) => players::register(&mut tx, person).await?,
            // They have been forgotten since they were read.
            None => {}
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

fn has_changed(stored: &Member, seen: &Person) -> bool {
    let renamed = stored.name.as_ref().is_some_and(|name| *name != seen.name);
    renamed || stored.preferences.locale.as_ref() != Some(&seen.locale)
}

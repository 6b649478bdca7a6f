//! What the bot learns from every interaction, before it does what was asked.

use crate::ids::GuildId;
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::Result;
use crate::service::publishing::unpark;
use crate::store::outbox::{self, LocationFilter};
use crate::store::players::{self, Player, Preferences, User};

/// Returns the caller's preferences, keeps a known player's name and locale current, and retries
/// what could not be posted in this channel. Nothing is stored about someone who has never played.
pub async fn begin_interaction(service: &Service, caller: &Caller) -> Result<Preferences> {
    let Caller { user, location } = caller;
    let mut tx = service.db.read().await?;
    let player = players::find(&mut tx, location.guild, user.id).await?;
    let filter = if location.may_open_threads {
        LocationFilter::Channel(location.channel)
    } else {
        LocationFilter::Messages(location.channel)
    };
    let mut parked = if location.may_post {
        outbox::parked(&mut tx, location.guild, filter).await?
    } else {
        Vec::new()
    };
    drop(tx);
    if location.guild == GuildId::NONE && !parked.is_empty() {
        let retries = &service.rations.direct_message_retries;
        if !retries.allows(user.id, service.now()) {
            parked.clear();
        }
    }

    let catching_up = async {
        if player
            .as_ref()
            .is_some_and(|player| has_changed(player, user))
        {
            store_name_and_locale(service, caller).await?;
        }
        unpark(service, &parked).await
    };
    if let Err(error) = catching_up.await {
        tracing::warn!("will catch up at the next interaction: {error}");
    }
    let preferences = player.map(|player| player.preferences).unwrap_or_default();
    Ok(Preferences {
        locale: Some(user.locale.clone()),
        ..preferences
    })
}

async fn store_name_and_locale(
    service: &Service,
    Caller { user, location }: &Caller,
) -> Result<()> {
    let mut tx = service.db.write().await?;
    match players::find(&mut tx, location.guild, user.id).await? {
        Some(Player { name: Some(_), .. }) => {
            players::register_on_server(&mut tx, location.guild, user).await?
        }
        Some(_) => players::register(&mut tx, user).await?,
        // They have been forgotten since they were read.
        None => {}
    }
    service.commit(tx).await
}

fn has_changed(stored: &Player, seen: &User) -> bool {
    let renamed = stored
        .name
        .as_ref()
        .is_some_and(|name| *name != seen.name && *name != seen.distinct_name());
    renamed || stored.preferences.locale.as_ref() != Some(&seen.locale)
}

//! Uploads the game's icons as the application's emoji, once. Until that is done, or if Discord
//! refuses, messages use words.

use std::collections::HashMap;
use std::time::Duration;

use tokio::time::sleep;

use super::api::{Emoji, Failure};
use super::bot::Bot;
use crate::render::Icon;

const FIRST_RETRY: Duration = Duration::from_secs(5);
const LONGEST_RETRY: Duration = Duration::from_hours(1);

/// Keeps trying until it has worked.
pub async fn provide_emoji(bot: &Bot) {
    // Only then is the token known to be good.
    bot.membership.until_first_session().await;
    let mut delay = FIRST_RETRY;
    loop {
        let error = match find_or_upload(bot).await {
            Ok(emoji) => return bot.api.rich_text.learn_emoji(emoji),
            Err(error) => error,
        };
        let wait = match error.downcast_ref() {
            Some(Failure::Temporary { wait, .. }) => delay.max(*wait),
            // Discord bans a bot that keeps asking for what it has refused.
            _ => LONGEST_RETRY,
        };
        tracing::warn!("panels use words until the icons can be uploaded: {error:#}");
        sleep(wait).await;
        delay = (delay * 2).min(LONGEST_RETRY);
    }
}

/// The markup of every icon's emoji, by its name.
async fn find_or_upload(bot: &Bot) -> anyhow::Result<HashMap<String, String>> {
    let application = bot.api.application().await?.id;
    let mut uploaded = bot.api.emoji(application).await?;
    for icon in Icon::all() {
        let name = icon.name();
        if !uploaded.iter().any(|emoji| emoji.name == name) {
            let png = tokio::task::spawn_blocking(move || icon.png()).await??;
            uploaded.push(bot.api.upload_emoji(application, &name, &png).await?);
        }
    }
    let markup = |Emoji { id, name }| (name.clone(), format!("<:{name}:{id}>"));
    Ok(uploaded.into_iter().map(markup).collect())
}

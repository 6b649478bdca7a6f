//! The answer to `/setup`: the server's settings, and the permissions that the bot lacks.

use serenity::all::Permissions;

use crate::discord::api::Failure;
use crate::discord::interaction::Interaction;
use crate::discord::interaction::permissions::{self, NEEDED};
use crate::discord::text::{Message, channel_link, titled_embed, wording};
use crate::i18n::{Locale, Section, t};
use crate::ids::{ChannelId, GuildId, PlayerId};
use crate::service::{self, GuildSettings, Result, Threads};

/// As many as always fit beside the settings.
const MOST_PROBLEMS: usize = 15;

pub async fn report(
    interaction: &Interaction,
    guild: GuildId,
    bot_user: PlayerId,
    settings: &GuildSettings,
) -> Result<Message> {
    let locale = interaction.locale;
    let check = permission_check(interaction, guild, bot_user, settings).await?;
    let check = Section::fitted(&t!(locale, "setup-permissions"), check);
    let title = t!(locale, "setup-title");
    Ok(Message::default().embed(titled_embed(title, [summary(settings, locale)], check)))
}

fn summary(settings: &GuildSettings, locale: Locale) -> String {
    let threads = match settings.threads {
        Threads::WhenBusy => t!(locale, "choice-threads-when-busy"),
        Threads::Always => t!(locale, "choice-threads-always"),
        Threads::Never => t!(locale, "choice-threads-never"),
    };
    let channels = if settings.channels.is_empty() {
        t!(locale, "setup-any-channel")
    } else {
        locale.commas(settings.channels.iter().copied().map(channel_link))
    };
    let organisers = settings.organiser_role.map(|role| format!("<@&{role}>"));
    t!(
        locale,
        "setup-summary",
        threads = threads,
        channels = channels,
        pace = wording::pace(settings.pace, locale),
        language = wording::language_name(settings.language.as_deref(), locale),
        limit = settings.game_limit,
        organisers = organisers.unwrap_or_else(|| t!(locale, "setting-unset")),
    )
}

/// Checks this channel, the allowed ones, and those that have a game.
async fn permission_check(
    interaction: &Interaction,
    guild: GuildId,
    bot_user: PlayerId,
    settings: &GuildSettings,
) -> Result<Vec<String>> {
    let (locale, here) = (interaction.locale, interaction.caller.location.channel);
    let mut others = service::servers::channels_in_use(interaction.service(), guild).await?;
    others.extend(&settings.channels);
    others.remove(&here);

    let mut granted = vec![(here, interaction.granted)];
    let mut lines = Vec::new();
    if !others.is_empty() {
        match granted_everywhere(interaction, guild, bot_user).await {
            Ok(all) => {
                let exists = |id: &ChannelId| all.iter().any(|(known, _)| known == id);
                if !settings.channels.iter().all(exists) {
                    lines.push(t!(locale, "setup-channel-gone"));
                }
                granted.extend(all.into_iter().filter(|(id, _)| others.contains(id)));
            }
            Err(failure) => {
                tracing::warn!("cannot check permissions: {failure}");
                lines.push(t!(locale, "setup-unchecked"));
            }
        }
    }
    let lacking = granted
        .iter()
        .filter(|(_, granted)| !granted.contains(NEEDED));
    lines.extend(lacking.take(MOST_PROBLEMS).map(|&(channel, granted)| {
        let missing = permissions::names(NEEDED - granted, locale);
        t!(
            locale,
            "setup-missing",
            link = channel_link(channel),
            permissions = missing
        )
    }));
    if lines.is_empty() {
        lines.push(t!(locale, "setup-all-granted", n = granted.len()));
    }
    Ok(lines)
}

async fn granted_everywhere(
    interaction: &Interaction,
    guild: GuildId,
    bot_user: PlayerId,
) -> std::result::Result<Vec<(ChannelId, Permissions)>, Failure> {
    let api = &interaction.bot.api;
    let (member, roles, channels) = tokio::try_join!(
        api.member(guild, bot_user),
        api.roles(guild),
        api.channels(guild)
    )?;
    let granted = |channel| permissions::in_channel(channel, &member, &roles);
    Ok(channels
        .iter()
        .map(|channel| (ChannelId(channel.id.into()), granted(channel)))
        .collect())
}

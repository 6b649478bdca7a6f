//! The answers to `/preferences` and `/setup`: the settings in force, and what the bot may not do.

use serenity::all::Permissions;

use crate::discord::api::Failure;
use crate::discord::call::Call;
use crate::discord::markup::{channel_link, escape};
use crate::discord::permissions::{self, NEEDED};
use crate::discord::view::{View, sheet};
use crate::discord::wording;
use crate::i18n::{Locale, Section, t};
use crate::ids::{ChannelId, GuildId, PlayerId};
use crate::service::{GuildSettings, Preferences, Reminders, Result, Threads};

/// As many as always fit beside the settings.
const MOST_PROBLEMS: usize = 15;

pub fn preferences(preferences: &Preferences, locale: Locale) -> View {
    let switch = |on| {
        if on {
            t!(locale, "setting-on")
        } else {
            t!(locale, "setting-off")
        }
    };
    let reminders = match preferences.reminders {
        Reminders::Channel => t!(locale, "choice-reminders-channel"),
        Reminders::Direct => t!(locale, "choice-reminders-direct"),
        Reminders::Off => t!(locale, "choice-reminders-off"),
    };
    let quiet = preferences
        .quiet_hours()
        .map(|quiet| format!("{:02}:00–{:02}:00", quiet.from, quiet.until));
    let unset = || t!(locale, "setting-unset");
    let text = t!(
        locale,
        "preferences-summary",
        language = wording::language_name(preferences.language.as_deref(), locale),
        text = switch(preferences.text_board),
        confirm = switch(preferences.confirm_moves),
        reminders = reminders,
        zone = preferences.time_zone.as_deref().map_or_else(unset, escape),
        quiet = quiet.unwrap_or_else(unset),
    );
    let paragraphs = [text, t!(locale, "preferences-how")];
    View::default().embed(sheet(t!(locale, "preferences-title"), paragraphs, []))
}

pub async fn server(
    call: &Call,
    guild: GuildId,
    bot_user: PlayerId,
    settings: &GuildSettings,
) -> Result<View> {
    let locale = call.locale;
    let check = permission_check(call, guild, bot_user, settings).await?;
    let check = Section::fitted(&t!(locale, "setup-permissions"), check);
    let title = t!(locale, "setup-title");
    Ok(View::default().embed(sheet(title, [summary(settings, locale)], check)))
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
    call: &Call,
    guild: GuildId,
    bot_user: PlayerId,
    settings: &GuildSettings,
) -> Result<Vec<String>> {
    let (locale, here) = (call.locale, call.visitor.place.channel);
    let mut others = call.service().channels_in_use(guild).await?;
    others.extend(&settings.channels);
    others.remove(&here);

    let mut granted = vec![(here, call.granted)];
    let mut lines = Vec::new();
    if !others.is_empty() {
        match granted_everywhere(call, guild, bot_user).await {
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
    call: &Call,
    guild: GuildId,
    bot_user: PlayerId,
) -> std::result::Result<Vec<(ChannelId, Permissions)>, Failure> {
    let api = &call.bot.api;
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

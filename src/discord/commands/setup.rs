//! `/setup`: changes a server's settings, shows them all, and checks the bot's permissions.

use serenity::all::Permissions;

use super::choices::{self, PaceChoice, languages};
use super::{Context, reply};
use crate::discord::api::Failure;
use crate::discord::call::Call;
use crate::discord::markup::channel_link;
use crate::discord::permissions::{self, NEEDED};
use crate::discord::view::View;
use crate::discord::{panels, wording};
use crate::i18n::{Locale, Section, t};
use crate::ids::{ChannelId, GuildId, PlayerId, RoleId};
use crate::service::{GuildSettings, Result, Threads};

/// As many as always fit beside the settings.
const MOST_PROBLEMS: usize = 15;

#[derive(Clone, Copy, poise::ChoiceParameter)]
enum ThreadChoice {
    #[name = "threads-when-busy"]
    WhenBusy,
    #[name = "threads-always"]
    Always,
    #[name = "threads-never"]
    Never,
}

#[derive(Clone, Copy, poise::ChoiceParameter)]
enum Reset {
    #[name = "reset-channels"]
    Channels,
    #[name = "reset-organisers"]
    Organisers,
    #[name = "reset-everything"]
    Everything,
}

#[expect(
    clippy::too_many_arguments,
    reason = "each is an option of the command"
)]
#[poise::command(
    slash_command,
    default_member_permissions = "MANAGE_GUILD",
    interaction_context = "Guild"
)]
pub async fn setup(
    context: Context<'_>,
    threads: Option<ThreadChoice>,
    #[channel_types("Text", "News", "Forum", "Voice")] allow_channel: Option<
        serenity::all::ChannelId,
    >,
    #[channel_types("Text", "News", "Forum", "Voice")] remove_channel: Option<
        serenity::all::ChannelId,
    >,
    pace: Option<PaceChoice>,
    #[autocomplete = "languages"] language: Option<String>,
    #[min = 1]
    #[max = 100]
    game_limit: Option<u16>,
    organiser_role: Option<serenity::all::RoleId>,
    reset: Option<Reset>,
) -> Result<()> {
    let bot_user = PlayerId(context.framework.bot_id().into());
    reply(context, async |call| {
        let guild = call.managed_server()?;
        let language = language.as_deref().map(choices::language).transpose()?;
        let change = |settings: &mut GuildSettings| {
            match reset {
                Some(Reset::Channels) => settings.channels.clear(),
                Some(Reset::Organisers) => settings.organiser_role = None,
                Some(Reset::Everything) => *settings = GuildSettings::default(),
                None => {}
            }
            settings.threads = threads.map_or(settings.threads, Threads::from);
            settings
                .channels
                .extend(allow_channel.map(|id| ChannelId(id.into())));
            if let Some(id) = remove_channel {
                settings.channels.remove(&ChannelId(id.into()));
            }
            settings.pace = pace.map_or(settings.pace, Into::into);
            settings.language = language.unwrap_or(settings.language.take());
            settings.game_limit = game_limit.unwrap_or(settings.game_limit);
            settings.organiser_role = organiser_role
                .map(|id| RoleId(id.into()))
                .or(settings.organiser_role);
        };
        let settings = call.service().change_settings(guild, change).await?;
        let check = permission_check(&call, guild, bot_user, &settings).await?;
        let locale = call.locale;
        let check = Section::fitted(&t!(locale, "setup-permissions"), check);
        Ok(View::default().embed(panels::sheet(
            t!(locale, "setup-title"),
            [summary(&settings, locale)],
            check,
        )))
    })
    .await
}

impl From<ThreadChoice> for Threads {
    fn from(choice: ThreadChoice) -> Threads {
        match choice {
            ThreadChoice::WhenBusy => Threads::WhenBusy,
            ThreadChoice::Always => Threads::Always,
            ThreadChoice::Never => Threads::Never,
        }
    }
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
        language = choices::language_name(settings.language.as_deref(), locale),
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
            Ok(all) => granted.extend(all.into_iter().filter(|(id, _)| others.contains(id))),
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

//! The answer to `/setup`: the server's settings, and the permissions that the bot lacks.

use std::collections::{BTreeMap, BTreeSet};

use serenity::all::Permissions;

use crate::clock::Span;
use crate::discord::Bot;
use crate::discord::api::Failure;
use crate::discord::interaction::permissions::{self, to_host};
use crate::discord::interaction::{Explain, Interaction};
use crate::discord::text::{Message, channel_link, role_mention, titled_embed, wording};
use crate::i18n::{Locale, Section, t};
use crate::ids::{ChannelId, GuildId};
use crate::service::invitations::SEAT_PING_INTERVAL;
use crate::service::publishing::Uploads;
use crate::service::{self, GuildSettings, Refusal, Result, Threads};

/// How many channels are named. More might not fit in one message with the settings.
const MOST_PROBLEMS: usize = 15;

pub async fn report(
    interaction: &Interaction,
    guild: GuildId,
    settings: &GuildSettings,
) -> Result<Message> {
    let locale = interaction.locale;
    let check = permission_check(interaction, guild, settings).await?;
    let check = Section::fitted(&t!(locale, "setup-permissions"), check);
    let title = t!(locale, "setup-title");
    let lines = [
        summary(settings, locale),
        results_channel(settings, locale),
        matchmaking(interaction, settings),
        daily_puzzle(settings, locale),
    ];
    Ok(Message::default().embed(titled_embed(title, [lines.join("\n")], check)))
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
    let organisers = settings.organiser_role.map(role_mention);
    let rules = wording::rules(settings.rules, locale);
    t!(
        locale,
        "setup-summary",
        threads = threads,
        channels = channels,
        pace = wording::pace(settings.pace, locale),
        rules = rules.unwrap_or_else(|| t!(locale, "rule-set-no-expansions")),
        language = wording::language_name(settings.language.as_deref(), locale),
        limit = settings.game_limit,
        organisers = organisers.unwrap_or_else(|| t!(locale, "setting-unset")),
    )
}

fn results_channel(settings: &GuildSettings, locale: Locale) -> String {
    let channel = settings.results_channel.map(channel_link);
    let channel = channel.unwrap_or_else(|| t!(locale, "setup-results-in-own-channel"));
    t!(locale, "setup-results-channel", channel = channel)
}

/// The settings that help members to find an opponent.
fn matchmaking(interaction: &Interaction, settings: &GuildSettings) -> String {
    let locale = interaction.locale;
    let minutes = SEAT_PING_INTERVAL.in_units_of(Span::minutes(1));
    let role = match settings.seat_role.map(role_mention) {
        Some(role) => t!(
            locale,
            "setup-seat-role-rate",
            role = role,
            minutes = minutes
        ),
        None => t!(locale, "setting-unset"),
    };
    let state = match (interaction.service().has_queue, settings.has_queue) {
        (false, _) => t!(locale, "setup-queue-off-everywhere"),
        (true, false) => t!(locale, "setting-off"),
        (true, true) => t!(locale, "setting-on"),
    };
    let lines = [
        t!(locale, "setup-seat-role", role = role),
        t!(locale, "setup-queue", state = state),
    ];
    lines.join("\n")
}

fn daily_puzzle(settings: &GuildSettings, locale: Locale) -> String {
    let channel = match &settings.daily_puzzle {
        Some(wanted) => channel_link(wanted.channel),
        None => t!(locale, "setting-unset"),
    };
    t!(locale, "setup-puzzle-channel", channel = channel)
}

/// Checks this channel, the allowed ones, those that have a game, and those for results and puzzles.
async fn permission_check(
    interaction: &Interaction,
    guild: GuildId,
    settings: &GuildSettings,
) -> Result<Vec<String>> {
    let (locale, service) = (interaction.locale, interaction.service());
    if !interaction.is_bot_on_server() {
        return Ok(vec![Refusal::CannotPost.explain(interaction)]);
    }
    let here = interaction.caller.location;
    let mut others = service::servers::channels_in_use(service, guild).await?;
    others.extend(settings.channels.iter().chain(&settings.results_channel));
    let puzzle_channel = settings.daily_puzzle.as_ref().map(|it| it.channel);
    let without_games = puzzle_channel.filter(|id| *id != here.channel && !others.contains(id));
    others.extend(without_games);
    others.remove(&here.channel);

    let mut missing = BTreeMap::from([(here.channel, to_host(here.kind) - interaction.granted)]);
    let mut lines = Vec::new();
    if service::publishing::uploads(service, guild).await? != Uploads::Allowed {
        lines.push(t!(locale, "setup-uploads-limited"));
    }
    if !others.is_empty() {
        match missing_by_channel(&interaction.bot, guild).await {
            Ok(visible) => {
                let unseen = others.iter().filter(|id| !visible.contains_key(id));
                let unseen: BTreeSet<ChannelId> = unseen.copied().collect();
                if !unseen.is_empty() {
                    let links = unseen.into_iter().take(MOST_PROBLEMS).map(channel_link);
                    lines.push(t!(
                        locale,
                        "setup-channel-unseen",
                        links = locale.commas(links)
                    ));
                }
                missing.extend(visible.into_iter().filter(|(id, _)| others.contains(id)));
            }
            Err(failure) => {
                tracing::warn!("cannot check permissions: {failure}");
                lines.push(t!(locale, "setup-unchecked"));
            }
        }
    }
    if let Some(missing) = without_games.and_then(|id| missing.get_mut(&id)) {
        missing.remove(permissions::FOR_THREADS);
    }
    let lacking = missing.iter().filter(|(_, missing)| !missing.is_empty());
    lines.extend(lacking.take(MOST_PROBLEMS).map(|(&channel, &missing)| {
        let (link, names) = (channel_link(channel), permissions::names(missing, locale));
        t!(locale, "setup-missing", link = link, permissions = names)
    }));
    if lines.is_empty() {
        lines.push(t!(locale, "setup-all-granted", n = missing.len()));
    }
    Ok(lines)
}

/// The permissions that the bot lacks in each of the channels that it can see.
async fn missing_by_channel(
    bot: &Bot,
    guild: GuildId,
) -> std::result::Result<BTreeMap<ChannelId, Permissions>, Failure> {
    let (api, user) = (&bot.api, bot.membership.user());
    let (member, roles, channels) = tokio::try_join!(
        api.member(guild, user),
        api.roles(guild),
        api.channels(guild)
    )?;
    let missing = channels.iter().map(|channel| {
        let granted = permissions::in_channel(channel, (guild, user), &member, &roles);
        (
            channel.id(),
            to_host(permissions::location_kind(channel.kind)) - granted,
        )
    });
    Ok(missing.collect())
}

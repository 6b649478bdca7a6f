//! Warns whoever uses the bot where it cannot post, so that nobody waits for a post in vain.

use super::caller::Interaction;
use super::permissions::{self, FOR_THREADS, invite_link, to_post};
use crate::discord::api::Reason;
use crate::discord::recent_callers::RecentCaller;
use crate::discord::text::{Message, mention};
use crate::i18n::t;
use crate::service::{self, LocationKind, Result};

/// Runs before the handler, and returns the warning for its answer if one is due already. If nothing
/// is known to be wrong, the caller is remembered, to be told should a post be refused after all.
pub async fn check(interaction: &mut Interaction) -> Result<Option<String>> {
    let (bot, channel) = (interaction.bot.clone(), interaction.caller.location.channel);
    if interaction.is_command_in_private_thread && interaction.caller.location.may_post {
        // Discord sends commands from a private thread whether or not the bot is in it.
        let thread = bot.api.channel(channel).await;
        interaction.is_bot_outside_thread = thread.is_err_and(|it| it.is_for(Reason::NoAccess));
    }
    let warning = missing_permissions(interaction).await?;
    if warning.is_some() || interaction.is_bot_outside_thread {
        bot.recent_callers.forget(channel);
    } else {
        let caller = RecentCaller {
            target: interaction.target.clone(),
            locale: interaction.locale,
            asked_at: bot.service.now(),
            answered: interaction.answered.clone(),
        };
        bot.recent_callers.remember(channel, caller);
    }
    Ok(warning)
}

/// Puts the warning from [`check`] above the handler's answer. In a private thread without the bot,
/// it warns if there is now something to post.
pub async fn add_warning(
    interaction: &Interaction,
    warning: Option<String>,
    answer: Message,
) -> Result<Message> {
    let (service, location) = (interaction.service(), &interaction.caller.location);
    if interaction.is_bot_outside_thread
        && service::publishing::has_unsent_posts(service, location).await?
    {
        let bot = mention(interaction.bot.membership.user());
        return Ok(answer.with_first_line(&t!(interaction.locale, "bot-not-in-thread", bot = bot)));
    }
    Ok(match warning {
        Some(warning) => answer.with_first_line(&warning),
        None => answer,
    })
}

/// Why the bot cannot post in the interaction's channel, and what to do about it.
pub fn cannot_post(interaction: &Interaction) -> String {
    let locale = interaction.locale;
    let missing = to_post(interaction.caller.location.kind) - interaction.granted;
    if !interaction.is_bot_on_server() {
        let link = invite_link(interaction.target.application_id);
        t!(locale, "bot-not-on-server", link = link)
    } else if interaction.is_bot_absent() {
        t!(locale, "bot-not-in-conversation")
    } else if missing.is_empty() {
        t!(locale, "refusal-locked")
    } else {
        let names = permissions::names(missing, locale);
        t!(locale, "refusal-missing-permissions", permissions = names)
    }
}

/// Says nothing unless a game or a post in this channel is held up.
async fn missing_permissions(interaction: &Interaction) -> Result<Option<String>> {
    let (location, service) = (&interaction.caller.location, interaction.service());
    if !location.may_post {
        let matters = service::game::has_game(service, location).await?
            || service::publishing::has_parked_posts(service, location).await?;
        return Ok(matters.then(|| cannot_post(interaction)));
    }
    if location.kind == LocationKind::Channel
        && !location.may_open_threads
        && service::publishing::has_parked_posts(service, location).await?
    {
        let locale = interaction.locale;
        let names = permissions::names(FOR_THREADS - interaction.granted, locale);
        return Ok(Some(t!(
            locale,
            "refusal-missing-permissions",
            permissions = names
        )));
    }
    Ok(None)
}

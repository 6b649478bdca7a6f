//! The leaderboards and profiles of the ladder of all servers.

use super::accuracy::with_accuracy;
use super::custom_id::LadderButton;
use super::{leaderboard, profile, ranking_actions};
use crate::discord::interaction::Interaction;
use crate::discord::text::{Message, button, wording};
use crate::i18n::t;
use crate::ids::{GuildId, PlayerId};
use crate::rating::Metric;
use crate::service::ladder::{Page, Rival};
use crate::service::{self, HistoryFilter, Result};

pub async fn leaderboard(interaction: &Interaction, metric: Metric, page: Page) -> Result<Message> {
    let (caller, locale) = (&interaction.caller, interaction.locale);
    let shown = service::ladder::common_leaderboard(interaction.service(), caller, metric, page);
    let is_on_server = caller.location.guild != GuildId::NONE;
    let back = is_on_server.then(|| {
        let label = t!(locale, "common-ladder-this-server");
        button(LadderButton::ServerLadder(metric), label)
    });
    Ok(match shown.await? {
        Some(shown) => leaderboard::leaderboard(&shown, back, locale),
        None => Message::text(t!(locale, "common-ladder-empty")).buttons(back),
    })
}

/// One's own profile also has the accuracy in all one's games, which is no business of others.
pub async fn profile(
    interaction: &Interaction,
    player: PlayerId,
    rival: PlayerId,
) -> Result<Message> {
    let message = ladder_profile(interaction, player, rival).await?;
    if player != interaction.caller.user.id {
        return Ok(message);
    }
    with_accuracy(interaction, message, player, None).await
}

async fn ladder_profile(
    interaction: &Interaction,
    player: PlayerId,
    rival: PlayerId,
) -> Result<Message> {
    let (caller, locale) = (&interaction.caller, interaction.locale);
    let is_own = player == caller.user.id;
    let shown = service::ladder::common_profile(interaction.service(), caller, player, rival);
    let Some(shown) = shown.await? else {
        return Ok(Message::text(if is_own {
            t!(locale, "common-ladder-no-own-profile")
        } else {
            t!(locale, "common-ladder-no-profile")
        }));
    };
    let head_to_head = shown.rival.as_ref().map(|rival| match rival {
        Rival::Opponent { id, name } => {
            let name = wording::visible_name(name, locale);
            profile::head_to_head(&shown.profile, *id, &name, locale)
        }
        Rival::NeverMet => t!(locale, "common-ladder-never-met"),
        Rival::Private => t!(locale, "common-ladder-private-record"),
    });
    let games = is_own.then(|| {
        let id = LadderButton::History(HistoryFilter::Of(player), 0);
        button(id, t!(locale, "history-title"))
    });
    let message =
        ranking_actions::profile_message(interaction, &shown.profile, &shown.name, head_to_head);
    Ok(message.await?.buttons(games))
}

//! A server's leaderboards and profiles, and ending its season.

use serenity::all::ButtonStyle;

use super::accuracy::with_accuracy;
use super::custom_id::LadderButton;
use super::{leaderboard, profile};
use crate::discord::interaction::Interaction;
use crate::discord::text::{Message, button, escape, league_lines};
use crate::i18n::t;
use crate::ids::PlayerId;
use crate::rating::{Metric, Rating};
use crate::render;
use crate::service::ladder::{Page, Profile};
use crate::service::{self, HistoryFilter, Result};

/// Someone named in a command, who need never have played.
pub struct NamedUser {
    pub id: PlayerId,
    pub name: String,
}

pub async fn leaderboard(
    interaction: &Interaction,
    metric: Metric,
    season: Option<u32>,
    page: Page,
) -> Result<Message> {
    let service = interaction.service();
    let shown = service::ladder::leaderboard(service, &interaction.caller, metric, season, page);
    let locale = interaction.locale;
    let all_servers = LadderButton::CommonLadder(metric, Page::Number(0));
    let all_servers = button(all_servers, t!(locale, "common-ladder-all-servers"));
    Ok(match shown.await? {
        Some(shown) => leaderboard::leaderboard(&shown, Some(all_servers), locale),
        None => Message::text(t!(locale, "ladder-empty")).buttons([all_servers]),
    })
}

pub async fn profile(
    interaction: &Interaction,
    player: NamedUser,
    rival: NamedUser,
) -> Result<Message> {
    let (locale, name) = (interaction.locale, &player.name);
    let profile =
        service::ladder::profile(interaction.service(), &interaction.caller, player.id).await?;
    let all_servers = LadderButton::CommonProfile(player.id, rival.id);
    let all_servers = button(all_servers, t!(locale, "common-ladder-all-servers"));
    let titles =
        service::leagues::titles(interaction.service(), &interaction.caller, player.id).await?;
    let titles = league_lines::titles(&titles, locale);
    if profile.summary.overall.games() + profile.against_computer.games() == 0 {
        let text = t!(locale, "profile-empty", name = escape(name));
        return Ok(Message::text(text).embeds(titles).buttons([all_servers]));
    }
    let head_to_head = (rival.id != player.id)
        .then(|| profile::head_to_head(&profile, rival.id, &rival.name, locale));
    let games = LadderButton::History(HistoryFilter::Of(player.id), 0);
    let message = profile_message(interaction, &profile, name, head_to_head).await?;
    let here = Some(interaction.caller.location.guild);
    let message = with_accuracy(interaction, message, player.id, here).await?;
    Ok(message
        .embeds(titles)
        .buttons([button(games, t!(locale, "history-title")), all_servers]))
}

/// A profile on any ladder, with the chart of the rating if there is one.
pub(super) async fn profile_message(
    interaction: &Interaction,
    profile: &Profile,
    name: &str,
    head_to_head: Option<String>,
) -> Result<Message> {
    let (message, locale) = (Message::default(), interaction.locale);
    let embed = profile::profile(profile, name, head_to_head, locale);
    let Some((chart, alt_text)) = profile::rating_chart(profile, name, locale) else {
        return Ok(message.embed(embed));
    };
    let png = interaction.bot.draw(move || render::chart(&chart)).await?;
    Ok(message.picture(embed, png, "rating.png", &alt_text))
}

pub async fn ask_to_end_season(interaction: &Interaction) -> Result<Message> {
    interaction.managed_server()?;
    let season = service::ladder::season_to_end(interaction.service(), &interaction.caller).await?;
    let (locale, n) = (interaction.locale, season.number);
    let question = t!(
        locale,
        "season-question",
        n = n,
        rating = Rating::NEW.points()
    );
    let label = t!(locale, "season-confirm", n = n + 1);
    let confirm = button(LadderButton::EndSeason(n), label).style(ButtonStyle::Danger);
    Ok(Message::text(question).buttons([confirm]))
}

pub async fn end_season(interaction: &Interaction, number: u32) -> Result<Message> {
    interaction.managed_server()?;
    let (service, locale) = (interaction.service(), interaction.public_locale().code());
    service::ladder::end_season(service, &interaction.caller, number, locale).await?;
    Ok(Message::text(t!(
        interaction.locale,
        "season-done",
        n = number + 1
    )))
}

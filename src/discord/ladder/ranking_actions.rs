//! Leaderboards and profiles, and ending a season.

use serenity::all::ButtonStyle;

use super::custom_id::LadderButton;
use super::{leaderboard, profile};
use crate::discord::interaction::Interaction;
use crate::discord::text::{Message, button, escape};
use crate::i18n::t;
use crate::ids::PlayerId;
use crate::rating::{Metric, Rating};
use crate::render;
use crate::service::ladder::Page;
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
    Ok(match shown.await? {
        Some(shown) => leaderboard::leaderboard(&shown, interaction.locale),
        None => Message::text(t!(interaction.locale, "ladder-empty")),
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
    if profile.summary.overall.games() + profile.against_computer.games() == 0 {
        return Ok(Message::text(t!(
            locale,
            "profile-empty",
            name = escape(name)
        )));
    }
    let rival = (rival.id != player.id).then_some((rival.id, rival.name.as_str()));
    let embed = profile::profile(&profile, name, rival, locale);
    let games = LadderButton::History(HistoryFilter::Of(player.id), 0);
    let message = Message::default().buttons([button(games, t!(locale, "history-title"))]);
    let Some((chart, alt_text)) = profile::rating_chart(&profile, name, locale) else {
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

//! The list of a server's leagues, and that of one league's seasons with their champions.

use serenity::all::{CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption};

use super::custom_id::{LeagueButton, LeagueControl};
use super::phrases;
use crate::discord::interaction::Interaction;
use crate::discord::text::{Message, Page, channel_link, escape, titled_embed, wording};
use crate::i18n::{Locale, t};
use crate::ids::LeagueId;
use crate::service::leagues::SeasonSummary;
use crate::service::{self, League, LeagueRefusal, Result};

const MOST_LISTED: usize = 15;
const SEASONS_PER_PAGE: usize = 10;
/// If more players share a title, only their number is given.
const MOST_CHAMPIONS_NAMED: usize = 3;

pub async fn leagues(interaction: &Interaction) -> Result<Message> {
    let (leagues, locale) = (
        service::leagues::list_leagues(interaction.service(), &interaction.caller).await?,
        interaction.locale,
    );
    let line = |league: &League| {
        let (name, link) = (phrases::title(league), channel_link(league.channel));
        let (format, state) = (
            phrases::format(league, locale),
            phrases::state(league, locale),
        );
        format!("**{name}**\n{format} · {state} · {link}")
    };
    let lines = leagues.iter().take(MOST_LISTED).map(line);
    let text = lines.reduce(|text, line| format!("{text}\n{line}"));
    let text = text.ok_or(LeagueRefusal::NoLeagues)?;
    let title = t!(locale, "league-list-title", n = leagues.len());
    Ok(Message::default().embed(titled_embed(
        title,
        [text, t!(locale, "league-list-hint")],
        [],
    )))
}

pub async fn seasons(interaction: &Interaction, id: LeagueId, number: u16) -> Result<Message> {
    let (service, caller, locale) = (
        interaction.service(),
        &interaction.caller,
        interaction.locale,
    );
    let (details, seasons) = service::leagues::league_seasons(service, caller, id).await?;
    let page = Page::of(&seasons, SEASONS_PER_PAGE, number);
    let label = |it: &SeasonSummary| t!(locale, "league-season", n = it.league.season);
    let lines = page
        .items
        .iter()
        .map(|it| format!("**{}** · {}", label(it), outcome(it, locale)));
    let title = t!(
        locale,
        "league-seasons-title",
        league = escape(&details.league.terms.name)
    );
    let embed = titled_embed(title, [Vec::from_iter(lines).join("\n")], []);
    let mut message = Message::default().embed(page.numbered(embed, locale));

    let option =
        |it: &SeasonSummary| CreateSelectMenuOption::new(label(it), it.league.id.to_string());
    let options: Vec<_> = page.items.iter().map(option).collect();
    if !options.is_empty() {
        let pick = LeagueButton(id, LeagueControl::PickSeason).to_string();
        let menu = CreateSelectMenu::new(pick, CreateSelectMenuKind::String { options });
        message = message.menu(menu.placeholder(t!(locale, "league-choose-season")));
    }
    Ok(page.navigable(message, &details.league, LeagueControl::Seasons, locale))
}

fn outcome(season: &SeasonSummary, locale: Locale) -> String {
    let names = season
        .champions
        .iter()
        .map(|it| escape(&wording::name(it, locale)));
    match season.champions.len() {
        0 => phrases::state(&season.league, locale),
        1..=MOST_CHAMPIONS_NAMED => format!("🥇 {}", locale.list(names)),
        n => t!(locale, "league-title-shared", n = n),
    }
}

//! Leaderboards and profiles, and what an administrator does to the ladder.

use serenity::all::ButtonStyle;

use crate::discord::call::Call;
use crate::discord::custom_id::CustomId;
use crate::discord::ladder;
use crate::discord::markup::escape;
use crate::discord::view::{View, button};
use crate::i18n::t;
use crate::ids::{GameId, PlayerId};
use crate::rating::{Board, Rating};
use crate::render;
use crate::service::{Page, Refusal, Result, Shelf};

/// Someone named in a command, who need never have played.
pub struct Named {
    pub id: PlayerId,
    pub name: String,
}

pub async fn leaderboard(
    call: &Call,
    board: Board,
    season: Option<u32>,
    page: Page,
) -> Result<View> {
    let service = call.service();
    let shown = service.leaderboard(&call.visitor, board, season, page);
    Ok(match shown.await? {
        Some(shown) => ladder::leaderboard(&shown, call.locale),
        None => View::text(t!(call.locale, "ladder-empty")),
    })
}

pub async fn profile(call: &Call, player: Named, rival: Named) -> Result<View> {
    let (locale, name) = (call.locale, &player.name);
    let profile = call.service().profile(&call.visitor, player.id).await?;
    if profile.summary.overall.games() + profile.against_computer.games() == 0 {
        return Ok(View::text(t!(locale, "profile-empty", name = escape(name))));
    }
    let rival = (rival.id != player.id).then_some((rival.id, rival.name.as_str()));
    let embed = ladder::profile(&profile, name, rival, locale);
    let games = CustomId::History(Shelf::Of(player.id), 0);
    let view = View::default().buttons([button(games, t!(locale, "history-title"))]);
    let Some((chart, alt_text)) = ladder::rating_chart(&profile, name, locale) else {
        return Ok(view.embed(embed));
    };
    let png = call.bot.draw(move || render::chart(&chart)).await?;
    Ok(view.picture(embed, png, "rating.png", &alt_text))
}

pub async fn ask_to_end_season(call: &Call) -> Result<View> {
    call.managed_server()?;
    let season = call.service().season_to_end(&call.visitor).await?;
    let (locale, n) = (call.locale, season.number);
    let question = t!(
        locale,
        "season-question",
        n = n,
        rating = Rating::NEW.points()
    );
    let label = t!(locale, "season-confirm", n = n + 1);
    let confirm = button(CustomId::EndSeason(n), label).style(ButtonStyle::Danger);
    Ok(View::text(question).buttons([confirm]))
}

pub async fn end_season(call: &Call, number: u32) -> Result<View> {
    call.managed_server()?;
    let (service, locale) = (call.service(), call.public_locale().code());
    service.end_season(&call.visitor, number, locale).await?;
    Ok(View::text(t!(call.locale, "season-done", n = number + 1)))
}

/// `game` is an id as `/history` shows it, or a suggestion's text, which ends with one.
pub async fn void(call: &Call, game: &str, reason: Option<&str>) -> Result<View> {
    call.managed_server()?;
    let id = game.split_whitespace().next_back().unwrap_or_default();
    let id = id.trim_matches('`').parse::<GameId>();
    let id = id.map_err(|_| Refusal::NoSuchGame)?;
    let reason = reason.map(str::trim).filter(|reason| !reason.is_empty());
    call.service().void_game(&call.visitor, id, reason).await?;
    Ok(View::text(t!(call.locale, "void-done")))
}

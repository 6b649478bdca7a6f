//! `/games`: a player's open games, and what can be done in each from anywhere.

use serenity::all::{ButtonStyle, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption};

use super::table;
use crate::discord::call::Call;
use crate::discord::custom_id::CustomId;
use crate::discord::markup::{channel_link, escape};
use crate::discord::paging::Page;
use crate::discord::posts::ruling_buttons;
use crate::discord::view::{View, button, sheet};
use crate::discord::{panels, wording};
use crate::i18n::t;
use crate::ids::GameId;
use crate::service::{Duel, Result};

const PER_PAGE: usize = 10;

pub async fn page(call: &Call, page: u16) -> Result<View> {
    let locale = call.locale;
    let games = call.service().open_games(&call.visitor).await?;
    let page = Page::of(&games, PER_PAGE, page);
    let shown = (usize::from(page.number) * PER_PAGE + 1..).zip(page.items);
    let (lines, options): (Vec<_>, Vec<_>) = shown
        .map(|(number, duel)| entry(call, number, duel))
        .unzip();
    if lines.is_empty() {
        return Ok(View::text(t!(locale, "games-none")));
    }

    let menu = CreateSelectMenu::new(
        CustomId::PickGame.to_string(),
        CreateSelectMenuKind::String { options },
    );
    Ok(View::default()
        .embed(sheet(t!(locale, "games-title", n = games.len()), lines, []))
        .menu(menu.placeholder(t!(locale, "games-choose")))
        .buttons(page.turners(CustomId::Games, locale)))
}

fn entry(call: &Call, number: usize, duel: &Duel) -> (String, CreateSelectMenuOption) {
    let locale = call.locale;
    let awaited = duel.member(duel.turn).id == call.visitor.person.id;
    let (status, opponent) = if awaited {
        (t!(locale, "games-your-move"), duel.turn.other())
    } else {
        (t!(locale, "games-their-move"), duel.turn)
    };
    let opponent = wording::name(duel.member(opponent), locale);
    let link = channel_link(duel.site.channel);
    let mut line = t!(
        locale,
        "games-line",
        number = number,
        opponent = escape(&opponent),
        status = &status,
        link = link
    );
    let clock = wording::clock(duel, call.service().now(), locale);
    let unshown = duel.timer.is_stopped() && duel.member(duel.turn).id.is_user();
    if let Some(clock) = clock.or_else(|| unshown.then(|| t!(locale, "games-no-place"))) {
        line = format!("{line}\n{clock}");
    }
    let option = CreateSelectMenuOption::new(format!("{number}. {opponent}"), duel.id.to_string());
    (line, option.description(status))
}

/// The hand, with what else a player may do who cannot reach the game's own channel.
pub async fn pick(call: &Call, game: GameId) -> Result<View> {
    let sight = call.service().sight(&call.visitor, game).await?;
    let (duel, locale) = (&sight.duel, call.locale);
    let hand = table::draw(call, &sight, panels::hand);
    if !duel.is_open() || sight.viewer.is_none() {
        return Ok(hand);
    }
    let mut buttons = if sight.viewer_decides() {
        Vec::new()
    } else {
        ruling_buttons(duel, locale)
    };
    if duel.site.guild == call.visitor.place.guild {
        buttons.push(button(
            CustomId::Bring(game),
            t!(locale, "games-bring-here"),
        ));
    }
    buttons.push(
        button(CustomId::Leave(game), t!(locale, "resign-button")).style(ButtonStyle::Danger),
    );
    Ok(hand.buttons(buttons))
}

pub async fn bring(call: &Call, game: GameId) -> Result<View> {
    call.service().bring_here(&call.visitor, game).await?;
    Ok(View::text(t!(call.locale, "games-brought")))
}

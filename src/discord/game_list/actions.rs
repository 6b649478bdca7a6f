//! `/games`: a player's open games, and what can be done in each from anywhere.

use serenity::all::{ButtonStyle, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption};

use super::custom_id::GameListButton;
use crate::discord::interaction::Interaction;
use crate::discord::table::{self, TableButton, panels};
use crate::discord::text::{Message, Page, button, channel_link, escape, titled_embed, wording};
use crate::discord::time::ruling_buttons;
use crate::i18n::t;
use crate::ids::GameId;
use crate::service::{self, Duel, Result};

const PER_PAGE: usize = 10;

pub async fn tapped(interaction: &Interaction, button: GameListButton) -> Result<Message> {
    match button {
        GameListButton::Games(number) => page(interaction, number).await,
        GameListButton::PickGame => pick(interaction, interaction.selection()?).await,
        GameListButton::Bring(game) => bring(interaction, game).await,
    }
}

pub async fn page(interaction: &Interaction, page: u16) -> Result<Message> {
    let locale = interaction.locale;
    let games = service::game::open_games(interaction.service(), &interaction.caller).await?;
    let page = Page::of(&games, PER_PAGE, page);
    let shown = (usize::from(page.number) * PER_PAGE + 1..).zip(page.items);
    let (lines, options): (Vec<_>, Vec<_>) = shown
        .map(|(number, duel)| entry(interaction, number, duel))
        .unzip();
    if lines.is_empty() {
        return Ok(Message::text(t!(locale, "games-none")));
    }

    let menu = CreateSelectMenu::new(
        GameListButton::PickGame.to_string(),
        CreateSelectMenuKind::String { options },
    );
    Ok(Message::default()
        .embed(titled_embed(
            t!(locale, "games-title", n = games.len()),
            lines,
            [],
        ))
        .menu(menu.placeholder(t!(locale, "games-choose")))
        .buttons(page.page_buttons(GameListButton::Games, locale)))
}

fn entry(
    interaction: &Interaction,
    number: usize,
    duel: &Duel,
) -> (String, CreateSelectMenuOption) {
    let locale = interaction.locale;
    let awaited = duel.player(duel.turn).id == interaction.caller.user.id;
    let (status, opponent) = if awaited {
        (t!(locale, "games-your-move"), duel.turn.other())
    } else {
        (t!(locale, "games-their-move"), duel.turn)
    };
    let opponent = wording::name(duel.player(opponent), locale);
    let link = channel_link(duel.location.channel);
    let mut line = t!(
        locale,
        "games-line",
        number = number,
        opponent = escape(&opponent),
        status = &status,
        link = link
    );
    let clock = wording::clock(duel, interaction.service().now(), locale);
    let unshown = duel.timer.is_stopped() && duel.player(duel.turn).id.is_user();
    if let Some(clock) = clock.or_else(|| unshown.then(|| t!(locale, "games-no-place"))) {
        line = format!("{line}\n{clock}");
    }
    let option = CreateSelectMenuOption::new(format!("{number}. {opponent}"), duel.id.to_string());
    (line, option.description(status))
}

/// The hand, with what else a player may do who cannot reach the game's own channel.
pub async fn pick(interaction: &Interaction, game: GameId) -> Result<Message> {
    let view = service::game::view(interaction.service(), &interaction.caller, game).await?;
    let (duel, locale) = (&view.duel, interaction.locale);
    let hand = table::panel_for(interaction, &view, panels::hand);
    if !duel.is_open() || view.viewer.is_none() {
        return Ok(hand);
    }
    let mut buttons = if view.viewer_decides() {
        Vec::new()
    } else {
        ruling_buttons(duel, locale)
    };
    if duel.location.guild == interaction.caller.location.guild {
        buttons.push(button(
            GameListButton::Bring(game),
            t!(locale, "games-bring-here"),
        ));
    }
    buttons.push(
        button(TableButton::Leave(game), t!(locale, "resign-button")).style(ButtonStyle::Danger),
    );
    Ok(hand.buttons(buttons))
}

pub async fn bring(interaction: &Interaction, game: GameId) -> Result<Message> {
    service::game::bring_here(interaction.service(), &interaction.caller, game).await?;
    Ok(Message::text(t!(interaction.locale, "games-brought")))
}

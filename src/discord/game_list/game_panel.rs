//! One game, opened from `/games`: the hand, with all that a player could do in the game's channel.

use serenity::all::ButtonStyle;

use super::custom_id::GameListButton;
use crate::discord::interaction::Interaction;
use crate::discord::queue::block_button;
use crate::discord::table::{self, TableButton, panels};
use crate::discord::text::{Message, button, escape, wording};
use crate::discord::time;
use crate::i18n::t;
use crate::ids::GameId;
use crate::service::game::Brought;
use crate::service::{self, Result};

pub async fn open(interaction: &Interaction, game: GameId) -> Result<Message> {
    let view = service::game::view(interaction.service(), &interaction.caller, game).await?;
    let (duel, locale, now) = (&view.duel, interaction.locale, interaction.service().now());
    let mut panel = table::panel_for(interaction, &view, panels::hand);
    let Some(seat) = view.viewer.filter(|_| duel.is_open()) else {
        return Ok(panel);
    };
    let is_asked = duel.pause_offer.is_some_and(|offer| offer.by != seat);
    if let Some(question) = time::proposal(duel, now).filter(|_| is_asked) {
        panel = panel.with_first_line(&question);
    }
    let seen = duel.clone().seen_by(Some(seat));
    let which_game = t!(
        locale,
        "games-which",
        opponent = escape(&wording::names(duel, locale)[seat.other()]),
        link = wording::location(&seen, locale),
    );

    let mut buttons = time::player_buttons(duel, seat, now, locale);
    if duel.is_across_servers() || duel.location.guild == interaction.caller.location.guild {
        buttons.push(button(
            GameListButton::Bring(game),
            t!(locale, "games-bring-here"),
        ));
    }
    buttons.push(
        button(TableButton::Leave(game), t!(locale, "resign-button")).style(ButtonStyle::Danger),
    );
    buttons.extend(block_button(duel, locale));
    Ok(panel.with_first_line(&which_game).buttons(buttons))
}

pub async fn bring(interaction: &Interaction, game: GameId) -> Result<Message> {
    let brought =
        service::game::bring_here(interaction.service(), &interaction.caller, game).await?;
    let locale = interaction.locale;
    Ok(Message::text(match brought {
        Brought::AlreadyHere => t!(locale, "games-already-here"),
        Brought::Here => t!(locale, "games-brought"),
        Brought::ToNewThread => t!(locale, "games-brought-to-thread"),
    }))
}

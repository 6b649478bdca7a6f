//! Giving up a game.

use serenity::all::ButtonStyle;

use super::custom_id::TableButton;
use crate::discord::interaction::Interaction;
use crate::discord::text::{Message, button};
use crate::i18n::t;
use crate::ids::GameId;
use crate::service::{Cause, Result};

pub async fn ask(interaction: &Interaction, game: GameId) -> Result<Message> {
    interaction
        .service()
        .may_resign(&interaction.visitor, game)
        .await?;
    let locale = interaction.locale;
    Ok(Message::text(t!(locale, "resign-question")).buttons([
        button(TableButton::Hand(game), t!(locale, "resign-keep-playing"))
            .style(ButtonStyle::Primary),
        button(TableButton::Resign(game), t!(locale, "resign-button")).style(ButtonStyle::Danger),
    ]))
}

pub async fn confirm(interaction: &Interaction, game: GameId) -> Result<Message> {
    Ok(Message::text(
        match interaction
            .service()
            .resign(&interaction.visitor, game)
            .await?
        {
            Cause::Damaged => t!(interaction.locale, "resign-closed-damaged"),
            _ => t!(interaction.locale, "resign-done"),
        },
    ))
}

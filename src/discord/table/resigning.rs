//! Giving up a game.

use serenity::all::ButtonStyle;

use super::custom_id::TableButton;
use crate::discord::interaction::Interaction;
use crate::discord::text::{Message, Retention, button};
use crate::i18n::t;
use crate::ids::GameId;
use crate::service::{self, EndCause, Result};

pub async fn ask(interaction: &Interaction, game: GameId) -> Result<Message> {
    service::game::may_resign(interaction.service(), &interaction.caller, game).await?;
    let locale = interaction.locale;
    Ok(Message::text(t!(locale, "resign-question")).buttons([
        button(TableButton::Hand(game), t!(locale, "resign-keep-playing"))
            .style(ButtonStyle::Primary),
        button(TableButton::Resign(game), t!(locale, "resign-button")).style(ButtonStyle::Danger),
    ]))
}

pub async fn confirm(interaction: &Interaction, game: GameId) -> Result<Message> {
    let cause = service::game::resign(interaction.service(), &interaction.caller, game).await?;
    Ok(match cause {
        EndCause::Damaged => Message::text(t!(interaction.locale, "resign-closed-damaged")),
        _ => Message::text(t!(interaction.locale, "resign-done")).retained(Retention::Brief),
    })
}

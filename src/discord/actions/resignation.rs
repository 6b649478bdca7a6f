//! Giving up a game.

use serenity::all::ButtonStyle;

use crate::discord::call::Call;
use crate::discord::custom_id::CustomId;
use crate::discord::view::{View, button};
use crate::i18n::t;
use crate::ids::GameId;
use crate::service::{Cause, Result};

pub async fn ask(call: &Call, game: GameId) -> Result<View> {
    call.service().may_resign(&call.visitor, game).await?;
    let locale = call.locale;
    Ok(View::text(t!(locale, "resign-question")).buttons([
        button(CustomId::Hand(game), t!(locale, "resign-keep-playing")).style(ButtonStyle::Primary),
        button(CustomId::Resign(game), t!(locale, "resign-button")).style(ButtonStyle::Danger),
    ]))
}

pub async fn confirm(call: &Call, game: GameId) -> Result<View> {
    Ok(View::text(
        match call.service().resign(&call.visitor, game).await? {
            Cause::Damaged => t!(call.locale, "resign-closed-damaged"),
            _ => t!(call.locale, "resign-done"),
        },
    ))
}

//! A finished game's record, as a file.

use serenity::all::CreateAttachment;

use super::controls;
use crate::discord::interaction::Interaction;
use crate::discord::text::Message;
use crate::i18n::t;
use crate::ids::GameId;
use crate::service::{self, Result};

pub async fn send(interaction: &Interaction, game: GameId) -> Result<Message> {
    let record = service::ladder::record(interaction.service(), &interaction.caller, game).await?;
    let (locale, name) = (interaction.locale, format!("duel-{game}.json"));
    Ok(Message::text(t!(locale, "study-record"))
        .file(CreateAttachment::bytes(format!("{record}\n"), name))
        .buttons([
            controls::to_summary(game, locale),
            controls::to_history(locale),
        ]))
}

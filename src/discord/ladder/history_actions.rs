//! Finished games: the list, stepping through one, and its record.

use serenity::all::CreateAttachment;

use super::custom_id::LadderButton;
use super::{history, replay};
use crate::discord::interaction::Interaction;
use crate::discord::table::{self, Ply};
use crate::discord::text::{Message, button, early_end};
use crate::i18n::t;
use crate::ids::GameId;
use crate::service::{Result, Shelf};

/// As many as fit in a message with the longest names and reasons.
const PER_PAGE: u32 = 8;

pub async fn page(interaction: &Interaction, shelf: Shelf, page: u32) -> Result<Message> {
    let (service, visitor) = (interaction.service(), &interaction.visitor);
    let history = service.history(visitor, shelf, page, PER_PAGE).await?;
    Ok(history::history(&history, visitor, interaction.locale))
}

pub async fn replay(interaction: &Interaction, game: GameId, ply: Ply) -> Result<Message> {
    let locale = interaction.locale;
    let replay = interaction
        .service()
        .replay(&interaction.visitor, game, ply)
        .await?;
    let embed = replay::replay_embed(&replay, interaction.preferences.text_board, locale);
    let early_end = early_end(replay.game.conclusion, locale).filter(|_| replay.is_at_end());
    let message = replay::replay_controls(Message::default(), &replay, locale);
    Ok(table::with_board_picture(
        &interaction.bot,
        message,
        embed,
        &replay.sight,
        locale,
        early_end,
    )
    .await)
}

pub async fn download(interaction: &Interaction, game: GameId) -> Result<Message> {
    let record = interaction
        .service()
        .record(&interaction.visitor, game)
        .await?;
    let (locale, name) = (interaction.locale, format!("duel-{game}.json"));
    let list = LadderButton::History(Shelf::All, 0);
    Ok(Message::text(t!(locale, "history-record", file = &name))
        .file(CreateAttachment::bytes(format!("{record}\n"), name))
        .buttons([
            button(LadderButton::Replay(game, 0), t!(locale, "history-replay")),
            button(list, t!(locale, "history-title")),
        ]))
}

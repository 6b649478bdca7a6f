//! Finished games: the list, stepping through one, and its record.

use serenity::all::CreateAttachment;

use super::corrections::corrected_ending;
use super::custom_id::LadderButton;
use super::{history, replay};
use crate::discord::interaction::{Explain, Interaction};
use crate::discord::table::{self, Ply};
use crate::discord::text::{Message, button, early_end};
use crate::i18n::t;
use crate::ids::GameId;
use crate::service::{self, HistoryFilter, Result};

/// As many as fit in a message with the longest names and reasons.
const PER_PAGE: u32 = 8;

pub async fn page(interaction: &Interaction, filter: HistoryFilter, page: u32) -> Result<Message> {
    let (service, caller) = (interaction.service(), &interaction.caller);
    let history = service::ladder::history(service, caller, filter, page, PER_PAGE).await?;
    Ok(history::history(&history, caller, interaction.locale))
}

pub async fn replay(interaction: &Interaction, game: GameId, ply: Ply) -> Result<Message> {
    let locale = interaction.locale;
    let replay =
        service::ladder::replay(interaction.service(), &interaction.caller, game, ply).await?;
    let (service, viewer) = (interaction.service(), interaction.caller.user.id);
    if let Err(refusal) = service.rations.take_replay_picture(viewer, service.now()) {
        let message = Message::text(refusal.explain(interaction));
        let message = message.embed(replay::replay_embed(&replay, true, locale));
        return Ok(replay::replay_controls(message, &replay, locale));
    }
    let embed = replay::replay_embed(&replay, interaction.preferences.text_board, locale);
    let early_end = corrected_ending(&replay.game.duel, locale)
        .or_else(|| early_end(replay.game.conclusion, locale))
        .filter(|_| replay.is_at_end());
    let message = replay::replay_controls(Message::default(), &replay, locale);
    Ok(table::with_board_picture(
        &interaction.bot,
        message,
        embed,
        &replay.view,
        locale,
        early_end,
    )
    .await)
}

pub async fn download(interaction: &Interaction, game: GameId) -> Result<Message> {
    let record = service::ladder::record(interaction.service(), &interaction.caller, game).await?;
    let (locale, name) = (interaction.locale, format!("duel-{game}.json"));
    let list = LadderButton::History(HistoryFilter::All, 0);
    Ok(Message::text(t!(locale, "history-record"))
        .file(CreateAttachment::bytes(format!("{record}\n"), name))
        .buttons([
            button(LadderButton::Replay(game, 0), t!(locale, "history-replay")),
            button(list, t!(locale, "history-title")),
        ]))
}

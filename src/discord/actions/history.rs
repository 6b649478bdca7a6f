//! Finished games: the list, stepping through one, and its record.

use serenity::all::CreateAttachment;

use crate::discord::call::Call;
use crate::discord::custom_id::{CustomId, Ply};
use crate::discord::ending::early_end;
use crate::discord::view::{View, button};
use crate::discord::{ladder, posts};
use crate::i18n::t;
use crate::ids::GameId;
use crate::service::{Result, Shelf};

/// As many as fit in a message with the longest names and reasons.
const PER_PAGE: u32 = 8;

pub async fn page(call: &Call, shelf: Shelf, page: u32) -> Result<View> {
    let (service, visitor) = (call.service(), &call.visitor);
    let history = service.history(visitor, shelf, page, PER_PAGE).await?;
    Ok(ladder::history(&history, visitor, call.locale))
}

pub async fn replay(call: &Call, game: GameId, ply: Ply) -> Result<View> {
    let locale = call.locale;
    let replay = call.service().replay(&call.visitor, game, ply).await?;
    let embed = ladder::replay_sheet(&replay, call.preferences.text_board, locale);
    let early_end = early_end(replay.game.conclusion, locale).filter(|_| replay.is_at_end());
    let view = ladder::replay_controls(View::default(), &replay, locale);
    Ok(posts::illustrate(&call.bot, view, embed, &replay.sight, locale, early_end).await)
}

pub async fn download(call: &Call, game: GameId) -> Result<View> {
    let record = call.service().record(&call.visitor, game).await?;
    let (locale, name) = (call.locale, format!("duel-{game}.json"));
    let list = CustomId::History(Shelf::All, 0);
    Ok(View::text(t!(locale, "history-record", file = &name))
        .file(CreateAttachment::bytes(format!("{record}\n"), name))
        .buttons([
            button(CustomId::Replay(game, 0), t!(locale, "history-replay")),
            button(list, t!(locale, "history-title")),
        ]))
}

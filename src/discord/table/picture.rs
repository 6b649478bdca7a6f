//! Puts the picture of the table into a message.

use serenity::all::CreateEmbed;

use crate::discord::Bot;
use crate::discord::text::{Message, verdict, wording};
use crate::i18n::{Locale, Narrator};
use crate::render::{self, EarlyEnd, Scene};
use crate::rules::{Step, Table};
use crate::service::Result;
use crate::service::game::GameView;

/// Adds the embed with the picture in it. A game goes on without one, as its buttons and the text
/// board hold the same.
pub async fn with_board_picture(
    bot: &Bot,
    message: Message,
    embed: CreateEmbed,
    view: &GameView,
    locale: Locale,
    early_end: Option<EarlyEnd>,
) -> Message {
    let table = *view.table();
    let names = wording::names(&view.duel, locale);
    let narrator = Narrator { locale, names };
    let alt_text = match view.duel.conclusion.filter(|_| early_end.is_some()) {
        Some(conclusion) => narrator.alt_text_with(&table, verdict(&narrator, conclusion)),
        None => narrator.alt_text(&table),
    };
    match draw_board(bot, table, &view.steps, &narrator, early_end).await {
        Ok(png) => message.picture(embed, png, "board.png", &alt_text),
        Err(error) => {
            tracing::error!("the board could not be drawn: {error}");
            message.embed(embed)
        }
    }
}

/// The narrator gives the language and the names, which must be plain.
pub async fn draw_board(
    bot: &Bot,
    table: Table,
    steps: &[Step],
    narrator: &Narrator,
    early_end: Option<EarlyEnd>,
) -> Result<Vec<u8>> {
    let (steps, Narrator { locale, names }) = (steps.to_vec(), narrator.clone());
    let picture = bot.draw(move || {
        render::board(&Scene {
            table: &table,
            steps: &steps,
            names: names.each_ref().map(String::as_str),
            locale,
            early_end,
        })
    });
    picture.await
}

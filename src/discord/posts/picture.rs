//! Puts the picture of the table into a message.

use serenity::all::CreateEmbed;

use super::ending::verdict;
use crate::discord::view::View;
use crate::discord::{Bot, wording};
use crate::i18n::{Locale, Narrator};
use crate::render::{self, EarlyEnd, Scene};
use crate::service::Sight;

/// Adds the embed with the picture in it. A game goes on without one, as its buttons and the text
/// board hold the same.
pub async fn illustrate(
    bot: &Bot,
    view: View,
    embed: CreateEmbed,
    sight: &Sight,
    locale: Locale,
    early_end: Option<EarlyEnd>,
) -> View {
    let (table, steps) = (*sight.table(), sight.steps.clone());
    let names = wording::names(&sight.duel, locale);
    let narrator = Narrator {
        locale,
        names: names.clone(),
    };
    let alt_text = match sight.duel.conclusion.filter(|_| early_end.is_some()) {
        Some(conclusion) => narrator.alt_text_with(&table, verdict(&narrator, conclusion)),
        None => narrator.alt_text(&table),
    };
    let picture = bot.draw(move || {
        let names = names.each_ref().map(String::as_str);
        render::board(&Scene {
            table: &table,
            steps: &steps,
            names,
            locale,
            early_end,
        })
    });
    match picture.await {
        Ok(png) => view.picture(embed, png, "board.png", &alt_text),
        Err(error) => {
            tracing::error!("the board could not be drawn: {error}");
            view.embed(embed)
        }
    }
}

//! Puts the pictures of the table into a message.

use serenity::all::CreateEmbed;

use crate::discord::Bot;
use crate::discord::text::{Message, verdict, wording};
use crate::i18n::{Locale, Narrator};
use crate::render::{self, BoardPart, BoardPicture, EarlyEnd, Mark, Scene};
use crate::rules::{Step, Table};
use crate::service::Result;
use crate::service::game::GameView;

/// Adds the embed with the board's first picture in it, and an embed for each further picture, as
/// Discord gives the full width only to a picture that has an embed to itself.
///
/// If drawing fails the game goes on without pictures, as its buttons and the text board hold the same.
pub async fn with_board_picture(
    bot: &Bot,
    message: Message,
    embed: CreateEmbed,
    view: &GameView,
    locale: Locale,
    early_end: Option<EarlyEnd>,
) -> Message {
    let names = wording::names(&view.duel, locale);
    let narrator = Narrator { locale, names };
    let status = match view.duel.conclusion.filter(|_| early_end.is_some()) {
        Some(conclusion) => verdict(&narrator, conclusion),
        None => narrator.task(view.table()),
    };
    match draw_board(
        bot,
        *view.table(),
        &view.steps,
        &narrator,
        early_end,
        Vec::new(),
    )
    .await
    {
        Some(pictures) => with_pictures(message, embed, pictures, view.table(), &narrator, &status),
        None => message.embed(embed),
    }
}

/// Nothing, if drawing fails.
pub async fn draw_board(
    bot: &Bot,
    table: Table,
    steps: &[Step],
    narrator: &Narrator,
    early_end: Option<EarlyEnd>,
    marks: Vec<Mark>,
) -> Option<Vec<BoardPicture>> {
    let drawn = draw(bot, table, steps, narrator, early_end, move |scene| {
        render::marked_pictures(scene, &marks)
    })
    .await;
    drawn
        .inspect_err(|error| tracing::error!("the board could not be drawn: {error}"))
        .ok()
}

/// The first picture goes in `embed`. `status` says whose turn it is, or how the game ended.
pub fn with_pictures(
    mut message: Message,
    mut embed: CreateEmbed,
    pictures: Vec<BoardPicture>,
    table: &Table,
    narrator: &Narrator,
    status: &str,
) -> Message {
    for BoardPicture { part, png } in pictures {
        let alt_text = part.alt_text(narrator, table, status);
        message = message.picture(
            std::mem::take(&mut embed),
            png,
            &part.file_name(),
            &alt_text,
        );
    }
    message
}

/// The senate, the Pantheon or the cards, while the viewer must choose a place there. The public
/// board shows the same, but is out of sight on a phone and may lag behind.
pub(super) async fn picture_of_choice(
    bot: &Bot,
    view: &GameView,
    locale: Locale,
) -> Option<Message> {
    let table = view.table();
    if !view.viewer_decides() || BoardPart::chosen_in(table.phase()).is_none() {
        return None;
    }
    let names = wording::names(&view.duel, locale);
    let narrator = Narrator { locale, names };
    let drawn = draw_decision(bot, *table, &view.steps, &narrator).await;
    let BoardPicture { part, png } = drawn
        .inspect_err(|error| tracing::error!("a choice could not be drawn: {error}"))
        .ok()?;
    let alt_text = part.alt_text(&narrator, table, &narrator.task(table));
    Some(Message::default().picture(CreateEmbed::new(), png, &part.file_name(), &alt_text))
}

/// Draws only what the player on turn chooses from.
/// The narrator gives the language and the names, which must be plain.
async fn draw_decision(
    bot: &Bot,
    table: Table,
    steps: &[Step],
    narrator: &Narrator,
) -> Result<BoardPicture> {
    draw(bot, table, steps, narrator, None, render::decision_picture).await
}

async fn draw<T: Send + 'static>(
    bot: &Bot,
    table: Table,
    steps: &[Step],
    narrator: &Narrator,
    early_end: Option<EarlyEnd>,
    render: impl FnOnce(&Scene) -> anyhow::Result<T> + Send + 'static,
) -> Result<T> {
    let (steps, Narrator { locale, names }) = (steps.to_vec(), narrator.clone());
    let drawn = bot.draw(move || {
        render(&Scene {
            table: &table,
            steps: &steps,
            names: names.each_ref().map(String::as_str),
            locale,
            early_end,
        })
    });
    drawn.await
}

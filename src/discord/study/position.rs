//! The board at one decision of a finished game, with what is said about it.

use serenity::all::CreateEmbed;

use super::custom_id::AttemptKey;
use crate::discord::interaction::{Explain, Interaction};
use crate::discord::table::Position;
use crate::discord::text::{Message, Retention, titled_embed, wording};
use crate::i18n::{Locale, Section, t};
use crate::render::Mark;
use crate::service::study::{Decision, ReviewedGame};

/// What a panel adds to the board.
#[derive(Default)]
pub struct Notes {
    pub marks: Vec<Mark>,
    pub paragraphs: Vec<String>,
    /// These go above the board, so that on a phone they do not push it off the screen.
    pub sections: Vec<Section>,
}

pub fn position(reviewed: &ReviewedGame, decision: &Decision, locale: Locale) -> Position {
    let key = AttemptKey {
        game: reviewed.id(),
        ply: decision.ply,
    };
    let names = wording::names(&reviewed.finished.duel, locale);
    Position::new(key, decision.view.clone(), decision.steps.clone(), names)
}

/// "Move 13 of 70 · Age I".
pub fn title(reviewed: &ReviewedGame, decision: &Decision, locale: Locale) -> String {
    let narrator = wording::narrator(&reviewed.finished.duel, locale);
    t!(
        locale,
        "study-position",
        n = decision.ply + 1,
        total = reviewed.moves(),
        stage = narrator.stage(decision.view.table())
    )
}

/// Someone who has had their share of pictures gets the board as text.
pub async fn annotated(
    interaction: &Interaction,
    reviewed: &ReviewedGame,
    decision: &Decision,
    notes: Notes,
) -> Message {
    let (service, mut interaction) = (interaction.service(), interaction.clone());
    let ration = (service.rations).take_replay_picture(interaction.caller.user.id, service.now());
    interaction.preferences.text_board |= ration.is_err();

    // The text board can fill the embeds' allowance, so the words then go in the message's own text.
    let (text, paragraphs) = if interaction.preferences.text_board {
        (notes.paragraphs.join("\n\n"), Vec::new())
    } else {
        (String::new(), notes.paragraphs)
    };
    let title = title(reviewed, decision, interaction.locale);
    let position = Position {
        marks: notes.marks,
        ..position(reviewed, decision, interaction.locale)
    };
    let heading = titled_embed(title, paragraphs, []);
    let board = position.picture(&interaction, heading).await;
    let fields = Vec::from_iter(
        notes
            .sections
            .into_iter()
            .map(|it| (it.title, it.body, false)),
    );
    let above = match fields.is_empty() {
        true => Message::default(),
        false => Message::default().embed(CreateEmbed::new().fields(fields)),
    };
    let message = above
        .followed_by(board)
        .with_first_line(&text)
        .retained(Retention::Kept);
    match ration {
        Ok(()) => message,
        Err(refusal) => message.with_first_line(&refusal.explain(&interaction)),
    }
}

//! The private panels in which players look at a game and move, as pure functions of what they see.

mod buttons;
mod card;
mod choice;
mod draft;
mod hand;
mod look;
mod seen;
mod turn;
mod warning;

#[cfg(test)]
pub(super) mod tests;

pub use buttons::board_buttons;
pub use card::{card, card_chains, card_headline};
pub use draft::wonder;
pub use hand::hand;
pub use look::look;
pub use seen::Seen;
pub use turn::{confirm, done};

use serenity::all::CreateEmbed;

use crate::i18n::Section;

/// An embed with a title, paragraphs (the empty ones left out) and a field for each section.
pub fn sheet(
    title: String,
    paragraphs: impl IntoIterator<Item = String>,
    sections: impl IntoIterator<Item = Section>,
) -> CreateEmbed {
    let paragraphs: Vec<_> = paragraphs
        .into_iter()
        .filter(|text| !text.is_empty())
        .collect();
    let fields = sections
        .into_iter()
        .map(|section| (section.title, section.body, false));
    let embed = CreateEmbed::new().title(title).fields(fields);
    if paragraphs.is_empty() {
        embed
    } else {
        embed.description(paragraphs.join("\n\n"))
    }
}

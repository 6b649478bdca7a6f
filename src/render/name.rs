//! Players' names, made fit for the fonts that we have.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::engine::{Face, Text};
use super::theme::Rgb;
use crate::i18n::{Locale, t};
use crate::rules::Seat;

/// More than any line of a picture can show.
const MOST_LETTERS: usize = 200;

/// A name that can be drawn, and is never blank.
pub struct Name(String);

impl Name {
    pub fn new(name: &str, seat: Seat, locale: Locale) -> Name {
        Name(drawable_name(name, seat, locale))
    }

    pub fn bold(&self, size: i32, colour: Rgb) -> Text {
        Text::bold(&self.0, size, colour)
    }

    pub fn stately(&self, size: i32, colour: Rgb) -> Text {
        stately(&self.0, size, colour)
    }
}

/// What the fonts can show of a name, or else the player's number.
pub fn drawable_name(name: &str, seat: Seat, locale: Locale) -> String {
    let name = legible(name);
    if name.is_empty() {
        t!(locale, "player-numbered", n = seat as u8 + 1)
    } else {
        name
    }
}

/// In the serif font, unless that lacks one of the letters.
pub fn stately(legible: &str, size: i32, colour: Rgb) -> Text {
    let in_serif = legible.chars().all(|letter| Face::Serif.has(letter));
    let face = if in_serif { Face::Serif } else { Face::Bold };
    Text::new(legible, face, size, colour).no_taller_than(size * 15 / 16)
}

/// Spells the letters that the sans-serif font lacks in Latin ones, and drops emoji, invisible
/// characters and stacked accents.
pub fn legible(text: &str) -> String {
    let mut kept = String::new();
    for letter in text.chars().take(MOST_LETTERS).nfkc().take(MOST_LETTERS) {
        if letter.is_whitespace() {
            kept.push(' ');
        } else if is_invisible(letter) {
            continue;
        } else if Face::Bold.has(letter) && !is_combining_mark(letter) {
            kept.push(letter);
        } else if letter.is_alphanumeric() {
            let spelling = deunicode::deunicode_char(letter).unwrap_or_default();
            kept.extend(spelling.chars().filter(|letter| !letter.is_control()));
        }
    }
    kept.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The fonts have glyphs for some of these, which are blank or boxes.
fn is_invisible(letter: char) -> bool {
    letter.is_control()
        || matches!(letter,
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}'
            | '\u{e000}'..='\u{f8ff}' | '\u{feff}' | '\u{fff0}'..='\u{ffff}')
}

//! Players' names, limited to what the fonts can draw and kept apart from each other.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::engine::{Face, Text};
use super::theme::Rgb;
use crate::i18n::{Locale, t};
use crate::rules::Seat;

/// More than any line of a picture can show.
const MOST_LETTERS: usize = 200;
/// However narrow its place, a shortened name keeps this many letters at each end.
const KEPT_LETTERS: usize = 3;

/// A name that can be drawn, and is never blank.
#[derive(Clone)]
pub struct Name(String);

impl Name {
    pub fn of_both(names: [&str; 2], locale: Locale) -> [Name; 2] {
        drawable_names(names, locale).map(Name)
    }

    pub fn bold(&self, size: i32, colour: Rgb, width: i32) -> Text {
        let text = Text::bold(&self.0, size, colour).no_taller_than(size * 5 / 4);
        text.within_keeping_end(width, KEPT_LETTERS)
    }

    pub fn heading(&self, size: i32, colour: Rgb, width: i32) -> Text {
        heading(&self.0, size, colour, width)
    }
}

/// What the fonts can show of both names, by seat. A name with nothing to show becomes the player's
/// number, and names that could look the same once shortened get the number added.
pub fn drawable_names(names: [&str; 2], locale: Locale) -> [String; 2] {
    let number = |seat: Seat| seat as u8 + 1;
    let names = Seat::BOTH.map(|seat| match drawable(names[seat]) {
        name if name.is_empty() => t!(locale, "player-numbered", n = number(seat)),
        name => name,
    });
    if ends(&names[0]) == ends(&names[1]) {
        Seat::BOTH.map(|seat| format!("{} ({})", names[seat], number(seat)))
    } else {
        names
    }
}

/// The letters that survive any shortening, in lower case.
fn ends(name: &str) -> String {
    let first = name.chars().take(KEPT_LETTERS);
    let last = name.chars().rev().take(KEPT_LETTERS);
    first.chain(last).flat_map(char::to_lowercase).collect()
}

/// A [`drawable`] name in the serif font, unless that lacks one of the letters.
pub fn heading(name: &str, size: i32, colour: Rgb, width: i32) -> Text {
    let in_serif = name.chars().all(|letter| Face::Serif.has(letter));
    let face = if in_serif { Face::Serif } else { Face::Bold };
    let text = Text::new(name, face, size, colour).no_taller_than(size * 6 / 5);
    text.within_keeping_end(width, KEPT_LETTERS)
}

/// Spells the letters that the fonts lack in Latin ones, and drops emoji, invisible
/// characters and stacked accents.
pub fn drawable(text: &str) -> String {
    let mut kept = String::new();
    for letter in text.chars().take(MOST_LETTERS).nfkc().take(MOST_LETTERS) {
        if letter.is_whitespace() {
            kept.push(' ');
        } else if is_invisible(letter) || (is_combining_mark(letter) && Face::Bold.has(letter)) {
            continue;
        } else if Face::Bold.has(letter) {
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
            '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}'
            | '\u{e000}'..='\u{f8ff}' | '\u{feff}' | '\u{fff0}'..='\u{ffff}')
}

//! Icons in a text, which a Discord message shows as emoji and everything else as words.
//!
//! A catalogue writes `{ ICON("wood", "drewno") }`: the icon's name, and the words that it stands for.
//! Usually that gives just the words. A [`Locale`](super::Locale) with icons gives both, between
//! marks, and whoever sends the text chooses with [`replace_icons`].

use fluent_bundle::{FluentArgs, FluentValue};

// The marks are Unicode noncharacters, which are reserved for a program's own use. They are removed
// from users' text.
const START: char = '\u{fdd0}';
const SEPARATOR: char = '\u{fdd1}';
const END: char = '\u{fdd2}';

pub fn is_icon_mark(character: char) -> bool {
    [START, SEPARATOR, END].contains(&character)
}

/// Replaces each icon with what `show` returns for its name, or with its words if that is `None`.
pub fn replace_icons(text: &str, show: impl Fn(&str) -> Option<String>) -> String {
    let mut replaced = String::with_capacity(text.len());
    for piece in text.split([START, END]) {
        match piece.split_once(SEPARATOR) {
            Some((name, words)) => replaced.push_str(show(name).as_deref().unwrap_or(words)),
            None => replaced.push_str(piece),
        }
    }
    replaced
}

/// The text with every icon as its words.
pub fn without_icons(text: &str) -> String {
    replace_icons(text, |_| None)
}

/// Fluent's `ICON` function for a text in words.
pub(super) fn words<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    arguments.get(1).cloned().unwrap_or(FluentValue::Error)
}

/// Fluent's `ICON` function for a text with icons.
pub(super) fn marked<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match arguments {
        [FluentValue::String(name), FluentValue::String(words)] => {
            format!("{START}{name}{SEPARATOR}{words}{END}").into()
        }
        _ => FluentValue::Error,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::i18n::{Locale, Named, t};
    use crate::rules::Resource;

    #[test]
    fn an_icon_falls_back_to_the_words_in_their_right_form() {
        let polish = Locale::closest("pl");
        let text = |locale: Locale| {
            let coins = t!(locale, "coins", n = 5);
            format!("{coins}, {}", Resource::Clay.object(locale))
        };
        let marked = text(polish.with_icons());

        assert_eq!(text(polish), "5 monet, glinę");
        assert_eq!(without_icons(&marked), "5 monet, glinę");
        let only_clay = |name: &str| (name == "clay").then(|| "🧱".to_owned());
        assert_eq!(replace_icons(&marked, only_clay), "5 monet, 🧱");
    }
}

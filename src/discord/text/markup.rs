//! Discord's text markup: keeping users' text out of it, and the few forms that we use.

use unicode_bidi::{BidiClass, bidi_class};

use crate::clock::Time;
use crate::i18n::{is_icon_mark, without_icons};
use crate::ids::{ChannelId, PlayerId, RoleId};

/// Makes a user's text show as typed: no emphasis, link, mention or emoji comes of it.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for (index, character) in plain(text).chars().enumerate() {
        let opens_list = match character {
            '-' => index == 0,
            '.' => escaped.bytes().all(|byte| byte.is_ascii_digit()) && index > 0,
            _ => false,
        };
        if opens_list || r"\*_~`|<>[]#:/".contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
        if character == '@' {
            // A backslash does not stop @everyone from being highlighted.
            escaped.push('\u{200b}');
        }
    }
    isolate(escaped)
}

/// Keeps a right-to-left text from reordering the numbers around it, which would show 7–0–2 as 2–0–7.
pub fn isolate(text: String) -> String {
    let is_right_to_left = |character| {
        matches!(
            bidi_class(character),
            BidiClass::R | BidiClass::AL | BidiClass::AN
        )
    };
    if text.chars().any(is_right_to_left) {
        format!("\u{2068}{text}\u{2069}")
    } else {
        text
    }
}

/// Drops line breaks and direction overrides, which would disturb the text around them.
pub fn plain(text: &str) -> String {
    let disturbs =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(is_icon_mark, "")
        .replace(disturbs, " ")
        .trim()
        .to_owned()
}

/// Whether a text shows nothing at all, as names made of fillers and zero-width characters do.
pub fn is_blank(text: &str) -> bool {
    // These count as letters or symbols, but have no ink.
    const FILLERS: [char; 6] = [
        '\u{115f}',
        '\u{1160}',
        '\u{2800}',
        '\u{3164}',
        '\u{ffa0}',
        '\u{1d159}',
    ];
    text.chars().all(|character| {
        character.is_whitespace()
            || character.is_control()
            || FILLERS.contains(&character)
            || matches!(character, '\u{200e}' | '\u{200f}' | '\u{61c}' | '\u{e0000}'..='\u{e0fff}')
            // Zero-width characters, and accents with no letter to stand on.
            || matches!(bidi_class(character), BidiClass::BN | BidiClass::NSM)
    })
}

/// Cuts a text to one of Discord's limits, counting in UTF-16 units as its clients do.
pub fn truncate(text: &str, limit: usize) -> String {
    if text.encode_utf16().count() <= limit {
        return text.to_owned();
    }
    // An icon takes more room than its words, and must not be cut in two.
    if text.contains(is_icon_mark) {
        return truncate(&without_icons(text).replace(is_icon_mark, ""), limit);
    }
    let mut used = '…'.len_utf16();
    let fits = |character: &char| {
        used += character.len_utf16();
        used <= limit
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

pub fn mention(player: PlayerId) -> String {
    format!("<@{player}>")
}

pub fn role_mention(role: RoleId) -> String {
    format!("<@&{role}>")
}

pub fn channel_link(channel: ChannelId) -> String {
    format!("<#{channel}>")
}

/// A date and time, and how far off it is, each shown in the reader's own zone and language.
pub fn timestamp(Time(seconds): Time) -> String {
    format!("<t:{seconds}:f> (<t:{seconds}:R>)")
}

/// How far off a time is, such as "in 45 seconds". Discord keeps it current.
pub fn countdown(Time(seconds): Time) -> String {
    format!("<t:{seconds}:R>")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_is_blank_only_if_nothing_in_it_can_be_seen() {
        for blank in [
            "",
            " \u{a0}",
            "\u{3164}",
            "\u{200b}\u{200d}\u{2060}",
            "\u{fe0f}\u{301}",
            "\u{e0041}",
        ] {
            assert!(is_blank(blank), "{blank:?}");
        }
        for visible in [".", "🎲", "\u{200b}ż", "李"] {
            assert!(!is_blank(visible), "{visible:?}");
        }
    }

    #[test]
    fn a_name_makes_no_markup() {
        let cases = [
            ("Żółć", "Żółć"),
            ("**a**_`||~~", r"\*\*a\*\*\_\`\|\|\~\~"),
            ("[x](http://a.b)", r"\[x\](http\:\/\/a.b)"),
            ("discord.gg/abc", r"discord.gg\/abc"),
            ("<@1> @here", "\\<@\u{200b}1\\> @\u{200b}here"),
            ("-# a-b", r"\-\# a-b"),
            ("שרה", "\u{2068}שרה\u{2069}"),
            ("\u{fdd0}coins\u{fdd1}a\u{fdd2}", "coinsa"),
            ("12. J. R.", r"12\. J. R."),
            ("a\n\u{202e}b", "a  b"),
        ];
        for (name, escaped) in cases {
            assert_eq!(escape(name), escaped);
        }
    }

    #[test]
    fn clipping_counts_an_emoji_twice_and_never_splits_it() {
        assert_eq!(truncate("ab🎲", 4), "ab🎲");
        assert_eq!(truncate("ab🎲c", 4), "ab…");
    }
}

//! Discord's text markup: keeping users' text out of it, and the few forms that we use.

use crate::clock::Time;
use crate::ids::{ChannelId, PlayerId};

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
    escaped
}

/// Drops line breaks and direction overrides, which would disturb the text around them.
pub fn plain(text: &str) -> String {
    let disturbs =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(disturbs, " ").trim().to_owned()
}

/// Cuts a text to one of Discord's limits, counting in UTF-16 units as its clients do.
pub fn truncate(text: &str, limit: usize) -> String {
    if text.encode_utf16().count() <= limit {
        return text.to_owned();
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

pub fn channel_link(channel: ChannelId) -> String {
    format!("<#{channel}>")
}

/// A date and time, and how far off it is, each shown in the reader's own zone and language.
pub fn timestamp(Time(seconds): Time) -> String {
    format!("<t:{seconds}:f> (<t:{seconds}:R>)")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_makes_no_markup() {
        let cases = [
            ("Żółć", "Żółć"),
            ("**a**_`||~~", r"\*\*a\*\*\_\`\|\|\~\~"),
            ("[x](http://a.b)", r"\[x\](http\:\/\/a.b)"),
            ("discord.gg/abc", r"discord.gg\/abc"),
            ("<@1> @here", "\\<@\u{200b}1\\> @\u{200b}here"),
            ("-# a-b", r"\-\# a-b"),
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

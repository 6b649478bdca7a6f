//! The syntax of `.env`.
//!
//! The dotenv crates will not do, as they follow the shell: they refuse a path with spaces and
//! take a Windows path's backslashes for escapes. Their errors also quote the faulty line, which
//! may hold the token.

use anyhow::{Context, bail, ensure};
use encoding_rs::UTF_8;

/// Straight quotes, and those that word processors and phones put in their place.
const QUOTES: [(char, char); 5] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’'), ('„', '”')];
/// How sh, cmd.exe and PowerShell set a variable.
const PREFIXES: [&str; 4] = ["export ", "export\t", "set ", "$env:"];
/// Characters that nobody sees or means: the zero bytes of a line that PowerShell's `>>` appended,
/// a zero-width space in copied text, and the marks that joining two files leaves between them.
const INVISIBLE: [char; 4] = ['\0', '\u{200b}', '\u{feff}', '\u{1a}'];

/// The file's lines, which may end in LF, CR LF or CR.
pub fn lines(bytes: &[u8]) -> Vec<String> {
    let (text, ..) = UTF_8.decode(bytes);
    let text = text.replace(INVISIBLE, "");
    let lines = text.lines().flat_map(|line| line.split('\r'));
    lines.map(str::to_owned).collect()
}

/// A line's name and all that follows its `=`, unless it is blank or a comment.
pub fn assignment(line: &str) -> anyhow::Result<Option<(&str, &str)>> {
    // `echo "NAME=value"` in cmd.exe writes the quotes too.
    let line = line.trim();
    let inside = opening_quote(line).and_then(|(inside, close)| inside.strip_suffix(close));
    let line = inside.unwrap_or(line).trim();
    if line.is_empty() || line.starts_with('#') {
        return Ok(None);
    }
    let bare = PREFIXES.iter().find_map(|prefix| line.strip_prefix(prefix));
    let expected = "expected NAME=value, or a comment that starts with #";
    let (name, rest) = bare.unwrap_or(line).split_once('=').context(expected)?;
    let name = name.trim();
    let in_name = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '.' | '-');
    ensure!(!name.is_empty() && name.chars().all(in_name), expected);
    Ok(Some((name, rest)))
}

/// The value in what follows `=`, without quotes or comment. A backslash is only a backslash.
pub fn value(rest: &str, is_free_text: bool) -> anyhow::Result<&str> {
    let trimmed = rest.trim();
    let value = match opening_quote(trimmed) {
        Some((inside, close)) => {
            let (value, after) = inside
                .split_once(close)
                .context("its quote is not closed")?;
            let after = after.trim_start();
            ensure!(
                after.is_empty() || after.starts_with('#'),
                "there is text after its closing quote"
            );
            value
        }
        None => before_comment(rest, is_free_text)?,
    };
    ensure!(
        trimmed.starts_with('\'') || !names_a_variable(value),
        "variables are not expanded; write the value out, or put it in 'single quotes' to keep the $"
    );
    Ok(value.trim())
}

/// The text inside one pair of quotes, or else the text as it is.
pub fn unquoted(text: &str) -> &str {
    let pair = opening_quote(text).and_then(|(inside, close)| inside.split_once(close));
    match pair {
        Some((inside, "")) => inside.trim(),
        _ => text.trim(),
    }
}

fn opening_quote(text: &str) -> Option<(&str, char)> {
    let mut quotes = QUOTES.iter();
    quotes.find_map(|&(open, close)| Some((text.strip_prefix(open)?, close)))
}

fn before_comment(rest: &str, is_free_text: bool) -> anyhow::Result<&str> {
    let mut splits = rest.match_indices('#').map(|(at, _)| rest.split_at(at));
    let Some((value, comment)) = splits.find(|(before, _)| before.ends_with(char::is_whitespace))
    else {
        return Ok(rest);
    };
    let after_sign = comment.trim_start_matches('#');
    if is_free_text && after_sign.starts_with(|c: char| !c.is_whitespace()) {
        bail!(
            "its # could start a comment or belong to the value; \
             put the value in quotes, or a space after the #"
        );
    }
    Ok(value)
}

fn names_a_variable(value: &str) -> bool {
    let starts_name = |c: char| c.is_ascii_alphabetic() || matches!(c, '{' | '(' | '_');
    let mut after_signs = value.split('$').skip(1);
    after_signs.any(|after| after.starts_with(starts_name))
}

//! Keeps tokens out of everything that the program prints.

use std::fmt;
use std::sync::{PoisonError, RwLock};

const MASK: &str = "********";
/// Masking a shorter dummy token would garble ordinary words.
const SHORTEST_MASKED: usize = 8;
/// In Discord's URLs, each of these is followed by an id and then by an interaction's token.
const TOKEN_ROUTES: [&str; 2] = ["/webhooks/", "/interactions/"];
const TOKEN_FIELD: &str = "\"token\":\"";

/// Every secret so far. It is global so that the panic hook and the log's writer can reach it.
static KNOWN: RwLock<Vec<String>> = RwLock::new(Vec::new());

/// A text that prints as a mask, and that [`redact`] removes from other texts.
#[derive(Clone, PartialEq, Eq)]
pub struct Secret(String);

impl Secret {
    pub fn new(text: impl Into<String>) -> Secret {
        let text = text.into();
        let mut known = KNOWN.write().unwrap_or_else(PoisonError::into_inner);
        if text.len() >= SHORTEST_MASKED && !known.contains(&text) {
            known.push(text.clone());
        }
        Secret(text)
    }

    pub fn expose(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(MASK)
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(MASK)
    }
}

/// Masks every [`Secret`], and the interaction tokens in Discord's URLs and payloads.
pub fn redact(text: &str) -> String {
    let mut text = text.to_owned();
    for secret in KNOWN.read().unwrap_or_else(PoisonError::into_inner).iter() {
        text = text.replace(secret, MASK);
    }
    for route in TOKEN_ROUTES {
        text = mask_after(&text, route, |rest| {
            let after_id = rest.trim_start_matches(|c: char| c.is_ascii_digit());
            after_id.strip_prefix('/')
        });
    }
    mask_after(&text, TOKEN_FIELD, |rest| Some(rest))
}

/// Masks the token that `find_token` reaches from each occurrence of `marker`.
fn mask_after(text: &str, marker: &str, find_token: fn(&str) -> Option<&str>) -> String {
    let in_token = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_' | '.');
    let mask = |piece: &str| match find_token(piece) {
        Some(token) if token.starts_with(in_token) => {
            let before = piece.strip_suffix(token).unwrap_or_default();
            [before, MASK, token.trim_start_matches(in_token)].concat()
        }
        _ => piece.to_owned(),
    };
    let mut pieces = text.split(marker);
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |done, piece| done + marker + &mask(piece))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_secret_is_masked_wherever_it_is_printed() {
        let secret = Secret::new("first.second.third");
        assert_eq!(format!("{secret} {secret:?}"), "******** ********");
        assert_eq!(redact("Bot first.second.third!"), "Bot ********!");
    }

    #[test]
    fn interaction_tokens_are_masked() {
        assert_eq!(
            redact("(/api/v10/webhooks/12/aW50-_x/messages/@original)"),
            "(/api/v10/webhooks/12/********/messages/@original)"
        );
        assert_eq!(
            redact(r#"/interactions/7/aW50/callback {"token":"aW50","id":1}"#),
            r#"/interactions/7/********/callback {"token":"********","id":1}"#
        );
    }

    #[test]
    fn ordinary_text_is_left_alone() {
        Secret::new("a");
        let text = "a move in /webhooks/ and /channels/1/messages";
        assert_eq!(redact(text), text);
    }
}

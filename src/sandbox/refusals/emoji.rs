//! Discord's rules for an application's emoji.

use super::error::{ApiError, ApiResult, Refusal, require};
use super::limits::{check_count, check_length};
use crate::sandbox::model::{Application, Message, is_png};

const MOST_EMOJI: usize = 2000;
const EMOJI_BYTES: usize = 256 << 10;

impl Application {
    pub(crate) fn check_new_emoji(&self, name: &str, picture: &[u8]) -> ApiResult<()> {
        check_length("the emoji's name", name, 2..=32)?;
        require(
            name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_'),
            format_args!("the emoji's name {name:?} holds more than letters, digits and _"),
        )?;
        check_count("bytes of an emoji", picture.len(), 0..=EMOJI_BYTES)?;
        if !is_png(picture) {
            Err(ApiError::violation(400, 50046, "Invalid file uploaded"))
        } else if self.emoji.values().any(|taken| taken == name) {
            Err(Refusal::EmojiNameTaken.into())
        } else if self.emoji.len() >= MOST_EMOJI {
            Err(Refusal::TooManyEmoji.into())
        } else {
            Ok(())
        }
    }

    /// An unknown emoji is refused on a button or in a menu. In text it shows as `:name:`.
    pub(crate) fn check_emoji_exist(&self, message: &Message) -> ApiResult<()> {
        let on_options = message
            .controls()
            .flat_map(|menu| &menu.options)
            .map(|it| &it.emoji);
        let used = message.controls().map(|it| &it.emoji).chain(on_options);
        let mut ids = used.flatten().filter_map(|emoji| emoji.id);
        if ids.all(|id| self.emoji.contains_key(&id)) {
            Ok(())
        } else {
            Err(Refusal::InvalidEmoji.into())
        }
    }
}

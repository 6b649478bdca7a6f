//! Every text that a player reads, from the Fluent files in `assets/locales`.

mod amounts;
mod catalogue;
mod cities;
mod conflict;
mod effects;
mod expansions;
mod icons;
mod letters;
mod log;
mod moves;
mod names;
mod narrator;
mod pantheon;
mod section;
mod senate;
mod text_board;

#[cfg(test)]
mod tests;

pub use catalogue::Locale;
pub(crate) use catalogue::t;
pub use effects::Component;
pub use icons::{is_icon_mark, replace_icons, without_icons};
pub use letters::{lettered_cards, letters, slot_letter};
pub use names::Named;
pub use narrator::Narrator;
pub use section::Section;
#[cfg(test)]
pub use tests::assert_keys_exist;

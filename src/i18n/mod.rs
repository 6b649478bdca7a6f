//! Every text that a player reads, from the Fluent files in `assets/locales`.

mod amounts;
mod catalogue;
mod cities;
mod effects;
mod icons;
mod letters;
mod log;
mod names;
mod narrator;
mod section;
mod text_board;

#[cfg(test)]
mod tests;

pub use catalogue::Locale;
pub use effects::Component;
pub use icons::{is_icon_mark, replace_icons, without_icons};
pub use letters::{lettered_cards, letters, slot_letter};
pub use names::Named;
pub use narrator::Narrator;
pub use section::Section;

/// A message of the catalogue: `t!(locale, "key", argument = value)`.
///
/// A test holds each use to the keys and arguments that the catalogues have.
macro_rules! t {
    ($locale:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $locale.message(&$key, [$((stringify!($name), fluent_bundle::FluentValue::from($value))),*])
    };
}
pub(crate) use t;

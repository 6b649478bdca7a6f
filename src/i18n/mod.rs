//! Every text that a player reads, from the Fluent files in `assets/locales`.

mod catalogue;
mod names;

pub use catalogue::Locale;
pub use names::Named;

/// A message of the catalogue: `t!(locale, "key", argument = value)`.
///
/// A test holds each use to the keys and arguments that the catalogues have.
macro_rules! t {
    ($locale:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $locale.message(&$key, [$((stringify!($name), fluent_bundle::FluentValue::from($value))),*])
    };
}
pub(crate) use t;

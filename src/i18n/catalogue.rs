//! Loads the embedded catalogues: one language for each folder of Fluent files.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;
use std::sync::{Arc, LazyLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use rust_embed::Embed;

use super::icons;

/// A message of the catalogue: `t!(locale, "key", argument = value)`.
///
/// The key is a string literal, or a `format!` whose possible values a test lists with
/// `assert_keys_exist`. The tests of this module check every use against the catalogues.
macro_rules! t {
    ($locale:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $locale.message(&$key, [$((stringify!($name), fluent_bundle::FluentValue::from($value))),*])
    };
}
pub(crate) use t;

const FALLBACK: &str = "en";

#[derive(Embed)]
#[folder = "assets/locales"]
struct Files;

type Bundle = FluentBundle<Arc<FluentResource>>;

struct Catalogue {
    code: String,
    in_words: Bundle,
    with_icons: Bundle,
}

/// English comes first.
static CATALOGUES: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
    let mut sources = BTreeMap::<String, String>::new();
    for path in Files::iter() {
        if let (Some((code, _)), Some(file)) = (path.split_once('/'), Files::get(&path)) {
            let source = sources.entry(code.to_owned()).or_default();
            source.push_str(&encoding_rs::UTF_8.decode(&file.data).0);
            source.push('\n');
        }
    }
    let mut catalogues: Vec<_> = sources.into_iter().map(Catalogue::new).collect();
    catalogues.sort_by_key(|catalogue| catalogue.code != FALLBACK);
    catalogues
});

impl Catalogue {
    /// Skips a message that does not parse. The tests of the catalogues fail on such a message.
    fn new((code, source): (String, String)) -> Catalogue {
        let resource = FluentResource::try_new(source).unwrap_or_else(|(parsed, _)| parsed);
        let resource = Arc::new(resource);
        let [in_words, with_icons] = [icons::words, icons::marked].map(|icon| {
            let mut bundle = Bundle::new_concurrent(code.parse().into_iter().collect());
            // Discord would show the isolation marks, and they break mentions.
            bundle.set_use_isolating(false);
            bundle.add_resource_overriding(Arc::clone(&resource));
            // This fails only for a message that is itself named ICON.
            bundle.add_function("ICON", icon).ok();
            bundle
        });
        Catalogue {
            code,
            in_words,
            with_icons,
        }
    }

    /// A key such as `card-tavern.object` asks for that form, if the language has one.
    fn format(&self, key: &str, arguments: &FluentArgs, icons: bool) -> Option<String> {
        let bundle = if icons {
            &self.with_icons
        } else {
            &self.in_words
        };
        let (id, form) = key.split_once('.').unwrap_or((key, ""));
        let message = bundle.get_message(id)?;
        let inflected = message.get_attribute(form).map(|form| form.value());
        let pattern = inflected.or(message.value())?;
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{key} in {}: {errors:?}", self.code);
        Some(text.into_owned())
    }
}

/// One of the languages that the bot speaks. The default is English.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Locale {
    catalogue: usize,
    icons: bool,
}

impl Locale {
    pub fn all() -> impl Iterator<Item = Locale> {
        (0..CATALOGUES.len()).map(|catalogue| Locale {
            catalogue,
            icons: false,
        })
    }

    /// The same language, with resources, coins and symbols marked as icons. Its texts are only for
    /// a Discord message, which turns each into an emoji or back into words.
    pub fn with_icons(self) -> Locale {
        Locale {
            icons: true,
            ..self
        }
    }

    pub fn in_words(self) -> Locale {
        Locale {
            icons: false,
            ..self
        }
    }

    /// The language for a tag such as `pl` or `en-GB`; English if we do not speak it.
    pub fn closest(tag: &str) -> Locale {
        tag.parse().unwrap_or_default()
    }

    /// The name of its folder, such as `pl`.
    pub fn code(self) -> &'static str {
        &CATALOGUES[self.catalogue].code
    }

    /// The language's name for itself.
    pub fn own_name(self) -> String {
        t!(self, "language-name")
    }

    /// Joins items as in a sentence: "a, b and c".
    pub fn list(self, items: impl IntoIterator<Item = String>) -> String {
        let mut items: Vec<String> = items.into_iter().collect();
        match items.pop() {
            Some(last) if items.is_empty() => last,
            Some(last) => t!(self, "list-and", first = items.join(", "), last = last),
            None => t!(self, "list-empty"),
        }
    }

    /// Called through [`t!`]. A message that a translation lacks is given in English.
    pub fn message<const N: usize>(self, key: &str, arguments: [(&str, FluentValue); N]) -> String {
        self.format(key, &arguments.into_iter().collect())
    }

    fn format(self, key: &str, arguments: &FluentArgs) -> String {
        let found = [self, Locale::default()]
            .iter()
            .find_map(|locale| CATALOGUES[locale.catalogue].format(key, arguments, self.icons));
        debug_assert!(found.is_some(), "no catalogue has {key}");
        found.unwrap_or_else(|| key.to_owned())
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the languages are {}", Locale::all().map(Locale::code).collect::<Vec<_>>().join(", "))]
pub struct UnknownLocale;

impl FromStr for Locale {
    type Err = UnknownLocale;

    fn from_str(tag: &str) -> Result<Locale, UnknownLocale> {
        let language = tag.split(['-', '_']).next().unwrap_or(tag);
        let named =
            |name: &str| Locale::all().find(|locale| locale.code().eq_ignore_ascii_case(name));
        named(tag).or_else(|| named(language)).ok_or(UnknownLocale)
    }
}

impl fmt::Debug for Locale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

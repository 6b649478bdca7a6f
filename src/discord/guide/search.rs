//! Finds cards, wonders and tokens by their names in any language, whatever the case or accents.

use deunicode::deunicode;

use crate::i18n::{Locale, Named, t};
use crate::render::Component;
use crate::rules::{Colour, RuleSet};

/// No name is this long, so the rest of a query is not read.
const MAX_QUERY: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hit {
    pub component: Component,
    /// Its name in the asker's language, and in brackets the other one by which it was found.
    pub label: String,
    pub fit: Fit,
}

/// How well a name answers a query, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Whole,
    Start,
    WordStart,
    Inside,
}

/// Everything that the query could mean, the likeliest first; for an empty one, everything.
pub fn search(query: &str, locale: Locale) -> Vec<Hit> {
    // Discord sends back a suggestion's label when the user edits the command after picking it.
    let typed: String = query
        .chars()
        .take(MAX_QUERY)
        .take_while(|&c| c != '(')
        .collect();
    let folded = fold(&typed);
    if folded.is_empty() && !query.trim().is_empty() {
        return Vec::new();
    }
    let cards = RuleSet::BASE.cards().iter().map(Component::Card);
    let wonders = RuleSet::BASE.wonders().iter().map(Component::Wonder);
    let tokens = RuleSet::BASE.tokens().iter().map(Component::Token);
    let components = cards.chain(wonders).chain(tokens);
    let mut hits: Vec<_> = components
        .filter_map(|component| hit(component, &folded, locale))
        .collect();
    hits.sort_by_cached_key(|(foreign, hit)| (hit.fit, *foreign, fold(&hit.label)));
    hits.into_iter().map(|(_, hit)| hit).collect()
}

/// The best fit among a component's names, and whether that name is in another language.
fn hit(component: Component, query: &str, locale: Locale) -> Option<(bool, Hit)> {
    let fits = Locale::all().filter_map(|language| {
        let name = name(component, language);
        Some((fit(&fold(&name), query)?, language != locale, name))
    });
    let own = name(component, locale);
    let by_kind =
        || is_guild_asked_for(component, query).then(|| (Fit::Inside, false, own.clone()));
    let (fit, foreign, found) = fits.min().or_else(by_kind)?;
    let label = if foreign {
        format!("{own} ({found})")
    } else {
        own
    };
    Some((
        foreign,
        Hit {
            component,
            label,
            fit,
        },
    ))
}

/// In Polish only two of the seven guilds have the word for "guild" in their names.
fn is_guild_asked_for(component: Component, query: &str) -> bool {
    let mut words = Locale::all().flat_map(|it| [Colour::Purple.name(it), t!(it, "source-guilds")]);
    matches!(component, Component::Card(card) if card.colour() == Colour::Purple)
        && words.any(|word| fold(&word).starts_with(query))
}

fn fit(name: &str, query: &str) -> Option<Fit> {
    if name == query {
        Some(Fit::Whole)
    } else if name.starts_with(query) {
        Some(Fit::Start)
    } else if name.contains(&format!(" {query}")) {
        Some(Fit::WordStart)
    } else {
        name.contains(query).then_some(Fit::Inside)
    }
}

/// Lower-case ASCII words with single spaces, and without an English article or apostrophe.
fn fold(text: &str) -> String {
    let ascii = deunicode(text).to_ascii_lowercase().replace('\'', "");
    let words = ascii.split(|c: char| !c.is_ascii_alphanumeric());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    match words[..] {
        ["the", ref rest @ ..] if !rest.is_empty() => rest.join(" "),
        _ => words.join(" "),
    }
}

pub fn name(component: Component, locale: Locale) -> String {
    match component {
        Component::Card(card) => card.name(locale),
        Component::Wonder(wonder) => wonder.name(locale),
        Component::Token(token) => token.name(locale),
    }
}

//! Finds components by their names in any language, whatever the case or accents.

use deunicode::deunicode;

use super::subject::Subject;
use crate::i18n::{Locale, Named, t};
use crate::rules::Back;

/// No name is this long, so the rest of a query is not read.
const MAX_QUERY: usize = 100;
/// The whole query, and three shorter ones: no label opens more brackets than that.
const MAX_READINGS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hit {
    pub subject: Subject,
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
    /// The name does not fit, but the query asks for a kind, such as `decrees`.
    Kind,
}

/// Everything that the query could mean, the likeliest first; for an empty one, everything.
pub fn search(query: &str, locale: Locale) -> Vec<Hit> {
    let query: String = query.trim().chars().take(MAX_QUERY).collect();
    if query.is_empty() {
        return hits("", locale);
    }
    // Discord sends back a suggestion's label when the user edits the command after picking it. So
    // while nothing is found, what is in brackets is dropped, from the end.
    let shortened = query.rmatch_indices('(').map(|(at, _)| &query[..at]);
    let readings = [&query[..]].into_iter().chain(shortened).map(fold);
    readings
        .filter(|reading| !reading.is_empty())
        .take(MAX_READINGS)
        .map(|reading| hits(&reading, locale))
        .find(|hits| !hits.is_empty())
        .unwrap_or_default()
}

fn hits(folded: &str, locale: Locale) -> Vec<Hit> {
    let subjects = Subject::all().into_iter();
    let mut hits = Vec::from_iter(subjects.filter_map(|subject| hit(subject, folded, locale)));
    hits.sort_by_cached_key(|(foreign, hit)| (hit.fit, *foreign, fold(&hit.label)));
    hits.into_iter().map(|(_, hit)| hit).collect()
}

/// The best fit among a component's names, and whether that name is in another language.
fn hit(subject: Subject, query: &str, locale: Locale) -> Option<(bool, Hit)> {
    let fits = Locale::all().filter_map(|language| {
        let name = subject.name(language);
        Some((fit(&fold(&name), query)?, language != locale, name))
    });
    let own = subject.name(locale);
    let by_kind = || is_kind_asked_for(subject, query).then(|| (Fit::Kind, false, own.clone()));
    let (fit, foreign, found) = fits.min().or_else(by_kind)?;
    let label = if foreign {
        format!("{own} ({found})")
    } else {
        own
    };
    Some((
        foreign,
        Hit {
            subject,
            label,
            fit,
        },
    ))
}

/// Whether the query begins a word for the component's kind or expansion, in any language.
fn is_kind_asked_for(subject: Subject, query: &str) -> bool {
    let kind = |locale: Locale| match subject {
        Subject::Card(card) if card.back() == Back::Guild => Some(t!(locale, "lookup-guilds")),
        Subject::Card(card) if card.back() == Back::Senator => Some(t!(locale, "lookup-senators")),
        Subject::Divinity(_) => Some(t!(locale, "lookup-divinities")),
        Subject::Conspiracy(_) => Some(t!(locale, "lookup-conspiracies")),
        Subject::Decree(_) => Some(t!(locale, "lookup-decrees")),
        _ => None,
    };
    let expansion = subject.expansion();
    let origin = |locale: Locale| expansion.map(|it| t!(locale, format!("lookup-from-{it}")));
    let mut lists = Locale::all()
        .flat_map(|it| [kind(it), origin(it)])
        .flatten();
    lists.any(|words| fold(&words).split(' ').any(|word| word.starts_with(query)))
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

//! Checks the code against the catalogues, by reading every `t!` in the source.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::sync::LazyLock;

use proc_macro2::{TokenStream, TokenTree};
use regex::Regex;

use super::fluent::Language;
use super::{assert_none, files};
use crate::i18n::Locale;

enum Key {
    Literal(String),
    /// The string of a `format!`, with `{}` for each placeholder.
    Pattern(String),
    /// Any other expression, which no test could check.
    Other,
}

/// One use of `t!`.
struct Call {
    file: String,
    key: Key,
    arguments: BTreeSet<String>,
}

#[derive(Default)]
struct Source {
    calls: Vec<Call>,
    /// Every string, as a key may be built by `format!` before it is used.
    strings: BTreeSet<String>,
}

static SOURCE: LazyLock<Source> = LazyLock::new(Source::read);
static LANGUAGES: LazyLock<Vec<(Locale, Language)>> = LazyLock::new(|| {
    Locale::all()
        .map(|locale| (locale, Language::read(locale)))
        .collect()
});
static PLACEHOLDER: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\{\w*\}").unwrap());

impl Source {
    fn read() -> Source {
        let mut source = Source::default();
        for (path, text) in files("src", "rs") {
            if !path
                .iter()
                .any(|part| part == "tests" || part == "tests.rs")
            {
                source.scan(&path.display().to_string(), text.parse().unwrap());
            }
        }
        source
    }

    fn scan(&mut self, file: &str, tokens: TokenStream) {
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        for (index, token) in tokens.iter().enumerate() {
            self.strings.extend(string(token));
            let TokenTree::Group(group) = token else {
                continue;
            };
            if matches!(&tokens[..index], [.., TokenTree::Ident(name), bang] if name == "t" && is(bang, '!'))
            {
                self.calls.extend(call(file, group.stream()));
            }
            self.scan(file, group.stream());
        }
    }

    /// Matches the keys that strings such as `"card-{}"` can make.
    fn built_keys(&self) -> Regex {
        let form = Regex::new(r"^([a-z0-9-]|\{\w*\})+$").unwrap();
        let (gap, word) = (
            Regex::new(r"\{\w*\}").unwrap(),
            Regex::new("[a-z]").unwrap(),
        );
        let patterns: Vec<_> = (self.strings.iter())
            .filter(|text| form.is_match(text) && gap.is_match(text) && text.contains('-'))
            .filter(|text| word.is_match(&gap.replace_all(text, "")))
            .map(|text| gap.replace_all(text, ".+").into_owned())
            .collect();
        Regex::new(&format!("^({})$", patterns.join("|"))).unwrap()
    }
}

fn is(token: &TokenTree, sign: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == sign)
}

fn string(token: &TokenTree) -> Option<String> {
    let TokenTree::Literal(literal) = token else {
        return None;
    };
    Some(
        literal
            .to_string()
            .strip_prefix('"')?
            .strip_suffix('"')?
            .to_owned(),
    )
}

fn call(file: &str, inside: TokenStream) -> Option<Call> {
    let tokens: Vec<TokenTree> = inside.into_iter().collect();
    let mut parts = tokens.split(|token| is(token, ',')).skip(1);
    let key = match parts.next()? {
        [literal] => string(literal).map(Key::Literal),
        [TokenTree::Ident(name), _, TokenTree::Group(inside)] if name == "format" => {
            let format = inside.stream().into_iter().next();
            let format = format.as_ref().and_then(string);
            format.map(|format| Key::Pattern(PLACEHOLDER.replace_all(&format, "{}").into_owned()))
        }
        _ => None,
    };
    let arguments = parts.filter_map(|part| match part {
        [TokenTree::Ident(name), sign, ..] if is(sign, '=') => Some(name.to_string()),
        _ => None,
    });
    Some(Call {
        file: file.to_owned(),
        key: key.unwrap_or(Key::Other),
        arguments: arguments.collect(),
    })
}

/// What is wrong in any language with a use of that key that gives those arguments.
fn faults_of(key: &str, arguments: &BTreeSet<String>) -> Vec<String> {
    let fault = |(locale, language): &(Locale, Language)| {
        if !language.messages.contains_key(key) {
            return Some(format!("assets/locales/{locale:?} has no {key}"));
        }
        let wanted = language.arguments(key);
        (wanted != *arguments)
            .then(|| format!("{key} takes {wanted:?} in {locale:?}, not {arguments:?}"))
    };
    LANGUAGES.iter().filter_map(fault).collect()
}

/// Asserts that every language has the key that each value makes of a pattern such as `"card-{}"`,
/// and that it takes the arguments which the code gives with that pattern.
#[track_caller]
pub fn assert_keys_exist(pattern: &str, values: impl IntoIterator<Item = impl Display>) {
    let has_pattern = |call: &&Call| matches!(&call.key, Key::Pattern(own) if own == pattern);
    let calls = SOURCE.calls.iter().filter(has_pattern);
    let mut given: BTreeSet<_> = calls.map(|call| call.arguments.clone()).collect();
    if given.is_empty() {
        given.insert(BTreeSet::new());
    }
    assert_none(values.into_iter().flat_map(|value| {
        let key = pattern.replace("{}", &value.to_string());
        given
            .iter()
            .flat_map(move |arguments| faults_of(&key, arguments))
    }));
}

#[test]
fn every_use_names_a_message_and_gives_exactly_its_arguments() {
    let calls = &SOURCE.calls;
    assert!(calls.len() > 200, "only {} uses were found", calls.len());
    assert_none(calls.iter().flat_map(|call| {
        let faults = match &call.key {
            Key::Literal(key) => faults_of(key, &call.arguments),
            Key::Pattern(_) => Vec::new(),
            Key::Other => vec!["a key must be a string literal or a format!".to_owned()],
        };
        faults
            .into_iter()
            .map(|fault| format!("{}: {fault}", call.file))
    }));
}

#[test]
fn every_computed_key_has_a_test_that_lists_its_values() {
    let all = String::from_iter(files("src", "rs").into_iter().map(|(_, text)| text));
    let listing = Regex::new(r#"assert_keys_exist\(\s*"([^"]+)""#).unwrap();
    let listed: BTreeSet<_> = listing
        .captures_iter(&all)
        .map(|found| found[1].to_owned())
        .collect();
    assert_none(SOURCE.calls.iter().filter_map(|call| match &call.key {
        Key::Pattern(pattern) if !listed.contains(pattern) => Some(format!(
            "{}: no test lists the values of {pattern:?} with assert_keys_exist",
            call.file
        )),
        _ => None,
    }));
}

#[test]
#[should_panic = "assets/locales/pl has no card-moon"]
fn a_computed_key_that_is_missing_is_named() {
    assert_keys_exist("card-{}", ["baths", "moon"]);
}

#[test]
fn every_message_is_used() {
    let (english, source) = (Language::read(Locale::default()), &*SOURCE);
    let included: BTreeSet<String> = Locale::all()
        .flat_map(|locale| Language::read(locale).messages.into_values())
        .flat_map(|message| message.references)
        .collect();
    let built = source.built_keys();
    let used = |key: &String| {
        source.strings.contains(key) || included.contains(key) || built.is_match(key)
    };
    let unused = english.messages.iter().filter(|(key, _)| !used(key));
    assert_none(unused.map(|(key, message)| {
        format!(
            "{}: no string in src is {key}, or a format such as \"card-{{}}\" for it",
            message.file
        )
    }));
}

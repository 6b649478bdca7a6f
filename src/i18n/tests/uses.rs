//! Holds the code to the catalogues, by reading every `t!` in the source.

use std::collections::BTreeSet;

use proc_macro2::{TokenStream, TokenTree};
use regex::Regex;

use super::fluent::Language;
use super::{assert_none, files};
use crate::i18n::Locale;

/// A `t!` whose key is written out.
struct Call {
    file: String,
    key: String,
    arguments: BTreeSet<String>,
}

#[derive(Default)]
struct Source {
    calls: Vec<Call>,
    /// Every string, as a key may be passed around or built by `format!` before it is used.
    strings: BTreeSet<String>,
}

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
    let [key] = parts.next()? else {
        return None;
    };
    let arguments = parts.filter_map(|part| match part {
        [TokenTree::Ident(name), sign, ..] if is(sign, '=') => Some(name.to_string()),
        _ => None,
    });
    Some(Call {
        file: file.to_owned(),
        key: string(key)?,
        arguments: arguments.collect(),
    })
}

#[test]
fn every_use_names_a_message_and_gives_exactly_its_arguments() {
    let (english, calls) = (Language::read(Locale::default()), Source::read().calls);
    assert!(calls.len() > 200, "only {} uses were found", calls.len());
    assert_none(calls.iter().filter_map(
        |Call {
             file,
             key,
             arguments,
         }| {
            if !english.messages.contains_key(key) {
                return Some(format!("{file}: assets/locales/en has no {key}"));
            }
            let wanted = english.arguments(key);
            (wanted != *arguments)
                .then(|| format!("{file}: {key} takes {wanted:?}, not {arguments:?}"))
        },
    ));
}

#[test]
fn every_message_is_used() {
    let (english, source) = (Language::read(Locale::default()), Source::read());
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

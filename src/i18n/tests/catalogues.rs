//! Every language says the same things.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::assert_none;
use super::fluent::Language;
use crate::i18n::{Locale, Named};
use crate::rules::{Card, Token, Wonder};

fn differences(english: &Language, other: &Language, code: &str) -> Vec<String> {
    let mut faults = Vec::new();
    for (key, message) in english
        .messages
        .iter()
        .filter(|(key, _)| !key.starts_with('-'))
    {
        let (wanted, found) = (english.arguments(key), other.arguments(key));
        match other.messages.get(key) {
            None => faults.push(format!("{}: {key} is missing in {code}", message.file)),
            Some(own) if wanted != found => {
                faults.push(format!(
                    "{}: {key} takes {found:?}, but {wanted:?} in English",
                    own.file
                ));
            }
            Some(_) => {}
        }
    }
    for (key, message) in &other.messages {
        if !key.starts_with('-') && !english.messages.contains_key(key) {
            faults.push(format!("{}: {key} is missing in English", message.file));
        }
    }
    faults
}

#[test]
fn every_file_parses_and_no_key_is_repeated() {
    assert_none(Locale::all().flat_map(|locale| Language::read(locale).faults));
}

#[test]
fn every_language_has_the_english_keys_and_arguments() {
    let english = Language::read(Locale::default());
    let faults = |locale: Locale| differences(&english, &Language::read(locale), locale.code());
    assert_none(Locale::all().flat_map(faults));
}

#[test]
fn slips_in_a_translation_are_named() {
    let (mut english, mut other) = (Language::default(), Language::default());
    english.add("en.ftl", "coins = { $n }\npay = Pay { coins }\nbye = Bye\n");
    other.add(
        "xx.ftl",
        "coins = { $n }\npay = { $m }\nhi = Hi\nhi = Ho\noops\n",
    );
    assert_eq!(
        other.faults,
        [
            "xx.ftl: hi is already in xx.ftl",
            r#"xx.ftl: cannot parse "oops\n""#
        ]
    );
    assert_eq!(
        differences(&english, &other, "xx"),
        [
            "en.ftl: bye is missing in xx",
            r#"xx.ftl: pay takes {"m"}, but {"n"} in English"#,
            "xx.ftl: hi is missing in English",
        ]
    );
}

#[test]
fn every_message_that_another_includes_exists() {
    for language in Locale::all().map(Language::read) {
        assert_none(language.messages.iter().flat_map(|(key, message)| {
            let references = message.references.iter();
            let missing = references.filter(|&other| !language.messages.contains_key(other));
            missing.map(move |other| format!("{}: {key} includes no such {other}", message.file))
        }));
    }
}

#[test]
fn every_component_has_a_name_of_its_own() {
    for locale in Locale::all() {
        let cards = Card::VARIANTS.iter().map(|card| card.name(locale));
        let wonders = Wonder::VARIANTS.iter().map(|wonder| wonder.name(locale));
        let tokens = Token::VARIANTS.iter().map(|token| token.name(locale));
        let names: BTreeSet<_> = cards.chain(wonders).chain(tokens).collect();
        // The 13 senators are of four kinds, and those of one kind share their name.
        assert_eq!(names.len(), (73 + 5 + 4) + 18 + 15, "{locale:?}");
    }
}

#[test]
fn a_language_that_we_lack_gets_english() {
    let codes = ["pl", "PL", "en-GB", "tlh", ""].map(|tag| Locale::closest(tag).code());
    assert_eq!(codes, ["pl", "pl", "en", "en", "en"]);
}

//! The grammar that Polish needs and English does not.

use std::collections::BTreeSet;

use regex::Regex;
use strum::VariantArray;

use super::assert_none;
use super::fluent::Language;
use crate::i18n::{Locale, Named, t};
use crate::rules::{Card, Wonder};

fn polish() -> Locale {
    Locale::closest("pl")
}

#[test]
fn plurals_follow_the_last_digits() {
    let coins = [0, 1, 2, 5, 12, 21, 22, 112].map(|n| t!(polish(), "coins", n = n));
    assert_eq!(
        coins.join(", "),
        "0 monet, 1 moneta, 2 monety, 5 monet, 12 monet, 21 monet, 22 monety, 112 monet"
    );
    assert_eq!(t!(polish(), "log-for-coins", n = 1), "za 1 monetę");
    let points = [1, 3, 14, 64].map(|n| t!(polish(), "points", n = n));
    assert_eq!(points, ["1 punkt", "3 punkty", "14 punktów", "64 punkty"]);
}

#[test]
fn no_plural_hides_behind_a_category_that_whole_numbers_never_have() {
    let messages = Language::read(polish()).messages;
    assert_none(messages.iter().filter_map(|(key, message)| {
        let english_style = |names: &BTreeSet<String>| {
            names.contains("one") && names.contains("other") && !names.contains("few")
        };
        let fault = format!(
            "{}: {key} needs [few], or *[many] if the two agree",
            message.file
        );
        message
            .selections
            .iter()
            .any(english_style)
            .then_some(fault)
    }));
}

#[test]
fn no_verb_assumes_the_readers_gender() {
    let gendered = Regex::new(
        r"(?i)\w+(łeś|łaś|łbyś|łabyś|łbym|łabym|[aiyą]łem|[aiyę]łam)\b|\bpowin(ieneś|naś)\b",
    )
    .unwrap();
    let messages = Language::read(polish()).messages;
    assert_none(messages.iter().filter_map(|(key, message)| {
        let word = gendered.find(&message.text)?.as_str();
        Some(format!(
            "{}: {key} says \"{word}\"; use the present tense",
            message.file
        ))
    }));
}

#[test]
fn feminine_names_change_as_objects() {
    assert_eq!(Card::Tavern.object(polish()), "Tawernę");
    assert_eq!(Card::Baths.object(polish()), "Łaźnie");
    assert_eq!(Card::Tavern.object(Locale::default()), "Tavern");

    let cards = Card::VARIANTS.iter().map(|card| card.object(polish()));
    let wonders = Wonder::VARIANTS
        .iter()
        .map(|wonder| wonder.object(polish()));
    let mut unchanged: Vec<_> = (cards.chain(wonders))
        .filter(|name| name.split(' ').next().unwrap().ends_with('a'))
        .collect();
    unchanged.dedup();
    assert_eq!(
        unchanged,
        [
            "Złoża gliny",
            "Polityka (lewa sekcja)",
            "Polityka (środkowa sekcja)",
            "Polityka (prawa sekcja)",
            "Spiskowca",
            "Via Appia",
            "Kolosa Rodyjskiego",
            "Sfinksa"
        ]
    );
}

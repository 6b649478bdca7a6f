//! The search's ranking, and that every page and entry fits a message.

use strum::VariantArray;

use super::entry::entry;
use super::help::help;
use super::rules::{Page, rules_page};
use super::search::{Fit, search};
use super::subject::Subject;
use crate::discord::Host;
use crate::discord::text::tests::{assert_fits, transcript};
use crate::i18n::{Locale, Named};

fn labels(query: &str, code: &str) -> Vec<String> {
    let hits = search(query, Locale::closest(code));
    hits.into_iter().map(|hit| hit.label).collect()
}

#[test]
fn case_accents_spacing_and_articles_do_not_matter() {
    for query in ["Łaźnie", "LAZNIE", "  łaznie ", "Łaz\u{301}nie"] {
        assert_eq!(labels(query, "pl"), ["Łaźnie"], "{query}");
    }
    assert_eq!(labels("the great-library", "en"), ["Great Library"]);
    assert_eq!(labels("Builders’ Guild", "en"), ["Builders Guild"]);
}

#[test]
fn a_name_in_another_language_is_found_and_shown() {
    assert_eq!(labels("wycinka", "en"), ["Lumber Yard (Wycinka)"]);
    assert_eq!(labels("Lumber Yard (Wycinka)", "en"), ["Lumber Yard"]);
}

#[test]
fn the_polish_word_for_guild_finds_all_seven() {
    let polish = Locale::closest("pl");
    for query in ["gildia", "Gildie"] {
        let hits = search(query, polish);
        let shown = transcript(&entry(&hits[0], &hits[1..], None, polish));
        assert_eq!(hits.len(), 7);
        assert!(hits.iter().all(|hit| shown.contains(&hit.label)), "{shown}");
    }
}

#[test]
fn a_label_with_brackets_in_its_names_finds_its_own_entry_again() {
    let label = "Politician (right) (Polityk (prawa sekcja))";
    assert_eq!(labels("polityk (prawa", "en"), [label]);
    assert_eq!(labels(label, "en"), ["Politician (right)"]);
}

#[test]
fn the_word_for_a_kind_or_an_expansion_finds_all_of_it() {
    for (query, count) in [
        ("divinities", 16),
        ("bóstwo", 16),
        ("conspiracy", 16),
        ("dekrety", 16),
        ("senator", 4),
        ("grand temple", 5),
        ("żeton mitologii", 5),
        ("ofiara", 3),
        ("promo", 2),
        ("agora", 4 + 2 + 2 + 16 + 16),
    ] {
        assert_eq!(labels(query, "en").len(), count, "{query}");
    }
}

fn looked_up(query: &str, code: &str) -> String {
    let locale = Locale::closest(code);
    transcript(&entry(&search(query, locale)[0], &[], None, locale))
}

#[test]
fn an_entry_names_its_expansion_its_price_and_where_sources_differ() {
    for (query, code, phrases) in [
        (
            "minerva",
            "en",
            ["Pantheon · ", "Roman", "3 to 8 coins", "rulebook allows"],
        ),
        (
            "treason",
            "pl",
            ["Agora · Spisek", "Zdrada", "przygotuj", "Jedno z opracowań"],
        ),
        (
            "conspirator",
            "en",
            [
                "Agora · A senator",
                "for each senator",
                "conspire",
                "no cube left",
            ],
        ),
        (
            "greek grand",
            "en",
            [
                "Age III",
                "3 stone",
                "a Greek mythology token",
                "Urbanism pays",
            ],
        ),
    ] {
        let shown = looked_up(query, code);
        assert!(phrases.iter().all(|it| shown.contains(it)), "{shown}");
    }
}

#[test]
fn the_blue_cards_senate_and_pantheon_lead_to_the_expansions_of_those_boards() {
    assert!(looked_up("senate", "en").contains("Rules: Agora"));
    assert!(looked_up("panteon", "pl").contains("Zasady: Panteon"));
    assert!(!looked_up("baths", "en").contains("Rules"));
}

#[test]
fn the_pages_list_every_component_of_the_expansions_that_has_an_effect_of_its_own() {
    for locale in Locale::all() {
        let pages = String::from_iter((9..18).map(|page| transcript(&rules_page(page, locale))));
        for subject in Subject::all() {
            let is_listed = !matches!(subject, Subject::Card(_) | Subject::CardToken(_));
            if is_listed && subject.expansion().is_some() {
                assert!(pages.contains(&subject.name(locale)), "{subject:?}");
            }
        }
    }
}

#[test]
fn law_promises_no_pair() {
    let english = Locale::default();
    let shown = transcript(&entry(&search("law", english)[0], &[], None, english));
    assert!(
        shown.contains("never makes a pair") && !shown.contains("Two of a symbol"),
        "{shown}"
    );
}

#[test]
fn a_whole_name_comes_before_a_part_of_one() {
    assert_eq!(labels("library", "en"), ["Library", "Great Library"]);
    assert_eq!(
        labels("statue", "en"),
        ["Statue", "Statue of Liberty", "Statue of Zeus"]
    );
}

#[test]
fn nothing_typed_offers_everything_and_nonsense_nothing() {
    let (cards, wonders, tokens) = (73 + 5 + 4, 12 + 6, 10 + 5);
    let (pantheon, agora) = (16 + 5 + 3, 16 + 16);
    assert_eq!(
        labels("", "en").len(),
        cards + wonders + tokens + pantheon + agora
    );
    for query in ["qqq", "???", "(", &"a".repeat(6000)] {
        assert_eq!(labels(query, "en"), [""; 0]);
    }
}

#[test]
fn every_name_finds_its_own_entry_which_fits() {
    for locale in Locale::all() {
        for listed in search("", locale) {
            let hits = search(&listed.subject.name(locale), locale);
            assert_eq!((hits[0].subject, hits[0].fit), (listed.subject, Fit::Whole));
            assert_fits(&entry(&hits[0], &hits[1..], None, locale));
        }
    }
}

#[test]
fn every_page_of_the_rules_fits() {
    for locale in Locale::all() {
        let mut pages: Vec<_> = (0..18).map(|page| rules_page(page, locale)).collect();
        pages.iter().for_each(assert_fits);
        pages.dedup_by_key(|page| transcript(page));
        assert_eq!(pages.len(), Page::VARIANTS.len());
        assert_eq!(
            transcript(&rules_page(u8::MAX, locale)),
            transcript(&pages[0])
        );
    }
}

#[test]
fn help_gives_the_hosts_link_and_a_contact_that_can_be_copied() {
    let host = Host {
        privacy_url: Some("https://example.org/privacy".to_owned()),
        contact: Some("the_host_@example.org".to_owned()),
        server_invite: None,
    };
    for locale in Locale::all() {
        let text = transcript(&help(&[], &host, locale, locale));
        assert!(text.contains("<https://example.org/privacy>"), "{text}");
        assert!(text.contains("`the_host_@example.org`"), "{text}");
    }
}

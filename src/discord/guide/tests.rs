//! The search's ranking, and that every page and entry fits a message.

use super::entry::entry;
use super::help::help;
use super::rules::rules_page;
use super::search::{Fit, name, search};
use crate::discord::Host;
use crate::discord::text::tests::{assert_fits, transcript};
use crate::i18n::Locale;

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
    assert_eq!(labels("statue", "en"), ["Statue", "Statue of Zeus"]);
}

#[test]
fn nothing_typed_offers_everything_and_nonsense_nothing() {
    assert_eq!(labels("", "en").len(), 73 + 12 + 10);
    for query in ["qqq", "???", "(", &"a".repeat(6000)] {
        assert_eq!(labels(query, "en"), [""; 0]);
    }
}

#[test]
fn every_name_finds_its_own_entry_which_fits() {
    for locale in Locale::all() {
        for listed in search("", locale) {
            let hits = search(&name(listed.component, locale), locale);
            assert_eq!(
                (hits[0].component, hits[0].fit),
                (listed.component, Fit::Whole)
            );
            assert_fits(&entry(&hits[0], &hits[1..], None, locale));
        }
    }
}

#[test]
fn every_page_of_the_rules_fits() {
    for locale in Locale::all() {
        let mut pages: Vec<_> = (0..9).map(|page| rules_page(page, locale)).collect();
        pages.iter().for_each(assert_fits);
        pages.dedup_by_key(|page| transcript(page));
        assert_eq!(pages.len(), 9);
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

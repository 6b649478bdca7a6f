//! The terms on which a game is played, as sentences.

use crate::clock::Pace;
use crate::discord::text::wording;
use crate::i18n::{Locale, t};
use crate::rules::RuleSet;
use crate::service::{Duel, Invitation};

pub fn terms(pace: Pace, rated: bool, rules: RuleSet, locale: Locale) -> String {
    let (is_live, pace) = (pace.is_live(), wording::pace(pace, locale));
    let terms = if rated {
        t!(locale, "invitation-terms-rated", pace = pace)
    } else {
        t!(locale, "invitation-terms-casual", pace = pace)
    };
    let terms = with_rules(terms, rules, locale);
    if is_live {
        format!("{terms} {}", t!(locale, "live-running-out-loses"))
    } else {
        terms
    }
}

pub fn invitation_terms(invitation: &Invitation, locale: Locale) -> String {
    terms(invitation.pace, invitation.rated, invitation.rules, locale)
}

pub fn game_terms(duel: &Duel, locale: Locale) -> String {
    let Some(level) = duel.level() else {
        return terms(duel.timer.pace(), duel.rated, duel.rules, locale);
    };
    let level = t!(locale, format!("choice-level-{level}"));
    let terms = t!(locale, "computer-terms", level = level);
    wording::with_marks(with_rules(terms, duel.rules, locale), duel, locale)
}

fn with_rules(terms: String, rules: RuleSet, locale: Locale) -> String {
    match wording::rules_sentence(rules, locale) {
        Some(sentence) => format!("{terms} {sentence}"),
        None => terms,
    }
}

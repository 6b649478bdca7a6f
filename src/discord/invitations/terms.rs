//! The terms on which a game is played, as a sentence.

use crate::clock::Pace;
use crate::discord::text::wording;
use crate::i18n::{Locale, t};
use crate::service::Duel;

pub fn terms(pace: Pace, rated: bool, locale: Locale) -> String {
    let (is_live, pace) = (pace.is_live(), wording::pace(pace, locale));
    let terms = if rated {
        t!(locale, "invitation-terms-rated", pace = pace)
    } else {
        t!(locale, "invitation-terms-casual", pace = pace)
    };
    if is_live {
        format!("{terms} {}", t!(locale, "live-running-out-loses"))
    } else {
        terms
    }
}

pub fn game_terms(duel: &Duel, locale: Locale) -> String {
    match duel.level() {
        Some(level) => t!(
            locale,
            "computer-terms",
            level = t!(locale, format!("choice-level-{level}"))
        ),
        None => terms(duel.timer.pace(), duel.rated, locale),
    }
}

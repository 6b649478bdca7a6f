//! How a game ended, in words.

use crate::i18n::{Locale, Narrator, t};
use crate::render::EarlyEnd;
use crate::rules::Outcome;
use crate::service::Conclusion;

/// Who won, and how.
pub fn verdict(narrator: &Narrator, conclusion: Conclusion) -> String {
    let locale = narrator.locale;
    match (conclusion.cause.victory(), conclusion.winner) {
        (Some(by), winner) => narrator.outcome(Outcome { winner, by }),
        (None, Some(winner)) => {
            let (winner, loser) = (narrator.name(winner), narrator.name(winner.other()));
            t!(
                locale,
                format!("result-won-by-{}", conclusion.cause),
                winner = winner,
                loser = loser
            )
        }
        (None, None) => t!(locale, format!("result-closed-{}", conclusion.cause)),
    }
}

/// What the picture needs to know of a game that was not played to its end.
pub fn early_end(conclusion: Conclusion, locale: Locale) -> Option<EarlyEnd> {
    let Conclusion { cause, winner, .. } = conclusion;
    (cause.victory().is_none()).then(|| EarlyEnd::new(&cause.to_string(), winner, locale))
}

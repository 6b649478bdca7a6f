//! How a game ended, in words.

use crate::i18n::{Locale, Narrator, t};
use crate::render::EarlyEnd;
use crate::rules::Outcome;
use crate::service::{Conclusion, EndCause};

/// Who won, and how.
pub fn verdict(narrator: &Narrator, conclusion: Conclusion) -> String {
    let locale = narrator.locale;
    match (conclusion.cause.victory(), conclusion.winner) {
        (Some(by), winner) => narrator.outcome(Outcome { winner, by }),
        (None, Some(winner)) => {
            let (winner, loser) = (narrator.name(winner), narrator.name(winner.other()));
            match conclusion.cause {
                EndCause::Resignation => t!(
                    locale,
                    "result-won-by-resignation",
                    winner = winner,
                    loser = loser
                ),
                EndCause::Timeout => t!(
                    locale,
                    "result-won-by-timeout",
                    winner = winner,
                    loser = loser
                ),
                EndCause::Left => t!(
                    locale,
                    "result-won-by-leaving",
                    winner = winner,
                    loser = loser
                ),
                EndCause::Deadline => t!(
                    locale,
                    "result-won-by-deadline",
                    winner = winner,
                    loser = loser
                ),
                _ => t!(locale, "log-awarded", name = winner),
            }
        }
        (None, None) => match conclusion.cause {
            EndCause::Cancelled => t!(locale, "result-closed-cancelled"),
            EndCause::Abandoned => t!(locale, "result-closed-abandoned"),
            EndCause::Unplaced => t!(locale, "result-closed-unplaced"),
            EndCause::Damaged => t!(locale, "result-closed-damaged"),
            EndCause::Deadline => t!(locale, "result-closed-deadline"),
            EndCause::Ruled => t!(locale, "result-closed-ruled"),
            EndCause::Host => t!(locale, "result-closed-host"),
            _ => t!(locale, "log-closed"),
        },
    }
}

/// What the picture needs to know of a game that was not played to its end.
pub fn early_end(conclusion: Conclusion, locale: Locale) -> Option<EarlyEnd> {
    let Conclusion { cause, winner, .. } = conclusion;
    (cause.victory().is_none()).then(|| EarlyEnd::new(&cause.to_string(), winner, locale))
}

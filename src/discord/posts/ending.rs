//! How a game ended, in words.

use crate::i18n::{Locale, Narrator, t};
use crate::render::EarlyEnd;
use crate::rules::Outcome;
use crate::service::{Cause, Conclusion};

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
    caption(conclusion.cause, locale).map(|caption| EarlyEnd {
        winner: conclusion.winner,
        caption,
    })
}

/// The picture's few words for a game that was not played to its end.
fn caption(cause: Cause, locale: Locale) -> Option<String> {
    match cause {
        Cause::Military | Cause::Science | Cause::Points | Cause::Tiebreak | Cause::Shared => None,
        Cause::Resignation => Some(t!(locale, "result-caption-resignation")),
        Cause::Timeout => Some(t!(locale, "result-caption-timeout")),
        Cause::Deadline => Some(t!(locale, "result-caption-deadline")),
        Cause::Ruled => Some(t!(locale, "result-caption-ruled")),
        Cause::Cancelled | Cause::Abandoned | Cause::Unplaced | Cause::Damaged => {
            Some(t!(locale, "result-caption-closed"))
        }
    }
}

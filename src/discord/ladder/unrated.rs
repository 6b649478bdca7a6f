//! Why a finished game was not rated, for its result and for the history.

use crate::discord::text::wording;
use crate::i18n::{Locale, t};
use crate::rating::{FREE_LEAVES_A_WEEK, GAMES_A_DAY_FOR_A_PAIR, Unrated};
use crate::service::{Duel, EndCause, Origin};

pub fn why_unrated(reason: Unrated, duel: &Duel, locale: Locale) -> String {
    let cause = duel.conclusion.map(|conclusion| conclusion.cause);
    let why = match (reason, cause) {
        (Unrated::Computer, _) => t!(locale, "rating-none-computer"),
        (Unrated::Casual, _) if duel.origin == Origin::Code => t!(locale, "rating-none-by-code"),
        (Unrated::Casual, _) => t!(locale, "rating-none-casual"),
        (Unrated::NoResult, Some(EndCause::Ruled)) => t!(locale, "rating-none-ruled"),
        (Unrated::NoResult, Some(EndCause::Deadline)) => t!(locale, "rating-none-level"),
        (Unrated::NoResult, Some(EndCause::Cancelled)) => t!(locale, "rating-none-cancelled"),
        (Unrated::NoResult, _) => t!(locale, "rating-none-no-result"),
        (Unrated::EarlyLeave, Some(EndCause::Timeout | EndCause::Deadline)) => {
            t!(locale, "rating-none-early-timeout", n = FREE_LEAVES_A_WEEK)
        }
        (Unrated::EarlyLeave, _) => t!(locale, "rating-none-early-leave", n = FREE_LEAVES_A_WEEK),
        (Unrated::PairLimit, _) => t!(locale, "rating-none-pair-limit", n = GAMES_A_DAY_FOR_A_PAIR),
    };
    wording::with_marks(why, duel, locale)
}

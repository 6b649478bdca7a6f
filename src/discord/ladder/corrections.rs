//! Words for a finished game that has been voided or overruled: what that will change, and how its
//! result reads afterwards. A league's rulings use them too.

use super::format::{day, signed};
use crate::discord::text::{escape, wording};
use crate::i18n::{Locale, Narrator, t};
use crate::league::Outcome;
use crate::render::EarlyEnd;
use crate::rules::Seat;
use crate::service::game::GameView;
use crate::service::ladder::{FinishedGame, LadderChange, ResultCorrection, overruled_to};
use crate::service::{Duel, Voiding};

/// What voiding or restoring a game does to its players' ratings.
pub fn ladder_change(game: &FinishedGame, change: LadderChange, locale: Locale) -> String {
    let Ok(changes) = &game.rating_changes else {
        return match change {
            LadderChange::Void => t!(locale, "void-unrated-undone"),
            LadderChange::Restore => t!(locale, "void-unrated-restored"),
        };
    };
    let narrator = wording::narrator(&game.duel, locale);
    let with_sign = |sign: i64| {
        locale.commas(Seat::BOTH.map(|seat| {
            let points = signed(sign * changes[seat].points());
            format!("{} {points}", narrator.name(seat))
        }))
    };
    let sentence = match change {
        LadderChange::Void => t!(locale, "void-ratings-undone", changes = with_sign(-1)),
        LadderChange::Restore => t!(locale, "void-ratings-restored", changes = with_sign(1)),
    };
    match game.past_season {
        Some(n) => format!("{sentence} {}", t!(locale, "void-past-season", n = n)),
        None => sentence,
    }
}

/// What becomes of the public message with the game's result.
pub fn result_correction(correction: ResultCorrection, locale: Locale) -> String {
    match correction {
        ResultCorrection::Edit => t!(locale, "void-result-edited"),
        ResultCorrection::PostAgain => t!(locale, "void-result-posted-again"),
        ResultCorrection::Impossible => t!(locale, "void-result-stays"),
    }
}

/// The sentence that says who won, as the game counts now. `verdict` says how it really ended.
pub fn corrected_verdict(view: &GameView, narrator: &Narrator, verdict: String) -> String {
    match ruling(&view.duel, narrator) {
        Some(ruling) => ruling,
        None if view.voiding.is_some() => t!(narrator.locale, "void-verdict", verdict = verdict),
        None => verdict,
    }
}

/// What the picture shows in place of the game's own ending, if an organiser has overruled that.
pub fn corrected_ending(duel: &Duel, locale: Locale) -> Option<EarlyEnd> {
    let winner = match overruled_to(duel)? {
        Outcome::Won(seat) => Some(seat),
        Outcome::Drawn | Outcome::Void => None,
    };
    let caption = t!(locale, "void-picture-ruling");
    Some(EarlyEnd { winner, caption })
}

/// What an organiser has ruled in place of the game's own result.
pub(super) fn ruling(duel: &Duel, narrator: &Narrator) -> Option<String> {
    let locale = narrator.locale;
    Some(match overruled_to(duel)? {
        Outcome::Won(seat) => t!(locale, "void-awarded", winner = narrator.name(seat)),
        Outcome::Drawn | Outcome::Void => t!(locale, "void-by-organiser"),
    })
}

/// Who voided a game, when and why.
pub(super) fn void_mark(voiding: &Voiding, locale: Locale) -> String {
    let name = name_or_forgotten(voiding.name.as_deref(), locale);
    let date = day(voiding.voided_at);
    match &voiding.reason {
        _ if voiding.by_host => t!(locale, "common-ladder-void-mark", date = date),
        _ if voiding.by_ruling => t!(locale, "void-mark-ruling", name = name, date = date),
        None => t!(locale, "void-mark", name = name, date = date),
        Some(reason) => {
            let mark = t!(locale, "void-mark", name = name, date = date);
            t!(locale, "void-reason", mark = mark, reason = escape(reason))
        }
    }
}

pub(super) fn name_or_forgotten(name: Option<&str>, locale: Locale) -> String {
    name.map_or_else(|| t!(locale, "name-forgotten"), escape)
}

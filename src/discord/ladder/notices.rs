//! What is said in public: a game's rating changes, a voided game, and a new season.

use super::history::{pairing, summary};
use super::leaderboard::page;
use super::{day, rating, signed};
use crate::discord::markup::escape;
use crate::discord::panels::sheet;
use crate::discord::view::View;
use crate::discord::wording;
use crate::i18n::{Locale, Narrator, Section, t};
use crate::rating::{FREE_LEAVES_A_WEEK, GAMES_A_DAY_FOR_A_PAIR, TIMEOUT_CAP, Unrated};
use crate::rules::Seat;
use crate::service::{Adjustment, Finished, Leaderboard, Settlement, Voiding};

/// What a game did to the ratings, or why it did nothing.
pub fn rating_changes(settlement: &Settlement, narrator: &Narrator) -> Section {
    let locale = narrator.locale;
    let body = match settlement {
        Ok(adjustments) => changes(adjustments, narrator),
        Err(Unrated::Computer) => t!(locale, "rating-none-computer"),
        Err(Unrated::Casual) => t!(locale, "rating-none-casual"),
        Err(Unrated::NoResult) => t!(locale, "rating-none-no-result"),
        Err(Unrated::EarlyLeave) => t!(locale, "rating-none-early-leave", n = FREE_LEAVES_A_WEEK),
        Err(Unrated::PairLimit) => t!(locale, "rating-none-pair-limit", n = GAMES_A_DAY_FOR_A_PAIR),
    };
    let title = t!(locale, "rating-title");
    Section { title, body }
}

fn changes(adjustments: &[Adjustment; 2], narrator: &Narrator) -> String {
    let locale = narrator.locale;
    let mut lines = Vec::from(Seat::BOTH.map(|seat| {
        let (after, change) = (adjustments[seat].after, adjustments[seat].points());
        t!(
            locale,
            "rating-change",
            name = narrator.name(seat),
            before = after.points() - change,
            after = rating(after),
            change = signed(change)
        )
    }));
    if adjustments.iter().any(|it| it.capped) {
        lines.push(t!(locale, "rating-capped", cap = TIMEOUT_CAP));
    }
    if adjustments.iter().any(|it| it.after.is_provisional()) {
        lines.push(t!(locale, "rating-provisional"));
    }
    lines.join("\n")
}

/// "Ada +12, Bob −12", or with a `sign` of -1 the reverse.
pub(super) fn brief_changes(
    adjustments: &[Adjustment; 2],
    narrator: &Narrator,
    sign: i64,
) -> String {
    narrator.locale.commas(Seat::BOTH.map(|seat| {
        let change = signed(sign * adjustments[seat].points());
        format!("{} {change}", narrator.name(seat))
    }))
}

/// Who voided a game, when and why.
pub(super) fn void_mark(voiding: &Voiding, locale: Locale) -> String {
    let name = voiding.name.as_deref().map(escape);
    let name = name.unwrap_or_else(|| t!(locale, "name-forgotten"));
    let mark = t!(
        locale,
        "void-mark",
        name = name,
        date = day(voiding.voided_at)
    );
    match &voiding.reason {
        Some(reason) => t!(locale, "void-reason", mark = mark, reason = escape(reason)),
        None => mark,
    }
}

pub fn void_notice(game: &Finished, language: Option<&str>) -> View {
    let locale = wording::shared_locale(&game.duel, language);
    let narrator = wording::narrator(&game.duel, locale);
    let correction = game.settlement.as_ref().ok().map(|adjustments| {
        t!(
            locale,
            "void-correction",
            changes = brief_changes(adjustments, &narrator, -1)
        )
    });
    let paragraphs = [summary(game, locale)].into_iter().chain(correction);
    View::text(t!(locale, "void-notice")).embed(sheet(pairing(&narrator), paragraphs, []))
}

/// Announces the next season with the top of the one that has ended.
pub fn season_notice(ended: &Leaderboard, language: Option<&str>) -> View {
    let language = language.or(ended.season.locale.as_deref());
    let (locale, n) = (
        language.map(Locale::closest).unwrap_or_default(),
        ended.season.number,
    );
    View::text(t!(locale, "season-notice", n = n, next = n + 1)).embed(page(ended, None, locale))
}

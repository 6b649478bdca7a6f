//! What is said in public: a game's rating changes, a voided game, and a new season.

use super::format::{rating, signed};
use super::history::{brief_changes, pairing, summary};
use super::leaderboard::page;
use super::unrated::why_unrated;
use crate::discord::text::{Message, titled_embed, wording};
use crate::i18n::{Locale, Narrator, Section, t};
use crate::rating::{Rating, TIMEOUT_CAP};
use crate::rules::Seat;
use crate::service::RatingChange;
use crate::service::ladder::{FinishedGame, Leaderboard};
use crate::service::{Duel, RatingChanges};

/// What a game did to the ratings, or why it did nothing.
pub fn rating_changes(rating_changes: &RatingChanges, duel: &Duel, narrator: &Narrator) -> Section {
    let locale = narrator.locale;
    let body = match rating_changes {
        Ok(adjustments) => changes(adjustments, narrator),
        Err(reason) => why_unrated(*reason, duel, locale),
    };
    let title = t!(locale, "rating-title");
    Section { title, body }
}

fn changes(adjustments: &[RatingChange; 2], narrator: &Narrator) -> String {
    let locale = narrator.locale;
    let mut lines = Vec::from(Seat::BOTH.map(|seat| {
        let (after, change) = (adjustments[seat].after, adjustments[seat].points());
        // The starting value is not one that the player has earned, so no gain or loss is announced.
        if (after.value - adjustments[seat].change - Rating::NEW.value).abs() < 1e-6 {
            return t!(
                locale,
                "rating-first",
                name = narrator.name(seat),
                rating = rating(after)
            );
        }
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

pub fn void_notice(game: &FinishedGame, language: Option<&str>) -> Message {
    let locale = wording::shared_locale(&game.duel, language);
    let narrator = wording::narrator(&game.duel, locale);
    let correction = game.rating_changes.as_ref().ok().map(|adjustments| {
        t!(
            locale,
            "void-correction",
            changes = brief_changes(adjustments, &narrator, -1)
        )
    });
    let paragraphs = [summary(game, locale)].into_iter().chain(correction);
    Message::text(t!(locale, "void-notice")).embed(titled_embed(pairing(&narrator), paragraphs, []))
}

/// Announces the next season with the top of the one that has ended.
pub fn season_notice(ended: &Leaderboard, language: Option<&str>) -> Message {
    let language = language.or(ended.season.locale.as_deref());
    let (locale, n) = (
        language.map(Locale::closest).unwrap_or_default(),
        ended.season.number,
    );
    Message::text(t!(locale, "season-notice", n = n, next = n + 1)).embed(page(ended, None, locale))
}

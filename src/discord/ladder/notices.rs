//! What is said in public: a game's rating changes, a voided game, and a new season.

use super::corrections::{ladder_change, name_or_forgotten, void_mark};
use super::format::{rating, signed};
use super::history::{pairing, summary};
use super::leaderboard::page;
use super::unrated::why_unrated;
use crate::discord::text::{Message, titled_embed, wording};
use crate::i18n::{Locale, Narrator, Section, t};
use crate::ids::LadderId;
use crate::rating::TIMEOUT_CAP;
use crate::rules::Seat;
use crate::service::RatingChange;
use crate::service::game::GameView;
use crate::service::ladder::{LadderChange, Leaderboard, VoidNotice};

/// What a game did to the ratings, or why it does nothing to them; none while the game is open.
pub fn rating_section(view: &GameView, narrator: &Narrator) -> Option<Section> {
    let locale = narrator.locale;
    let body = match (&view.voiding, view.rating_changes.as_ref()?) {
        (Some(voiding), _) => void_mark(voiding, locale),
        (None, Ok(rated)) => changes(rated, narrator),
        (None, Err(reason)) => why_unrated(*reason, &view.duel, locale),
    };
    let title = match view.duel.ladder() {
        LadderId::COMMON => t!(locale, "common-ladder-rating-title"),
        _ => t!(locale, "rating-title"),
    };
    Some(Section { title, body })
}

fn changes(changes: &[RatingChange; 2], narrator: &Narrator) -> String {
    let locale = narrator.locale;
    let line = |seat| change_line(&changes[seat], narrator.name(seat), locale);
    let mut lines = Vec::from(Seat::BOTH.map(line));
    if changes.iter().any(|it| it.capped) {
        lines.push(t!(locale, "rating-capped", cap = TIMEOUT_CAP));
    }
    if changes.iter().any(|it| it.after.is_provisional()) {
        lines.push(t!(locale, "rating-provisional"));
    }
    lines.join("\n")
}

/// A provisional rating moves by a hundred points or more, which a newcomer would take for a heavy
/// penalty. So the size of its change is not given, nor the starting value that nobody had earned.
fn change_line(change: &RatingChange, name: &str, locale: Locale) -> String {
    let (before, after) = (
        change.after.points() - change.points(),
        rating(change.after),
    );
    if change.is_first() {
        t!(locale, "rating-first", name = name, after = after)
    } else if change.after.is_provisional() {
        t!(
            locale,
            "rating-change-provisional",
            name = name,
            before = before,
            after = after
        )
    } else {
        let change = signed(change.points());
        t!(
            locale,
            "rating-change",
            name = name,
            before = before,
            after = after,
            change = change
        )
    }
}

pub fn void_notice(notice: &VoidNotice, language: Option<&str>) -> Message {
    let game = &notice.game;
    let locale = wording::shared_locale(&game.duel, language);
    let (headline, change) = if game.voiding.is_some() {
        (t!(locale, "void-notice"), LadderChange::Void)
    } else {
        let name = name_or_forgotten(notice.restored_by.as_deref(), locale);
        (
            t!(locale, "void-notice-undone", name = name),
            LadderChange::Restore,
        )
    };
    let title = pairing(&wording::narrator(&game.duel, locale));
    let paragraphs = [summary(game, locale), ladder_change(game, change, locale)];
    Message::text(headline).embed(titled_embed(title, paragraphs, []))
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

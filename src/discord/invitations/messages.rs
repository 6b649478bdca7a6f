//! The notices that a game has begun or has moved, and the name of its thread.

use super::terms::game_terms;
use crate::discord::guide;
use crate::discord::text::league_lines;
use crate::discord::text::{Message, wording};
use crate::i18n::t;
use crate::rules::Seat;
use crate::service::Duel;
use crate::service::publishing::PostContext;

/// It stays when the boards have gone, and so its button holds the hash of the deal.
pub fn opening(context: &PostContext, duel: &Duel) -> Message {
    let locale = wording::shared_locale(duel, context.language.as_deref());
    let narrator = wording::narrator(duel, locale);
    let terms = game_terms(duel, locale);
    let notice = Message::text(t!(
        locale,
        "opening-notice",
        first = narrator.name(Seat::First),
        second = narrator.name(Seat::Second),
        terms = terms,
    ))
    .buttons(guide::fair_deal_button(&duel.commitment, locale));
    league_lines::heading(duel, locale)
        .iter()
        .fold(notice, |message, line| message.with_first_line(line))
}

/// What a game leaves behind in a channel that it was taken from.
pub fn moved(context: &PostContext, duel: &Duel) -> Message {
    let locale = wording::shared_locale(duel, context.language.as_deref());
    let [first, second] =
        Seat::BOTH.map(|seat| wording::mention_or_name(duel.player(seat), locale));
    let link = wording::location(duel, locale);
    let text = if duel.awaits_thread() {
        t!(
            locale,
            "opening-moved-to-thread",
            first = first,
            second = second,
            link = link
        )
    } else {
        t!(
            locale,
            "opening-moved",
            first = first,
            second = second,
            link = link
        )
    };
    Message::text(text).pinging(Seat::BOTH.map(|seat| duel.player(seat).id))
}

pub fn thread_name(context: &PostContext, duel: &Duel) -> String {
    let locale = wording::shared_locale(duel, context.language.as_deref());
    let [first, second] = wording::names(duel, locale);
    league_lines::thread_name(
        duel,
        t!(locale, "opening-thread", first = first, second = second),
    )
}

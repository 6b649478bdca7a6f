//! The message that ends a game.

use serenity::all::ButtonStyle;

use super::picture::illustrate;
use super::recap::{recap, since_last_turn};
use crate::discord::custom_id::{CustomId, Look};
use crate::discord::league::fixture;
use crate::discord::view::{View, button};
use crate::discord::{Bot, ladder, panels, wording};
use crate::i18n::{Locale, Narrator, Section, t};
use crate::render::EarlyEnd;
use crate::rules::{Outcome, Seat};
use crate::service::{Cause, Conclusion, Job, Sight};

pub async fn result(bot: &Bot, job: &Job, sight: &Sight, conclusion: Conclusion) -> View {
    let (duel, table) = (&sight.duel, sight.table());
    let locale = wording::shared_locale(duel, job.language.as_deref());
    let narrator = wording::narrator(duel, locale);

    let [first, second] = Seat::BOTH.map(|seat| wording::address(duel.member(seat), locale));
    let verdict = verdict(&narrator, conclusion);
    let first_line = t!(
        locale,
        "result-line",
        verdict = verdict,
        first = first,
        second = second
    );
    let last_turn = match table.outcome() {
        Some(_) => since_last_turn(&sight.steps, table.seat().other()).1,
        None => &[],
    };
    let pinged = Seat::BOTH
        .map(|seat| duel.member(seat).id)
        .into_iter()
        .filter(|_| job.entry.ping.is_some());
    let view = View::text(recap(first_line, &narrator, last_turn)).pinging(pinged);

    let sheets = Seat::BOTH
        .map(|seat| Section::fitted(narrator.name(seat), narrator.score_sheet(table, seat)));
    let ratings = sight
        .settlement
        .iter()
        .map(|it| ladder::rating_changes(it, &narrator));
    let sections = sheets.into_iter().flatten().chain(ratings);
    let embed = panels::sheet(
        t!(locale, "result-title"),
        fixture::result(duel, &narrator),
        sections,
    );
    let early_end = early_end(conclusion, locale);
    let view = illustrate(bot, view, embed, sight, locale, early_end).await;

    let rematch = button(CustomId::Rematch(duel.id), t!(locale, "result-rematch"));
    view.buttons([
        rematch.style(ButtonStyle::Primary),
        button(CustomId::Review(duel.id), t!(locale, "review-button")),
        button(CustomId::Look(duel.id, Look::Log), t!(locale, "result-log")),
        button(CustomId::Replay(duel.id, 0), t!(locale, "history-replay")),
    ])
}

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

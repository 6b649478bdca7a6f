//! The message that ends a game.

use serenity::all::ButtonStyle;

use super::picture::illustrate;
use super::recap::{recap, since_last_turn};
use crate::discord::custom_id::{CustomId, Look};
use crate::discord::ending::{early_end, verdict};
use crate::discord::league::fixture;
use crate::discord::view::{View, button, sheet};
use crate::discord::{Bot, ladder, wording};
use crate::i18n::{Section, t};
use crate::rules::{Event, Seat};
use crate::service::{Conclusion, Job, Sight};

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
    let mut last_turn = match table.outcome() {
        Some(_) => since_last_turn(&sight.steps, table.seat().other())
            .1
            .to_vec(),
        None => Vec::new(),
    };
    // The first line has told the outcome.
    for step in &mut last_turn {
        step.events
            .retain(|event| !matches!(event, Event::Ended(_)));
    }
    let pinged = Seat::BOTH
        .map(|seat| duel.member(seat).id)
        .into_iter()
        .filter(|_| job.entry.ping.is_some());
    let view = View::text(recap(first_line, &narrator, &last_turn)).pinging(pinged);

    let sheets = Seat::BOTH.map(|seat| {
        let sources = narrator.score_sheet(table, seat).join(" · ");
        Section::fitted(narrator.name(seat), [sources])
    });
    let ratings = sight
        .settlement
        .iter()
        .map(|it| ladder::rating_changes(it, &narrator));
    let sections = sheets.into_iter().flatten().chain(ratings);
    let embed = sheet(
        t!(locale, "result-title"),
        fixture::result(duel, &narrator),
        sections,
    );
    let early_end = early_end(conclusion, locale);
    let view = illustrate(bot, view, embed, sight, locale, early_end).await;

    let rematch = button(CustomId::Rematch(duel.id), t!(locale, "result-rematch"));
    view.buttons([
        rematch.style(ButtonStyle::Primary).disabled(
            Seat::BOTH
                .iter()
                .any(|&seat| duel.member(seat).id.is_forgotten()),
        ),
        button(CustomId::Review(duel.id), t!(locale, "review-button")),
        button(CustomId::Look(duel.id, Look::Log), t!(locale, "result-log")),
        button(CustomId::Replay(duel.id, 0), t!(locale, "history-replay")),
    ])
}

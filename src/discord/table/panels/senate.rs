//! The senate's panel: the chambers, both players' conspiracies, and the buttons that trigger one.

use super::controls::Controls;
use super::{PanelContext, memory, senate_text, wording};
use crate::discord::text::{Message, titled_embed};
use crate::i18n::{Named, Section, t};
use crate::rules::{Action, ConspiracyStatus, ExpansionMove, Move, Phase, Seat, Senate};

pub(super) fn panel(context: &PanelContext, senate: &Senate) -> Message {
    let locale = context.locale;
    let mut triggers = context.actions();
    triggers.retain(|action| {
        context.table.phase() == Phase::Turn
            && matches!(
                action,
                Action::Public(Move::Expansion(ExpansionMove::Trigger(_)))
            )
    });
    let mut controls = Controls::new(context, triggers.iter().copied());
    let seats = [context.buyer(), context.buyer().other()];
    let rows = seats.map(|seat| conspiracy_row(context, senate, seat));
    let sections = [
        senate_text::chambers(context, senate),
        Section::fitted(&t!(locale, "senate-conspiracies"), rows),
        Section::fitted(
            &t!(locale, "memory-title"),
            memory::seen_conspiracies(context, senate),
        ),
        memory::own_conspiracies(context),
        controls.warnings(),
    ];
    let advice = (!triggers.is_empty()).then(|| t!(locale, "senate-may-trigger"));
    let offers = triggers.into_iter().map(|it| wording::offer(context, it));
    Message::default()
        .embed(titled_embed(
            t!(locale, "senate-title"),
            advice,
            sections.concat(),
        ))
        .rows(controls.row(&t!(locale, "senate-choose-trigger"), offers.collect()))
}

/// What everyone knows of a player's conspiracies.
pub(super) fn conspiracy_row(context: &PanelContext, senate: &Senate, seat: Seat) -> String {
    let locale = context.locale;
    let row = senate
        .conspiracies(seat)
        .zip(1..)
        .map(|((_, status), n)| match status {
            ConspiracyStatus::Unprepared => format!("{n} · {}", t!(locale, "memory-unprepared")),
            ConspiracyStatus::Prepared => format!("{n} · **{}**", t!(locale, "memory-prepared")),
            ConspiracyStatus::Used(conspiracy) => {
                format!(
                    "{n} · {}",
                    t!(locale, "senate-used", conspiracy = conspiracy.name(locale))
                )
            }
        });
    format!("{}: {}", context.narrator().name(seat), locale.commas(row))
}

//! Both clocks of a live game, as its board shows them.

use crate::clock::{Span, Time};
use crate::i18n::{Narrator, t};
use crate::rules::Seat;
use crate::service::Duel;

/// One line for each seat, always in the same order; nothing, unless the game is live.
///
/// A message cannot tick, so each line gives the time at which the board was drawn. The running clock
/// also gives its deadline as a relative timestamp, which Discord's clients count down by themselves.
pub fn live_clocks(duel: &Duel, narrator: &Narrator, now: Time) -> Option<String> {
    let (timer, locale) = (&duel.timer, narrator.locale);
    let is_running = timer.paused_until(now).is_none();
    let line = |seat: Seat| {
        let name = narrator.name(seat);
        let left = minutes_and_seconds(timer.time_left(duel.side(seat), now)?);
        Some(if is_running && seat == duel.turn {
            let deadline = format!("<t:{}:R>", timer.deadline()?.0);
            t!(
                locale,
                "live-clock-running",
                name = name,
                left = left,
                deadline = deadline
            )
        } else {
            t!(locale, "live-clock-standing", name = name, left = left)
        })
    };
    Some(format!("{}\n{}", line(Seat::First)?, line(Seat::Second)?))
}

fn minutes_and_seconds(Span(seconds): Span) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

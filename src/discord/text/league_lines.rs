//! What a league adds to the posts of one of its games. Other games get nothing from here.

use super::markup::{escape, timestamp};
use super::wording;
use crate::clock::{Span, Time};
use crate::i18n::{Locale, Narrator, t};
use crate::league::Outcome;
use crate::rules::Seat;
use crate::service::Duel;

/// The league, the round and the game's number.
pub fn heading(duel: &Duel, locale: Locale) -> Option<String> {
    let pairing = duel.league.as_ref()?;
    Some(t!(
        locale,
        "league-game-heading",
        league = escape(&pairing.name),
        round = pairing.round,
        number = pairing.position + 1
    ))
}

/// A thread's name, with the game's number before it and its league after.
pub fn thread_name(duel: &Duel, players: String) -> String {
    match &duel.league {
        Some(pairing) => format!("#{} {players} · {}", pairing.position + 1, pairing.name),
        None => players,
    }
}

/// The board's lines: the round's deadline, and who would lose by it.
pub fn clock(duel: &Duel, narrator: &Narrator, now: Time) -> Option<String> {
    let (locale, round) = (narrator.locale, duel.timer.round()?);
    let used = |seat| {
        let minutes = duel.time_used(seat, now).in_units_of(Span::minutes(1));
        let name = narrator.name(seat);
        t!(
            locale,
            "league-time-used",
            name = name,
            hours = minutes / 60,
            minutes = minutes % 60
        )
    };
    let [first, second] = Seat::BOTH.map(used);
    let time = timestamp(round.deadline());
    let clock = t!(
        locale,
        "league-board-clock",
        time = time,
        first = first,
        second = second
    );
    Some(format!("{}\n{clock}", heading(duel, locale)?))
}

/// The warning to both players, once the round's deadline is near.
pub fn warning(duel: &Duel, locale: Locale) -> Option<String> {
    let round = duel.timer.round().filter(|round| round.is_warned())?;
    let [first, second] =
        Seat::BOTH.map(|seat| wording::mention_or_name(duel.player(seat), locale));
    let time = timestamp(round.deadline());
    Some(t!(
        locale,
        "league-board-warning",
        first = first,
        second = second,
        time = time
    ))
}

/// What a finished game counts as in its league.
pub fn result(duel: &Duel, narrator: &Narrator) -> Option<String> {
    let (locale, pairing) = (narrator.locale, duel.league.as_ref()?);
    let counts_as = match pairing.outcome() {
        Some(Outcome::Won(seat)) => t!(locale, "league-counts-win", winner = narrator.name(seat)),
        Some(Outcome::Drawn) => t!(locale, "league-counts-draw"),
        None if pairing.needs_organiser => t!(locale, "league-counts-needs-organiser"),
        Some(Outcome::Void) | None => t!(locale, "league-counts-nothing"),
    };
    Some(format!("{}\n{counts_as}", heading(duel, locale)?))
}

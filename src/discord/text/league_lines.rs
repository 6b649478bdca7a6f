//! What a league adds to other features' messages: to the posts of its games, and to profiles.

use serenity::all::CreateEmbed;

use super::markup::{escape, timestamp};
use super::message::titled_embed;
use super::wording;
use crate::clock::{Span, Time};
use crate::i18n::{Locale, Narrator, t};
use crate::league::{Division, Outcome};
use crate::rules::Seat;
use crate::service::Duel;
use crate::service::leagues::Title;

/// A profile names at most so many titles.
const MOST_TITLES: usize = 10;

/// The league, the division, the round and the game's number.
pub fn heading(duel: &Duel, locale: Locale) -> Option<String> {
    let pairing = duel.league.as_ref()?;
    let mut league = format!("**{}**", escape(&pairing.league_name()));
    if let Some(index) = pairing.division {
        league = format!("{league} · {}", division(index.into(), locale));
    }
    Some(t!(
        locale,
        "league-game-heading",
        league = league,
        round = pairing.round,
        number = pairing.position + 1
    ))
}

pub fn division(division: Division, locale: Locale) -> String {
    t!(locale, "league-division", n = division + 1)
}

/// The heading and, in a match, how that stands.
fn heading_with_score(duel: &Duel, narrator: &Narrator) -> Option<String> {
    let (locale, pairing) = (narrator.locale, duel.league.as_ref()?);
    let heading = heading(duel, locale)?;
    let Some([first_points, second_points]) = pairing.match_points else {
        return Some(heading);
    };
    let score = t!(
        locale,
        "league-match-score",
        leg = pairing.leg,
        first = narrator.name(Seat::First),
        score = format!(
            "{}–{}",
            first_points.as_fraction(),
            second_points.as_fraction()
        ),
        second = narrator.name(Seat::Second),
    );
    Some(format!("{heading}\n{score}"))
}

/// A player's titles, for their profile; nothing if they have none.
pub fn titles(titles: &[Title], locale: Locale) -> Option<CreateEmbed> {
    let line = |title: &Title| {
        let league = escape(&title.league.name());
        match title.division {
            0 => t!(locale, "league-title-champion", league = league),
            lower => t!(
                locale,
                "league-title-division",
                league = league,
                division = division(lower, locale)
            ),
        }
    };
    let unnamed = titles.len().saturating_sub(MOST_TITLES);
    let more = (unnamed > 0).then(|| t!(locale, "league-titles-more", n = unnamed));
    let lines = Vec::from_iter(titles.iter().take(MOST_TITLES).map(line).chain(more));
    (!titles.is_empty()).then(|| titled_embed(t!(locale, "league-titles"), [lines.join("\n")], []))
}

/// A thread's name, with the game's number before it and its league after.
pub fn thread_name(duel: &Duel, players: String) -> String {
    match &duel.league {
        Some(pairing) => format!(
            "#{} {players} · {}",
            pairing.position + 1,
            pairing.league_name()
        ),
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
    Some(format!("{}\n{clock}", heading_with_score(duel, narrator)?))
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
    let heading = heading_with_score(duel, narrator)?;
    let counts_as = match pairing.outcome() {
        // The score of the match says it already.
        Some(Outcome::Won(_) | Outcome::Drawn) if pairing.is_in_match() => return Some(heading),
        Some(Outcome::Won(seat)) => t!(locale, "league-counts-win", winner = narrator.name(seat)),
        Some(Outcome::Drawn) => t!(locale, "league-counts-draw"),
        None if pairing.needs_organiser => t!(locale, "league-counts-needs-organiser"),
        Some(Outcome::Void) | None => t!(locale, "league-counts-nothing"),
    };
    Some(format!("{heading}\n{counts_as}"))
}

//! Reads a moment as people type it.

use jiff::civil::{Date, DateTime, Time as TimeOfDay};

use super::time::{Span, Time};
use super::time_zone::TimeZone;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypedTimeError {
    Unreadable,
    /// It is a time of day, and the writer's zone is not known.
    NeedsZone,
}

/// Reads a wait (`45m`, `2 hours`, `3 dni`), a time of day (`19:00`, the next such), a date with a
/// time (`2027-01-15 19:00` or `15.01.2027 19:00`), or one of Discord's timestamps.
pub fn read_time(typed: &str, zone: Option<&TimeZone>, now: Time) -> Result<Time, TypedTimeError> {
    let typed = typed.trim().to_lowercase();
    if let Some(time) = timestamp(&typed).or_else(|| Some(now + wait(&typed)?)) {
        return Ok(time);
    }
    let (date, time_of_day) = date_and_time(&typed).ok_or(TypedTimeError::Unreadable)?;
    let zone = zone.ok_or(TypedTimeError::NeedsZone)?;
    let on = |date: Date| zone.moment(DateTime::from_parts(date, time_of_day));
    let next = || {
        let today = zone.date(now);
        on(today)
            .filter(|&time| time > now)
            .or_else(|| on(today.tomorrow().ok()?))
    };
    date.map_or_else(next, on).ok_or(TypedTimeError::Unreadable)
}

fn timestamp(typed: &str) -> Option<Time> {
    let seconds = typed.strip_prefix("<t:")?.split([':', '>']).next()?;
    seconds.parse().ok().map(Time)
}

fn wait(typed: &str) -> Option<Span> {
    let typed = typed.trim_start_matches("in ").trim_start_matches("za ");
    let (count, unit) = typed.split_at(typed.find(|c: char| !c.is_ascii_digit())?);
    let count = i64::from(count.parse::<u16>().ok()?);
    match unit.trim() {
        "m" | "min" | "minute" | "minutes" | "minut" | "minuty" => Some(Span::minutes(count)),
        "h" | "hour" | "hours" | "godz" | "godz." | "godzin" | "godziny" => {
            Some(Span::hours(count))
        }
        "d" | "day" | "days" | "dzień" | "dni" => Some(Span::days(count)),
        _ => None,
    }
}

fn date_and_time(typed: &str) -> Option<(Option<Date>, TimeOfDay)> {
    let (date, time) = match typed.split_once(' ') {
        Some((date, time)) => {
            let read = |form| Date::strptime(form, date).ok();
            (
                Some(read("%Y-%m-%d").or_else(|| read("%d.%m.%Y"))?),
                time.trim(),
            )
        }
        None => (None, typed),
    };
    Some((date, TimeOfDay::strptime("%H:%M", time).ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// 2027-01-15 12:00 UTC, which is 13:00 in Warsaw.
    const NOW: Time = Time(1_800_014_400);

    #[test]
    fn a_time_is_read_in_the_writers_zone() {
        let warsaw = TimeZone::named("Europe/Warsaw");
        for (typed, minutes_ahead) in [
            ("45m", 45),
            (" In 2 hours", 120),
            ("za 3 dni", 3 * 24 * 60),
            ("19:30", 390),
            ("9:00", 20 * 60),
            ("2027-01-16 13:00", 24 * 60),
            ("16.01.2027  13:00", 24 * 60),
            ("<t:1800018000:F>", 60),
        ] {
            let read = read_time(typed, warsaw.as_ref(), NOW);
            assert_eq!(read, Ok(NOW + Span::minutes(minutes_ahead)), "{typed}");
        }
    }

    #[test]
    fn what_cannot_be_read_is_told_apart_from_what_needs_a_zone() {
        assert_eq!(
            read_time("19:00", None, NOW),
            Err(TypedTimeError::NeedsZone)
        );
        for typed in [
            "",
            "soon",
            "7",
            "25:00",
            "2027-02-30 10:00",
            "99999999d",
            "ż h",
            "<t:",
        ] {
            assert_eq!(
                read_time(typed, None, NOW),
                Err(TypedTimeError::Unreadable),
                "{typed}"
            );
        }
    }
}

//! Time zones, from the copy of the IANA database that is built into the program.

use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::tz::{self, Offset};

use super::time::Time;

/// Every offset from UTC that is in use is a multiple of this many minutes.
pub(super) const OFFSET_STEP_MINUTES: i64 = 15;

/// A zone of the IANA database, or a fixed offset from UTC.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TimeZone {
    name: String,
    rules: tz::TimeZone,
}

impl TimeZone {
    /// Reads a name that [`TimeZone::name`] gave, in any letter case.
    pub fn named(name: &str) -> Option<TimeZone> {
        let Ok(rules) = tz::TimeZone::get(name) else {
            return TimeZone::from_offset(name.to_uppercase().strip_prefix("UTC")?);
        };
        let name = rules.iana_name()?.to_owned();
        Some(TimeZone { name, rules })
    }

    /// Reads an offset such as `+1`, `-03:30` or `+0545`. Such a zone has no summer time.
    pub fn from_offset(offset: &str) -> Option<TimeZone> {
        let (sign, digits) = offset.split_at_checked(1)?;
        let (hours, minutes) = match digits.split_once(':') {
            Some(parts) => parts,
            None if digits.len() > 2 => digits.split_at_checked(digits.len() - 2)?,
            None => (digits, "0"),
        };
        let (hours, minutes): (u8, u8) = (hours.parse().ok()?, minutes.parse().ok()?);
        let (direction, most_hours) = match sign {
            "+" => (1, 14),
            "-" => (-1, 12),
            _ => return None,
        };
        let total_minutes = i32::from(hours) * 60 + i32::from(minutes);
        let is_on_step = i64::from(minutes) % OFFSET_STEP_MINUTES == 0;
        if minutes >= 60 || total_minutes > most_hours * 60 || !is_on_step {
            return None;
        }
        let offset = Offset::from_seconds(direction * total_minutes * 60).ok()?;
        Some(TimeZone {
            name: format!("UTC{sign}{hours:02}:{minutes:02}"),
            rules: tz::TimeZone::fixed(offset),
        })
    }

    /// The names of all the zones in the database.
    pub fn iana_names() -> impl Iterator<Item = String> {
        tz::db().available().map(|name| name.to_string())
    }

    /// The name under which it is stored and shown: `Europe/Warsaw` or `UTC+05:30`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The hour and the minute that clocks in this zone show at that time.
    pub fn local_time(&self, time: Time) -> (i8, i8) {
        let instant = Timestamp::from_second(time.0).unwrap_or_default();
        let local = self.rules.to_datetime(instant);
        (local.hour(), local.minute())
    }

    pub(super) fn date(&self, time: Time) -> Date {
        let instant = Timestamp::from_second(time.0).unwrap_or_default();
        self.rules.to_datetime(instant).date()
    }

    /// When clocks in this zone show that. Of an hour that comes twice it is the first, and one that
    /// is skipped is read as the hour after.
    pub(super) fn moment(&self, local: DateTime) -> Option<Time> {
        Some(Time(self.rules.to_timestamp(local).ok()?.as_second()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// 2027-01-15 12:00 UTC.
    const WINTER_NOON: Time = Time(1_800_014_400);

    fn local_noon(name: &str) -> Option<(i8, i8)> {
        Some(TimeZone::named(name)?.local_time(WINTER_NOON))
    }

    #[test]
    fn the_database_has_the_changes_of_2026() {
        assert_eq!(local_noon("America/Vancouver"), Some((5, 0)));
        assert_eq!(local_noon("America/Edmonton"), Some((6, 0)));
        assert_eq!(local_noon("Africa/Casablanca"), Some((12, 0)));
    }

    #[test]
    fn old_names_that_players_have_stored_still_work() {
        for name in ["Asia/Calcutta", "Europe/Kiev", "US/Pacific", "EST", "UTC"] {
            assert_eq!(TimeZone::named(name).unwrap().name(), name);
        }
        assert_eq!(local_noon("Asia/Calcutta"), Some((17, 30)));
    }

    #[test]
    fn an_offset_is_read_back_from_its_name() {
        for (offset, noon) in [("+1", (13, 0)), ("-3:30", (8, 30)), ("+0545", (17, 45))] {
            let zone = TimeZone::from_offset(offset).unwrap();
            assert_eq!(local_noon(zone.name()), Some(noon));
        }
    }

    #[test]
    fn an_offset_that_no_place_has_is_refused() {
        for offset in ["", "+", "1", "+15", "-13", "+1:07", "+1:60", "+żż", "ż1"] {
            assert_eq!(TimeZone::from_offset(offset), None, "{offset}");
        }
    }
}

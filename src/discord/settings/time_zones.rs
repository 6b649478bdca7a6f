//! Finds a time zone from what people type: a city, a country, an abbreviation or an offset.

use std::collections::HashSet;
use std::sync::LazyLock;

use deunicode::deunicode;

use crate::clock::TimeZone;

const OTHER_NAMES: &str = include_str!("../../../assets/time-zones.txt");

/// One of the names by which a zone can be found.
struct Name {
    searchable: String,
    label: String,
    zone: String,
}

/// Our own names come first, so that they win: the database's `EST`, for one, has no summer time.
static NAMES: LazyLock<Vec<Name>> = LazyLock::new(|| {
    let mut names = Vec::from_iter(other_names().map(|(name, zone)| Name {
        searchable: searchable(name),
        label: format!("{name} ({zone})"),
        zone: zone.to_owned(),
    }));
    // `Etc/GMT+2` lies two hours behind UTC, and not ahead of it as people expect.
    let is_offered = |zone: &String| {
        !zone.starts_with("Etc/") && !zone.contains("GMT+") && !zone.contains("GMT-")
    };
    for zone in TimeZone::iana_names().filter(is_offered) {
        let city = zone.rsplit('/').next().unwrap_or_default();
        names.extend([city, &zone].map(|name| Name {
            searchable: searchable(name),
            label: zone.clone(),
            zone: zone.clone(),
        }));
    }
    names
});

/// The zone that has exactly this name.
pub fn find(typed: &str) -> Option<TimeZone> {
    // Discord sends back a suggestion's label when the user edits the command after picking it.
    let typed = match typed.trim().strip_suffix(')') {
        Some(label) => label.rsplit('(').next()?,
        None => typed,
    };
    if let Some(offset) = offset_in(typed) {
        return TimeZone::from_offset(&offset);
    }
    let wanted = searchable(typed);
    let name = NAMES.iter().find(|name| name.searchable == wanted)?;
    TimeZone::named(&name.zone)
}

/// The label and the name of each zone that this could be the beginning of, the likeliest first.
pub fn suggest(typed: &str) -> Vec<(String, String)> {
    if let Some(offset) = offset_in(typed) {
        let name = TimeZone::from_offset(&offset).map(|zone| zone.name().to_owned());
        return Vec::from_iter(name.map(|name| (name.clone(), name)));
    }
    let wanted = searchable(typed);
    let mut matching = Vec::from_iter(NAMES.iter().filter(|it| it.searchable.contains(&wanted)));
    matching.sort_by_key(|it| (it.searchable != wanted, !it.searchable.starts_with(&wanted)));
    let mut listed = HashSet::new();
    let once_each = matching.into_iter().filter(|it| listed.insert(&it.zone));
    Vec::from_iter(once_each.map(|it| (it.label.clone(), it.zone.clone())))
}

/// The `+1` of `UTC+1`, `gmt + 1` or `+1`.
fn offset_in(typed: &str) -> Option<String> {
    let text = deunicode(typed).to_lowercase().replace(' ', "");
    let after_prefix = ["utc", "gmt"].iter().find_map(|it| text.strip_prefix(it));
    let offset = after_prefix.unwrap_or(&text);
    offset.starts_with(['+', '-']).then(|| offset.to_owned())
}

/// Each name in our own list, with its zone.
fn other_names() -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = OTHER_NAMES.lines().filter(|line| !line.starts_with('#'));
    let entries = lines.filter_map(|line| line.split_once(": "));
    entries.flat_map(|(zone, names)| names.split(", ").map(move |name| (name, zone)))
}

/// Only the letters and digits, in lower case and without accents.
fn searchable(text: &str) -> String {
    let mut letters = deunicode(text).to_lowercase();
    letters.retain(|character| character.is_ascii_alphanumeric());
    letters
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(typed: &str) -> Option<String> {
        find(typed).map(|zone| zone.name().to_owned())
    }

    #[test]
    fn a_zone_is_found_as_people_type_it() {
        for (typed, zone) in [
            ("Mumbai", "Asia/Kolkata"),
            ("Beijing", "Asia/Shanghai"),
            ("San Francisco", "America/Los_Angeles"),
            ("Kraków", "Europe/Warsaw"),
            ("lodz", "Europe/Warsaw"),
            ("Warszawa", "Europe/Warsaw"),
            ("Mumbai (Asia/Kolkata)", "Asia/Kolkata"),
            (" new york", "America/New_York"),
            ("São Paulo", "America/Sao_Paulo"),
            ("europe/warsaw", "Europe/Warsaw"),
            ("PST", "America/Los_Angeles"),
            ("est", "America/New_York"),
            ("utc", "UTC"),
            ("UTC+1", "UTC+01:00"),
            ("GMT+2", "UTC+02:00"),
            ("utc − 3:30", "UTC-03:30"),
        ] {
            assert_eq!(found(typed).as_deref(), Some(zone), "{typed}");
        }
    }

    #[test]
    fn nonsense_and_zones_that_count_their_hours_backwards_are_refused() {
        for typed in ["Atlantis", "", "()", "UTC+25", "Etc/GMT+2", "Etc/GMT-2"] {
            assert_eq!(found(typed), None, "{typed}");
        }
    }

    #[test]
    fn every_listed_name_and_every_suggestion_leads_to_its_zone() {
        for (name, zone) in other_names() {
            assert_eq!(found(name).as_deref(), Some(zone), "{name}");
        }
        for (label, zone) in suggest("") {
            assert!(found(&zone).is_some() && found(&label).is_some(), "{label}");
        }
    }

    #[test]
    fn suggestions_name_each_zone_once_and_put_the_closest_first() {
        assert_eq!(suggest("krak")[0].0, "Kraków (Europe/Warsaw)");
        assert_eq!(suggest("wars").len(), 1);
        assert_eq!(suggest("pst")[0].1, "America/Los_Angeles");
        assert_eq!(suggest("utc+5:30")[0].1, "UTC+05:30");
    }
}

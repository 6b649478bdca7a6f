//! How the ladder's messages write ratings, records, dates and menus.

use std::fmt::Display;

use chrono::{DateTime, Datelike};
use serenity::all::{CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption};

use crate::clock::Time;
use crate::i18n::{Locale, t};
use crate::rating::{Rating, Tally};

/// "1662", or "1662?" while it is provisional.
pub fn rating(rating: Rating) -> String {
    let mark = if rating.is_provisional() { "?" } else { "" };
    format!("{}{mark}", rating.points())
}

pub fn signed(points: i64) -> String {
    match points {
        0 => "±0".to_owned(),
        1.. => format!("+{points}"),
        _ => format!("−{}", points.unsigned_abs()),
    }
}

pub fn tally(games: Tally) -> String {
    format!("{}–{}–{}", games.wins, games.losses, games.draws)
}

/// A date in each reader's own zone and language.
pub fn day(time: Time) -> String {
    format!("<t:{}:D>", time.0)
}

/// A date in UTC, for where Discord's markup does not work.
pub fn plain_day(time: Time, locale: Locale) -> String {
    let date = DateTime::from_timestamp(time.0, 0).unwrap_or_default();
    let [month, day] = [date.month(), date.day()].map(|n| format!("{n:02}"));
    t!(
        locale,
        "history-date",
        year = date.year(),
        month = month,
        day = day
    )
}

/// A menu of labelled values, with the present one selected.
pub fn menu<T: Display + PartialEq>(
    id: impl Display,
    placeholder: String,
    choices: impl Iterator<Item = (T, String)>,
    present: Option<T>,
) -> CreateSelectMenu {
    let options = choices.map(|(value, label)| {
        CreateSelectMenuOption::new(label, value.to_string())
            .default_selection(Some(value) == present)
    });
    let options = options.collect();
    CreateSelectMenu::new(id.to_string(), CreateSelectMenuKind::String { options })
        .placeholder(placeholder)
}

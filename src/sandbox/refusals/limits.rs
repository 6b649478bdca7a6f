//! Checks of counts, lengths and uniqueness that the other rules share.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::error::{ApiResult, require};

pub const FILE_BYTES: usize = 10 << 20;
pub const REQUEST_BYTES: usize = 25 << 20;
pub const CONTENT_CHARACTERS: usize = 2000;

pub fn check_count(what: &str, found: usize, allowed: RangeInclusive<usize>) -> ApiResult<()> {
    let (least, most) = (allowed.start(), allowed.end());
    require(
        allowed.contains(&found),
        format_args!("{what}: {found}, but must be {least} to {most}"),
    )
}

pub fn check_length(what: &str, text: &str, allowed: RangeInclusive<usize>) -> ApiResult<()> {
    let start: String = text.chars().take(40).collect();
    let what = format!("the length of {what} {start:?}");
    check_count(&what, text.chars().count(), allowed)
}

pub fn check_distinct<'a>(
    what: &str,
    values: impl IntoIterator<Item = &'a String>,
) -> ApiResult<()> {
    let mut seen = HashSet::new();
    values.into_iter().try_for_each(|value| {
        require(
            seen.insert(value),
            format_args!("{what} {value:?} is used twice"),
        )
    })
}

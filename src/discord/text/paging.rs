//! A long list, a page at a time.

use std::fmt::Display;

use serenity::all::CreateButton;

use super::message::button;
use crate::i18n::{Locale, t};

/// One page of a list.
pub struct Page<'a, T> {
    pub items: &'a [T],
    /// From 0.
    pub number: u16,
    pub last: u16,
}

impl<'a, T> Page<'a, T> {
    /// The page with this number, from 0, or else the last.
    pub fn of(all: &'a [T], size: usize, number: u16) -> Page<'a, T> {
        let last = u16::try_from(all.len().saturating_sub(1) / size).unwrap_or(u16::MAX);
        let number = number.min(last);
        let items = all.chunks(size).nth(number.into()).unwrap_or_default();
        Page {
            items,
            number,
            last,
        }
    }

    /// Buttons to the pages before and after, where there are such.
    pub fn page_buttons<Id: Display>(
        &self,
        opens: impl Fn(u16) -> Id,
        locale: Locale,
    ) -> Vec<CreateButton> {
        let earlier = self.number.checked_sub(1);
        let earlier = earlier.map(|page| button(opens(page), t!(locale, "games-previous-page")));
        let later = (self.number < self.last)
            .then(|| button(opens(self.number + 1), t!(locale, "games-next-page")));
        earlier.into_iter().chain(later).collect()
    }
}

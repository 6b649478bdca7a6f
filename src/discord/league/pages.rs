//! The frame of a league's private views: pages, and the buttons to the other views.

use std::mem::discriminant;

use serenity::all::{CreateButton, CreateEmbed, CreateEmbedFooter};

use crate::discord::custom_id::{CustomId, LeagueControl};
use crate::discord::view::{View, button};
use crate::i18n::{Locale, t};
use crate::service::League;

/// One page of a list.
pub struct Page<'a, T> {
    pub items: &'a [T],
    number: u16,
    last: u16,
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

    /// Shows the embed as this page of the view that `control` opens.
    pub fn frame(
        &self,
        mut embed: CreateEmbed,
        league: &League,
        control: fn(u16) -> LeagueControl,
        locale: Locale,
    ) -> View {
        if self.last > 0 {
            let footer = t!(
                locale,
                "league-page",
                page = self.number + 1,
                pages = self.last + 1
            );
            embed = embed.footer(CreateEmbedFooter::new(footer));
        }
        let turner = |page, label| button(CustomId::League(league.id, control(page)), label);
        let earlier = self.number.checked_sub(1);
        let earlier = earlier.map(|page| turner(page, t!(locale, "games-previous-page")));
        let later = (self.number < self.last)
            .then(|| turner(self.number + 1, t!(locale, "games-next-page")));
        View::default()
            .embed(embed)
            .buttons(earlier.into_iter().chain(later))
            .buttons(tabs(league, Some(control(0)), locale))
    }
}

/// A button for each view but the one that is `open`.
pub fn tabs(league: &League, open: Option<LeagueControl>, locale: Locale) -> Vec<CreateButton> {
    let tabs = [
        (LeagueControl::Standings(0), t!(locale, "league-standings")),
        (LeagueControl::Games(0), t!(locale, "league-games")),
        (LeagueControl::Record(0), t!(locale, "league-record")),
        (LeagueControl::Export, t!(locale, "league-export")),
    ];
    let others = tabs.into_iter();
    others
        .filter(|(tab, _)| open.is_none_or(|open| discriminant(&open) != discriminant(tab)))
        .map(|(tab, label)| button(CustomId::League(league.id, tab), label))
        .collect()
}

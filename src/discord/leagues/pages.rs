//! The frame of a league's private views: pages, and the buttons to the other views.

use std::mem::discriminant;

use serenity::all::{CreateButton, CreateEmbed, CreateEmbedFooter};

use super::custom_id::{LeagueButton, LeagueControl};
use crate::discord::text::{Message, Page, button};
use crate::i18n::{Locale, t};
use crate::service::League;

impl<T> Page<'_, T> {
    /// Shows the embed as this page of the view that `control` opens.
    pub fn frame(
        &self,
        mut embed: CreateEmbed,
        league: &League,
        control: fn(u16) -> LeagueControl,
        locale: Locale,
    ) -> Message {
        if self.last > 0 {
            let footer = t!(
                locale,
                "ladder-page",
                page = self.number + 1,
                pages = self.last + 1
            );
            embed = embed.footer(CreateEmbedFooter::new(footer));
        }
        let opens = |page| LeagueButton(league.id, control(page));
        Message::default()
            .embed(embed)
            .buttons(self.page_buttons(opens, locale))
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
        .map(|(tab, label)| button(LeagueButton(league.id, tab), label))
        .collect()
}

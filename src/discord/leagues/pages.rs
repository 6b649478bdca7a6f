//! The frame of a league's private views: pages, and the buttons to the other views.

use std::mem::discriminant;

use serenity::all::{CreateButton, CreateEmbed, CreateEmbedFooter};

use super::custom_id::{LeagueButton, LeagueControl};
use crate::discord::text::{Message, Page, button};
use crate::i18n::{Locale, t};
use crate::league::Format;
use crate::service::{League, LeagueState};

impl<T> Page<'_, T> {
    /// Says under the embed which page it is, if there are several.
    pub fn numbered(&self, embed: CreateEmbed, locale: Locale) -> CreateEmbed {
        if self.last == 0 {
            return embed;
        }
        let footer = t!(
            locale,
            "ladder-page",
            page = self.number + 1,
            pages = self.last + 1
        );
        embed.footer(CreateEmbedFooter::new(footer))
    }

    /// Adds the buttons of this page of the view that `control` opens.
    pub fn navigable(
        &self,
        message: Message,
        league: &League,
        control: fn(u16) -> LeagueControl,
        locale: Locale,
    ) -> Message {
        let opens = |page| LeagueButton(league.id, control(page));
        message
            .buttons(self.page_buttons(opens, locale))
            .buttons(tabs(league, Some(control(0)), locale))
    }

    /// Shows the embed as this page of the view that `control` opens.
    pub fn frame(
        &self,
        embed: CreateEmbed,
        league: &League,
        control: fn(u16) -> LeagueControl,
        locale: Locale,
    ) -> Message {
        let message = Message::default().embed(self.numbered(embed, locale));
        self.navigable(message, league, control, locale)
    }
}

/// A button for each view but the one that is `open`.
pub fn tabs(league: &League, open: Option<LeagueControl>, locale: Locale) -> Vec<CreateButton> {
    let results = match league.terms.format {
        Format::Knockout => t!(locale, "league-bracket"),
        _ => t!(locale, "league-cross-table"),
    };
    let has_started = league.state != LeagueState::SigningUp;
    let has_seasons = league.season > 1 || league.state == LeagueState::Finished;
    let tabs = [
        Some((LeagueControl::Standings(0), t!(locale, "league-standings"))),
        has_started.then_some((LeagueControl::Results(0), results)),
        Some((LeagueControl::Games(0), t!(locale, "league-games"))),
        has_started.then(|| (LeagueControl::Terms, t!(locale, "league-rules"))),
        Some((LeagueControl::Record(0), t!(locale, "league-record"))),
        has_seasons.then(|| (LeagueControl::Seasons(0), t!(locale, "league-seasons"))),
        Some((LeagueControl::Export, t!(locale, "league-export"))),
    ];
    let others = tabs.into_iter().flatten();
    others
        .filter(|(tab, _)| open.is_none_or(|open| discriminant(&open) != discriminant(tab)))
        .map(|(tab, label)| button(LeagueButton(league.id, tab), label))
        .collect()
}

/// The two views that a post about a round or the winner leads to.
pub fn shortcuts(league: &League, locale: Locale) -> [CreateButton; 2] {
    let to = |control, label| button(LeagueButton(league.id, control), label);
    [
        to(LeagueControl::Standings(0), t!(locale, "league-standings")),
        to(LeagueControl::Games(0), t!(locale, "league-games")),
    ]
}

//! One page of the standings, the cross table or the bracket: a picture, and the same in text.

use serenity::all::{CreateEmbed, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption};

use super::custom_id::LeagueButton;
use super::phrases;
use crate::discord::Bot;
use crate::discord::text::{Message, league_lines, plain, truncate};
use crate::i18n::{Locale, t};
use crate::league::{Division, Seed};
use crate::render::{self, LeaguePicture};
use crate::service::Result;
use crate::service::leagues::LeagueDetails;

/// An alt text has room for twelve rows only with names as short as this.
const LONGEST_NAME_IN_ALT_TEXT: usize = 16;

pub struct TablePage {
    /// What it shows, such as "Division 2". The league's name is not part of it.
    pub heading: String,
    pub picture: LeaguePicture,
    /// As the lines of a message.
    pub text: String,
    pub alt_text: String,
}

/// Gives an entrant's name as one kind of text needs it.
pub type NameOf<'a> = &'a dyn Fn(Seed) -> String;

impl TablePage {
    /// `lines` writes the page's content with the names that it is given.
    pub fn new(
        details: &LeagueDetails,
        heading: String,
        picture: LeaguePicture,
        lines: impl Fn(NameOf) -> Vec<String>,
        locale: Locale,
    ) -> TablePage {
        let in_message = |seed| phrases::name(details, seed, locale);
        let as_alt_text =
            |seed| truncate(&drawn_name(details, seed, locale), LONGEST_NAME_IN_ALT_TEXT);
        TablePage {
            alt_text: format!(
                "{heading}\n{}",
                lines(&as_alt_text).join("\n").replace("**", "")
            ),
            text: lines(&in_message).join("\n"),
            heading,
            picture,
        }
    }

    /// Adds `embed` to the message, with this page's picture in it as the file of that `number`.
    pub async fn drawn(
        self,
        bot: &Bot,
        details: &LeagueDetails,
        (message, embed): (Message, CreateEmbed),
        number: usize,
    ) -> Result<Message> {
        let title = format!("{} · {}", details.league.name(), self.heading);
        let png = bot
            .draw(move || render::league_picture(&title, &self.picture))
            .await?;
        Ok(message.picture(embed, png, &format!("league-{number}.png"), &self.alt_text))
    }
}

/// An entrant's name for a picture.
pub fn drawn_name(details: &LeagueDetails, seed: Seed, locale: Locale) -> String {
    plain(&phrases::plain_name(details, seed, locale))
}

/// The division's name or, in a league that has only one, `otherwise`.
pub fn division_heading(
    details: &LeagueDetails,
    division: Division,
    otherwise: String,
    locale: Locale,
) -> String {
    if details.tournament.is_divided() {
        league_lines::division(division, locale)
    } else {
        otherwise
    }
}

/// A menu that leads to each division's first page, given the division of each page. With one
/// division there is none.
pub fn division_menu(
    id: LeagueButton,
    pages: impl Iterator<Item = Division>,
    locale: Locale,
) -> Option<CreateSelectMenu> {
    let mut first_pages: Vec<_> = pages.enumerate().collect();
    first_pages.dedup_by_key(|&mut (_, division)| division);
    let option = |(page, division): (usize, Division)| {
        CreateSelectMenuOption::new(league_lines::division(division, locale), page.to_string())
    };
    let options: Vec<_> = first_pages.into_iter().map(option).collect();
    (options.len() > 1).then(|| {
        let menu = CreateSelectMenu::new(id.to_string(), CreateSelectMenuKind::String { options });
        menu.placeholder(t!(locale, "league-choose-division"))
    })
}

//! A ranking of every legal move, a page at a time, with one of them looked at closely.

use std::fmt::Display;

use serenity::all::{CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption};

use super::custom_id::Rank;
use super::reasons::{self, CLEAR_DIFFERENCE};
use crate::ai::{Chances, RankedMove, percent};
use crate::discord::text::{Message, Page, truncate};
use crate::i18n::{Narrator, t};
use crate::reasons::Forecast;
use crate::rules::{Action, View};

const PER_PAGE: usize = 8;
const MAX_OPTION: usize = 100;

pub struct RankingPage<'a> {
    narrator: &'a Narrator,
    view: &'a View,
    /// Never empty.
    moves: &'a [RankedMove],
    chosen: Rank,
}

impl<'a> RankingPage<'a> {
    /// The page with the move of that rank, or with the last move if there are fewer.
    pub fn new(
        narrator: &'a Narrator,
        view: &'a View,
        moves: &'a [RankedMove],
        chosen: Rank,
    ) -> RankingPage<'a> {
        RankingPage {
            narrator,
            view,
            moves,
            chosen: chosen.min(moves.len() - 1),
        }
    }

    pub fn chosen(&self) -> &RankedMove {
        &self.moves[self.chosen]
    }

    /// `played` is the move that was made in the game, if it has been made.
    pub fn list(&self, played: Option<Action>) -> String {
        let locale = self.narrator.locale;
        let lines = self.ranks().map(|(rank, ranked)| {
            let mut line = self.label(ranked);
            if rank == self.chosen {
                line = format!("**{line}**");
            }
            if Some(ranked.action) == played {
                line = t!(locale, "study-ranked-played", line = line);
            }
            format!("{}. {line}", rank + 1)
        });
        let heading = t!(locale, "study-ranking", n = self.moves.len());
        Vec::from_iter([heading].into_iter().chain(lines)).join("\n")
    }

    /// What is wrong with the chosen move or, if nothing is, with the first that is clearly worse.
    /// Then what is likely to follow it.
    pub fn explanation(&self) -> Vec<String> {
        let (narrator, best, chosen) = (self.narrator, &self.moves[0], self.chosen());
        let is_worse = |one: &RankedMove, other: &RankedMove| {
            Chances::new(other.win, one.win).cost() >= CLEAR_DIFFERENCE
        };
        let pair = if is_worse(chosen, best) {
            Some((chosen, best))
        } else {
            let worse = self.moves.iter().find(|it| is_worse(it, chosen));
            worse.map(|worse| (worse, chosen))
        };
        let why = pair.and_then(|(worse, better)| {
            let heading = t!(narrator.locale, "study-why-not", deed = self.deed(worse));
            let (worse, better) = (self.forecast(worse), self.forecast(better));
            reasons::against(narrator, &heading, self.view, &worse, &better)
        });
        let heading = t!(narrator.locale, "study-after", n = self.chosen + 1);
        let sequel = reasons::sequel(narrator, &heading, &self.forecast(chosen));
        Vec::from_iter(sequel.into_iter().chain(why))
    }

    /// Adds a menu of the page's moves, and buttons to the other pages.
    pub fn with_controls<Id: Display>(
        &self,
        message: Message,
        menu: Id,
        opens: impl Fn(Rank) -> Id,
    ) -> Message {
        let locale = self.narrator.locale;
        let options = self.ranks().map(|(rank, ranked)| {
            let label = format!("{}. {}", rank + 1, self.label(ranked));
            CreateSelectMenuOption::new(truncate(&label, MAX_OPTION), rank.to_string())
        });
        let options = options.collect();
        let menu =
            CreateSelectMenu::new(menu.to_string(), CreateSelectMenuKind::String { options });
        let opens_page = |page: u16| opens(usize::from(page) * PER_PAGE);
        message
            .menu(menu.placeholder(t!(locale, "study-pick-ranked")))
            .buttons(self.page().page_buttons(opens_page, locale))
    }

    fn page(&self) -> Page<'a, RankedMove> {
        Page::of(self.moves, PER_PAGE, (self.chosen / PER_PAGE) as u16)
    }

    fn ranks(&self) -> impl Iterator<Item = (Rank, &'a RankedMove)> {
        let page = self.page();
        (usize::from(page.number) * PER_PAGE..).zip(page.items)
    }

    fn label(&self, ranked: &RankedMove) -> String {
        format!("{}% · {}", percent(ranked.win), self.deed(ranked))
    }

    fn deed(&self, ranked: &RankedMove) -> String {
        let locale = self.narrator.locale;
        locale.action_phrase(ranked.action, self.view.table())
    }

    fn forecast(&self, ranked: &RankedMove) -> Forecast {
        reasons::forecast(self.view, ranked)
    }
}

//! The kinds of picture that make up a board, and their alt texts.

use strum::IntoStaticStr;

use super::options;
use crate::i18n::{Named, Narrator, lettered_cards, letters, t};
use crate::rules::{Choice, Phase, Seat, Table};

/// Its name in lower case is also the name of the picture's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum BoardPart {
    /// The progress tokens on offer and the conflict track.
    Overview,
    Cities,
    /// What the cities have gained through the expansions.
    CityExtras,
    Pantheon,
    Senate,
    /// The options of a pending choice.
    Choice,
    /// The wonders on offer.
    Draft,
    /// The pyramid.
    Cards,
    Score,
}

impl BoardPart {
    /// The picture that shows the options of a choice among places: chambers, spaces or cards.
    pub fn chosen_in(phase: Phase) -> Option<BoardPart> {
        match phase {
            Phase::Expansion(Choice::Smite | Choice::Scrap | Choice::ScrapAgain) => {
                Some(BoardPart::Cards)
            }
            Phase::Expansion(Choice::Enthrone(_)) => Some(BoardPart::Pantheon),
            _ => options::is_in_the_senate(phase).then_some(BoardPart::Senate),
        }
    }

    pub fn file_name(self) -> String {
        format!("{}.png", <&str>::from(self))
    }

    /// What the picture shows at a glance. `status` says whose turn it is, or how the game ended.
    pub fn alt_text(self, narrator: &Narrator, table: &Table, status: &str) -> String {
        let locale = narrator.locale;
        let heading = || t!(locale, "alt-board", stage = narrator.stage(table));
        let sentences = match self {
            BoardPart::Overview => vec![
                tokens(narrator, table),
                (table.phase() != Phase::Draft).then(|| narrator.pawn(table.track())),
                narrator.minerva(table.track()),
            ],
            BoardPart::Cities => {
                Vec::from(Seat::BOTH.map(|seat| Some(city(narrator, table, seat))))
            }
            BoardPart::CityExtras => {
                Vec::from(Seat::BOTH.map(|seat| extras(narrator, table, seat)))
            }
            BoardPart::Pantheon => {
                let lines = narrator.pantheon_with(table, |divinity| divinity.name(locale));
                vec![titled(&t!(locale, "text-pantheon"), &lines)]
            }
            BoardPart::Senate => {
                let lines = narrator.senate_with(table, |decree| decree.name(locale));
                vec![titled(&t!(locale, "text-senate"), &lines)]
            }
            BoardPart::Choice => vec![Some(status.to_owned()), options(narrator, table)],
            BoardPart::Draft => vec![
                Some(heading()),
                Some(status.to_owned()),
                Some(offer(narrator, table)),
            ],
            BoardPart::Cards => vec![
                Some(heading()),
                Some(status.to_owned()),
                free_cards(narrator, table),
            ],
            BoardPart::Score => {
                let scores = Seat::BOTH.map(|seat| Some(score(narrator, table, seat)));
                [Some(status.to_owned())]
                    .into_iter()
                    .chain(scores)
                    .collect()
            }
        };
        Vec::from_iter(sentences.into_iter().flatten()).join(" ")
    }
}

/// The lines as one sentence after a title; nothing, if there are none.
fn titled(title: &str, lines: &[String]) -> Option<String> {
    let lines = Vec::from_iter(lines.iter().map(|line| line.trim_end_matches(':')));
    (!lines.is_empty()).then(|| format!("{title}. {}.", lines.join(". ")))
}

fn extras(narrator: &Narrator, table: &Table, seat: Seat) -> Option<String> {
    let mut lines = narrator.pantheon_holdings(table, seat);
    lines.extend(narrator.senate_holdings(table, seat));
    lines.push(narrator.card_counts(table.city(seat)));
    titled(narrator.name(seat), &lines)
}

fn tokens(&Narrator { locale, .. }: &Narrator, table: &Table) -> Option<String> {
    let tokens = table.tokens();
    (!tokens.is_empty()).then(|| t!(locale, "alt-tokens", tokens = locale.names(tokens)))
}

fn city(narrator: &Narrator, table: &Table, seat: Seat) -> String {
    let (locale, name) = (narrator.locale, narrator.name(seat));
    let standing = narrator.standing(table, seat);
    let city = t!(locale, "alt-city", name = name, standing = standing);
    let unbuilt = table.unbuilt_wonders(seat);
    if unbuilt.is_empty() {
        return city;
    }
    let wonders = t!(locale, "alt-unbuilt", wonders = locale.names(unbuilt));
    format!("{city} {wonders}")
}

fn options(&Narrator { locale, .. }: &Narrator, table: &Table) -> Option<String> {
    let tiles = options::of(table, &[])
        .into_iter()
        .flat_map(|(_, tiles)| tiles);
    let names = Vec::from_iter(tiles.filter_map(|tile| tile.name(locale)));
    (!names.is_empty()).then(|| t!(locale, "alt-options", options = locale.list(names)))
}

fn offer(&Narrator { locale, .. }: &Narrator, table: &Table) -> String {
    let wonders = letters(table.offer())
        .filter_map(|(letter, wonder)| Some(format!("{letter} {}", wonder?.name(locale))));
    t!(locale, "alt-offer", wonders = locale.commas(wonders))
}

fn free_cards(&Narrator { locale, .. }: &Narrator, table: &Table) -> Option<String> {
    let cards: Vec<String> = lettered_cards(table.structure())
        .map(|(letter, (_, card))| format!("{letter} {}", card.name(locale)))
        .collect();
    (!cards.is_empty()).then(|| t!(locale, "alt-free", cards = locale.commas(cards)))
}

fn score(narrator: &Narrator, table: &Table, seat: Seat) -> String {
    let (locale, name) = (narrator.locale, narrator.name(seat));
    let points = locale.commas(narrator.score_sheet(table, seat));
    t!(locale, "alt-score", name = name, points = points)
}

//! The kinds of picture that make up a board, and their alt texts.

use strum::IntoStaticStr;

use crate::i18n::{Named, Narrator, lettered_cards, letters, t};
use crate::rules::{Card, Phase, Seat, Table};

/// Its name in lower case is also the name of the picture's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum BoardPart {
    /// The progress tokens on offer and the conflict track.
    Overview,
    Cities,
    /// The options of a pending choice.
    Choice,
    /// The wonders on offer.
    Draft,
    /// The pyramid.
    Cards,
    Score,
}

impl BoardPart {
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
            ],
            BoardPart::Cities => {
                Vec::from(Seat::BOTH.map(|seat| Some(city(narrator, table, seat))))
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

/// The cards that the player on turn chooses among, if the pending choice is of a card.
pub fn cards_to_choose(table: &Table) -> Vec<Card> {
    let cards = match table.phase() {
        Phase::Destroy(colour) => table.city(table.seat().other()).cards() & colour.cards(),
        Phase::Revive => table.discards(),
        _ => return Vec::new(),
    };
    let mut cards = Vec::from_iter(cards);
    cards.sort_by_key(|card| card.colour() as u8);
    cards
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

fn options(narrator: &Narrator, table: &Table) -> Option<String> {
    if table.phase() == Phase::Token {
        return tokens(narrator, table);
    }
    let (locale, cards) = (narrator.locale, cards_to_choose(table));
    (!cards.is_empty()).then(|| t!(locale, "alt-options", cards = locale.names(cards)))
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

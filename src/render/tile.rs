//! One thing in a picture of several, such as an option of a choice.

use super::card::{self, CardLayout};
use super::engine::{Area, Pen, Text};
use super::name::Name;
use super::plaque::{self, Plaque};
use super::signs::{Backdrop, Sign};
use super::theme::{PAPER, TILE};
use super::{token, wonder};
use crate::i18n::{Locale, Named, t};
use crate::rules::{Card, Conspiracy, Decree, Divinity, Mythology, Token, Wonder};

#[derive(Clone)]
pub enum Tile {
    Card(Card),
    Wonder(Wonder),
    Token(Token),
    Divinity(Divinity),
    Conspiracy(Conspiracy),
    Decree(Decree),
    /// A deck of divinities, with the number of its cards.
    Deck(Mythology, usize),
    /// Something that only the deciding player may see.
    Unseen(Sign),
    Player(Name),
}

/// How much a tile shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Full,
    /// For when there are many.
    Brief,
}

impl Tile {
    /// How many of its kind stand in a row, and how high the row is if there is room.
    pub fn grid(&self, detail: Detail) -> (usize, i32) {
        match (self, detail) {
            (Tile::Card(_), Detail::Full) => (4, 128),
            (Tile::Card(_), Detail::Brief) => (4, 40),
            (Tile::Wonder(_), _) => (2, 74),
            (Tile::Token(_), Detail::Full) => (3, 192),
            (Tile::Token(_), Detail::Brief) => (3, 104),
            (Tile::Divinity(_) | Tile::Conspiracy(_) | Tile::Decree(_), Detail::Full) => {
                (2, plaque::SIZE.height)
            }
            (Tile::Divinity(_) | Tile::Conspiracy(_) | Tile::Decree(_), Detail::Brief) => (2, 48),
            (Tile::Deck(..), _) => (5, 140),
            (Tile::Unseen(_), _) => (3, 84),
            (Tile::Player(_), _) => (2, 54),
        }
    }

    /// The name of what it shows, if that is public and part of the game.
    pub fn name(&self, locale: Locale) -> Option<String> {
        Some(match *self {
            Tile::Card(card) => card.name(locale),
            Tile::Wonder(wonder) => wonder.name(locale),
            Tile::Token(token) => token.name(locale),
            Tile::Divinity(divinity) => divinity.name(locale),
            Tile::Conspiracy(conspiracy) => conspiracy.name(locale),
            Tile::Decree(decree) => decree.name(locale),
            Tile::Deck(mythology, _) => mythology.name(locale),
            Tile::Unseen(_) | Tile::Player(_) => return None,
        })
    }

    pub fn draw(&self, pen: &mut Pen, cell: Area, detail: Detail, locale: Locale) {
        let draw_plaque = match detail {
            Detail::Full => Plaque::draw,
            Detail::Brief => Plaque::draw_strip,
        };
        match *self {
            Tile::Card(card) if detail == Detail::Brief => {
                card::draw_strip(pen, card, cell, locale)
            }
            Tile::Card(card) => {
                CardLayout::new(cell.width, cell.height - 3).draw_pale(pen, card, locale)
            }
            Tile::Wonder(wonder) => wonder::draw_strip(pen, wonder, cell, locale),
            Tile::Token(token) => {
                pen.fill(cell, 10, TILE);
                match detail {
                    Detail::Full => token::draw_explained(pen, token, cell, locale),
                    Detail::Brief => token::draw_compact(pen, token, cell, locale),
                }
            }
            Tile::Divinity(it) => draw_plaque(Plaque::of_divinity(it, locale), pen, cell),
            Tile::Conspiracy(it) => draw_plaque(Plaque::of_conspiracy(it, locale), pen, cell),
            Tile::Decree(it) => draw_plaque(Plaque::of_decree(it, None, locale), pen, cell),
            Tile::Deck(mythology, cards) => draw_deck(pen, mythology, cards, cell, locale),
            Tile::Unseen(ref sign) => {
                pen.fill(cell, 10, TILE);
                sign.draw(pen, cell.centre(), 72, Backdrop::Dark);
            }
            Tile::Player(ref name) => {
                pen.fill(cell, 10, TILE);
                pen.write_centred(name.heading(36, PAPER, cell.width - 24), cell.centre());
            }
        }
    }
}

fn draw_deck(pen: &mut Pen, mythology: Mythology, cards: usize, cell: Area, locale: Locale) {
    let (middle, room) = (cell.centre().0, cell.width - 10);
    pen.fill(cell, 10, TILE);
    Sign::Mythology(mythology).draw(pen, (middle, 44), 72, Backdrop::Dark);
    pen.write_centred(
        Text::bold(mythology.name(locale), 26, PAPER).within(room),
        (middle, 97),
    );
    let cards = t!(locale, "picture-deck-size", n = cards);
    pen.write_centred(Text::regular(cards, 24, PAPER).within(room), (middle, 124));
}

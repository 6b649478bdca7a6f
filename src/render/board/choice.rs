//! The picture of the options while a choice is pending.

use super::layout::BoardLayout;
use super::part::cards_to_choose;
use crate::i18n::t;
use crate::render::card::{self, CardLayout};
use crate::render::engine::{Area, Drawing, Pen, Text};
use crate::render::size::{MAX_HEIGHT, WIDTH};
use crate::render::theme::{GOLD, INK, PANEL, PAPER, TILE};
use crate::render::token;
use crate::rules::{Card, Phase, Seat, Token};

const TITLE: Area = Area::sized(WIDTH, 48);
const GAP: i32 = 6;
/// Of more cards than this only the names are shown, which keeps the file small.
const MOST_FACES: usize = 12;
const LIBRARY_TOKENS: usize = 3;

#[derive(Clone, Copy)]
enum Offer {
    Token(Token),
    /// One of the Great Library's, which only its builder may see.
    UnseenToken,
    Face(Card),
    Name(Card),
    Starter(Seat),
}

pub fn lay_out(board: &BoardLayout) -> Drawing {
    let (title, offers) = title_and_offers(board);
    let (columns, height) = offers.first().map_or((1, 0), |offer| offer.grid());
    let rows = offers.len().div_ceil(columns) as i32;
    let pitch = (height + GAP).min((MAX_HEIGHT - TITLE.height - GAP) / rows.max(1));
    let cell = Area::sized((WIDTH - GAP) / columns as i32 - GAP, pitch - GAP / 2);

    let mut drawing =
        Drawing::new(WIDTH, TITLE.height + GAP + rows * pitch + 2).with_background(PANEL);
    let pen = &mut drawing.pen();
    pen.fill(TITLE, 0, GOLD);
    let title = Text::bold(title, 32, INK).within(WIDTH - 20);
    pen.write_centred(title, TITLE.centre());
    for (offers, row) in offers.chunks(columns).zip(0..) {
        let left = (WIDTH + GAP - offers.len() as i32 * (cell.width + GAP)) / 2;
        for (offer, column) in offers.iter().zip(0..) {
            let corner = (
                left + column * (cell.width + GAP),
                TITLE.height + GAP + row * pitch,
            );
            offer.draw(&mut pen.at(corner), board, cell);
        }
    }
    drawing
}

fn title_and_offers(&BoardLayout { table, locale, .. }: &BoardLayout) -> (String, Vec<Offer>) {
    let cards = cards_to_choose(table);
    let offer = if cards.len() > MOST_FACES {
        Offer::Name
    } else {
        Offer::Face
    };
    let cards = cards.into_iter().map(offer).collect();
    match table.phase() {
        Phase::Token => (
            t!(locale, "picture-choose-token"),
            table.tokens().iter().map(Offer::Token).collect(),
        ),
        Phase::Library => (
            t!(locale, "picture-choose-drawn"),
            vec![Offer::UnseenToken; LIBRARY_TOKENS],
        ),
        Phase::Destroy(colour) => (
            t!(locale, "picture-destroy", colour = <&str>::from(colour)),
            cards,
        ),
        Phase::Revive => (t!(locale, "picture-revive"), cards),
        Phase::Start => (
            t!(locale, "picture-choose-starter"),
            Seat::BOTH.map(Offer::Starter).into(),
        ),
        Phase::Draft | Phase::Turn | Phase::Over(_) | Phase::Expansion(_) => {
            (String::new(), Vec::new())
        }
    }
}

impl Offer {
    /// How many of its kind stand in a row, and how high the row is if there is room.
    fn grid(self) -> (usize, i32) {
        match self {
            Offer::Token(_) => (3, 192),
            Offer::UnseenToken => (3, 84),
            Offer::Face(_) => (4, 128),
            Offer::Name(_) => (4, 40),
            Offer::Starter(_) => (2, 54),
        }
    }

    fn draw(self, pen: &mut Pen, board: &BoardLayout, cell: Area) {
        match self {
            Offer::Token(token) => {
                pen.fill(cell, 10, TILE);
                token::draw_explained(pen, token, cell, board.locale);
            }
            Offer::UnseenToken => {
                pen.fill(cell, 10, TILE);
                pen.icon("token", cell.centre(), 72);
            }
            Offer::Face(card) => {
                CardLayout::new(cell.width, cell.height - 3).draw_pale(pen, card, board.locale);
            }
            Offer::Name(card) => card::draw_strip(pen, card, cell, board.locale),
            Offer::Starter(seat) => {
                pen.fill(cell, 10, TILE);
                let name = board.names[seat].heading(36, PAPER, cell.width - 24);
                pen.write_centred(name, cell.centre());
            }
        }
    }
}

//! The tray that opens under the cards while a choice is pending.

use super::{View, WIDTH};
use crate::i18n::t;
use crate::render::card::{self, Format};
use crate::render::engine::{Area, Pen, Text};
use crate::render::theme::{GOLD, INK, PANEL, PAPER, TILE};
use crate::render::token;
use crate::rules::{Card, Phase, Seat, Token};

const TITLE_HEIGHT: i32 = 54;
const MARGIN: i32 = 10;
const GAP: i32 = 10;
/// One row. Of more cards only the names are shown, which keeps the picture short and light.
const MOST_FACES: usize = 4;
const DRAWN_TOKENS: usize = 3;

pub struct Choice {
    title: String,
    options: Vec<Offer>,
}

#[derive(Clone, Copy)]
enum Offer {
    Token(Token),
    /// One of the Great Library's, which only its builder may see.
    UnseenToken,
    Face(Card),
    Strip(Card),
    Starter(Seat),
}

impl Choice {
    pub fn pending(view: &View) -> Option<Choice> {
        let View { table, locale, .. } = *view;
        let (title, options) = match table.phase() {
            _ if view.ending.is_some() => return None,
            Phase::Draft | Phase::Turn | Phase::Over(_) => return None,
            Phase::Token => (
                t!(locale, "picture-choose-token"),
                table.tokens().iter().map(Offer::Token).collect(),
            ),
            Phase::Library => (
                t!(locale, "picture-choose-drawn"),
                vec![Offer::UnseenToken; DRAWN_TOKENS],
            ),
            Phase::Destroy(colour) => (
                t!(locale, "picture-destroy", colour = <&str>::from(colour)),
                cards((table.city(table.seat().other()).cards() & colour.cards()).iter()),
            ),
            Phase::Revive => (t!(locale, "picture-revive"), cards(table.discards().iter())),
            Phase::Start => (
                t!(locale, "picture-choose-starter"),
                Seat::BOTH.map(Offer::Starter).into(),
            ),
        };
        Some(Choice { title, options })
    }

    pub fn height(&self) -> i32 {
        let rows = self.rows().count() as i32;
        MARGIN + TITLE_HEIGHT + rows * (self.cell().height + GAP) + GAP + 6
    }

    pub fn draw(&self, pen: &mut Pen, view: &View) {
        let tray = Area::new(
            MARGIN,
            MARGIN,
            WIDTH - 2 * MARGIN,
            self.height() - MARGIN - 2,
        );
        let bar = Area::new(tray.x, tray.y, tray.width, TITLE_HEIGHT);
        pen.fill(tray, 14, PANEL);
        pen.fill_top(bar, 14, GOLD);
        pen.frame(tray, 14, GOLD, 4);
        let title = Text::bold(&self.title, 38, INK).within(bar.width - 40);
        pen.write_centred(title, (WIDTH / 2, bar.centre().1 - 2));

        let cell = self.cell();
        for (offers, row) in self.rows().zip(0..) {
            let left = (WIDTH + GAP - offers.len() as i32 * (cell.width + GAP)) / 2;
            let top = bar.bottom() + GAP + row * (cell.height + GAP);
            for (offer, column) in offers.iter().zip(0..) {
                offer.draw(&mut pen.at((left + column * (cell.width + GAP), top)), view);
            }
        }
    }

    fn cell(&self) -> Area {
        self.options
            .first()
            .map_or(Area::sized(0, 0), |offer| offer.size())
    }

    fn rows(&self) -> impl Iterator<Item = &[Offer]> {
        let per_row = (WIDTH - 2 * MARGIN - GAP) / (self.cell().width + GAP);
        self.options.chunks(per_row as usize)
    }
}

fn cards(cards: impl Iterator<Item = Card>) -> Vec<Offer> {
    let mut cards: Vec<Card> = cards.collect();
    cards.sort_by_key(|card| card.colour() as u8);
    let offer = if cards.len() > MOST_FACES {
        Offer::Strip
    } else {
        Offer::Face
    };
    cards.into_iter().map(offer).collect()
}

impl Offer {
    fn size(self) -> Area {
        match self {
            Offer::Token(_) => Area::sized(222, 200),
            Offer::UnseenToken => Area::sized(222, 108),
            Offer::Face(_) => Area::sized(Format::WIDE.width, Format::WIDE.covered_height),
            Offer::Strip(_) => Area::sized(222, 32),
            Offer::Starter(_) => Area::sized(480, 68),
        }
    }

    fn draw(self, pen: &mut Pen, view: &View) {
        let cell = self.size();
        match self {
            Offer::Token(token) => {
                pen.fill(cell, 12, TILE);
                token::draw_explained(pen, token, cell, view.locale);
            }
            Offer::UnseenToken => {
                pen.fill(cell, 12, TILE);
                pen.icon("token", cell.centre(), 88);
            }
            Offer::Face(card) => Format::WIDE.draw_pale(pen, card, cell.height, view.locale),
            Offer::Strip(card) => card::draw_strip(pen, card, cell, view.locale),
            Offer::Starter(seat) => {
                pen.fill(cell, 12, TILE);
                let name = view.names[seat].stately(42, PAPER);
                pen.write_centred(name.within(cell.width - 24), cell.centre());
            }
        }
    }
}

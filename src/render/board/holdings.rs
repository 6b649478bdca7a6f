//! The middle of a city: production, cards by colour, chain symbols and progress tokens.

use strum::VariantArray;

use super::layout::BoardLayout;
use crate::i18n::{Named, t};
use crate::render::engine::{Area, Pen, Text};
use crate::render::signs::{self, Backdrop, Row, Sign};
use crate::render::theme::{self, FAINT, MUTED, PAPER, TILE};
use crate::render::token;
use crate::rules::{Card, City, Colour, Counted, Material, Phase, Resource, Seat, Table};

const WIDTH: i32 = 382;
const GAP: i32 = 3;
/// What one resource takes of the row of five.
const RESOURCE_PITCH: i32 = 77;
const COLOUR_PITCH: i32 = 55;
/// What a chain symbol and a token take of their row when it is not crowded.
const CHAIN_PITCH: i32 = 36;
const TOKEN_PITCH: i32 = 42;

/// The rows that either city has something for. Both get the same rows, to be easy to compare.
pub struct Holdings(Vec<Holding>);

#[derive(Clone, Copy, VariantArray)]
enum Holding {
    Production,
    EitherOr,
    Colours,
    ChainsAndTokens,
}

impl Holdings {
    pub fn of(table: &Table) -> Holdings {
        let is_needed = |row: &Holding| Seat::BOTH.iter().any(|&seat| row.applies_to(table, seat));
        Holdings(
            Holding::VARIANTS
                .iter()
                .copied()
                .filter(is_needed)
                .collect(),
        )
    }

    pub fn height(&self) -> i32 {
        self.0.iter().map(|row| row.height() + GAP).sum()
    }

    pub fn draw(&self, pen: &mut Pen, board: &BoardLayout, seat: Seat) {
        let (city, mut top) = (board.table.city(seat), 0);
        for row in &self.0 {
            let (pen, height) = (&mut pen.at((0, top)), row.height());
            match row {
                Holding::Production => draw_production(pen, board, city, height),
                Holding::EitherOr => draw_either_or(pen, city, height),
                Holding::Colours => draw_colours(pen, city, height),
                Holding::ChainsAndTokens => draw_chains_and_tokens(pen, board, city, height / 2),
            }
            top += height + GAP;
        }
    }
}

impl Holding {
    fn height(self) -> i32 {
        match self {
            Holding::Production => 68,
            Holding::EitherOr => 32,
            Holding::Colours => 34,
            Holding::ChainsAndTokens => 40,
        }
    }

    fn applies_to(self, table: &Table, seat: Seat) -> bool {
        let city = table.city(seat);
        match self {
            Holding::Production => table.phase() != Phase::Draft,
            Holding::EitherOr => (Material::VARIANTS.iter()).any(|&kind| city.either_or(kind) > 0),
            Holding::Colours => !city.cards().is_empty(),
            Holding::ChainsAndTokens => {
                !city.tokens().is_empty() || !useful_chains(table, city).is_empty()
            }
        }
    }
}

/// How much of each resource the city makes, and under that what one more costs to buy.
fn draw_production(pen: &mut Pen, board: &BoardLayout, city: &City, height: i32) {
    let buy = Text::regular(t!(board.locale, "picture-buy"), 20, MUTED).within(36);
    for (&resource, place) in Resource::VARIANTS.iter().zip(0..) {
        let pen = &mut pen.at((place * RESOURCE_PITCH, 0));
        pen.fill(Area::sized(RESOURCE_PITCH - GAP, height), 7, TILE);
        Sign::Resource(resource).draw(pen, (22, 20), 36, Backdrop::Dark);
        let units = city.production().get(resource);
        let colour = if units == 0 { FAINT } else { PAPER };
        pen.write_centred(Text::bold(units, 34, colour), (56, 20));
        pen.write_centred(buy.clone(), (22, 51));
        let price = city.trade_prices().get(resource);
        Sign::Coins(price.into()).draw(pen, (56, 52), 28, Backdrop::Dark);
    }
}

/// What makes one resource of several, as a bar under those resources.
fn draw_either_or(pen: &mut Pen, city: &City, height: i32) {
    let mut left = 0;
    for &material in Material::VARIANTS {
        let width = material.resources().len() as i32 * RESOURCE_PITCH;
        let (bar, producers) = (
            Area::new(left, 0, width - GAP, height),
            city.either_or(material),
        );
        left += width;
        if producers > 0 {
            pen.fill(bar, 7, TILE);
            let count = Text::bold(format!("+{producers}"), 28, PAPER);
            let choice = Row::fitted(signs::one_of(material), height - 2, bar.width);
            let (middle, y) = bar.centre();
            let start = middle - (count.width() + 8 + choice.width()) / 2;
            choice.draw(pen, (start + count.width() + 8, y), Backdrop::Dark);
            pen.write(count, (start, y));
        }
    }
}

fn draw_colours(pen: &mut Pen, city: &City, height: i32) {
    let counts = Colour::VARIANTS
        .iter()
        // The row has no room for senators, which are among a city's extras.
        .filter(|colour| !matches!(colour, Colour::White | Colour::Black))
        .map(|&colour| (colour, city.count(Counted::Cards(colour))))
        .filter(|&(_, count)| count > 0);
    for ((colour, count), place) in counts.zip(0..) {
        let (style, y) = (theme::card_style(colour), height / 2);
        let pen = &mut pen.at((place * COLOUR_PITCH, 0));
        pen.fill(Area::sized(COLOUR_PITCH - GAP, height), 6, style.band);
        pen.tinted(style.mark, (15, y), 23, style.ink);
        pen.write_centred(Text::bold(count, 28, style.ink).within(22), (39, y));
    }
}

/// Chain symbols from the left and tokens from the right. Both shrink as the row fills.
fn draw_chains_and_tokens(pen: &mut Pen, board: &BoardLayout, city: &City, y: i32) {
    let chains = useful_chains(board.table, city);
    let wanted = chains.len() as i32 * CHAIN_PITCH + city.tokens().len() as i32 * TOKEN_PITCH;
    let [chain_pitch, token_pitch] =
        [CHAIN_PITCH, TOKEN_PITCH].map(|pitch| pitch * WIDTH / wanted.max(WIDTH));
    for (card, place) in chains.into_iter().zip(0..) {
        let centre = (place * chain_pitch + chain_pitch / 2, y);
        Sign::Chain(card).draw(pen, centre, chain_pitch * 5 / 6, Backdrop::Dark);
    }

    const AFTER_NAME: i32 = 6;
    let names: Vec<Text> = (city.tokens().iter())
        .map(|token| Text::regular(token.name(board.locale), 22, PAPER))
        .collect();
    let names_width: i32 = names.iter().map(|name| name.width() + AFTER_NAME).sum();
    let mut right = WIDTH;
    for (token, name) in city.tokens().iter().zip(names) {
        if wanted + names_width <= WIDTH {
            right -= name.width() + AFTER_NAME;
            pen.write(name, (right + 2, y));
        }
        token::draw(pen, token, (right - token_pitch / 2, y), token_pitch - 2);
        right -= token_pitch;
    }
}

/// The city's cards whose chain symbol can still make another card free.
fn useful_chains(table: &Table, city: &City) -> Vec<Card> {
    let is_useful = |card: &Card| card.chains_to().is_some_and(|later| table.may_come(later));
    city.cards().iter().filter(is_useful).collect()
}

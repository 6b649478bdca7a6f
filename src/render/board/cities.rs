//! The picture of both cities side by side, the first seat's on the left.

use super::city_wonders;
use super::holdings::Holdings;
use super::layout::BoardLayout;
use crate::i18n::t;
use crate::render::engine::{Area, Drawing, Pen, Text};
use crate::render::signs::{Backdrop, Sign};
use crate::render::size::WIDTH;
use crate::render::theme::{
    BACKGROUND, GOLD, INK, PANEL, PAPER, SCIENCE, SCIENCE_INK, SOCKET, SOCKET_INK, TILE, WHITE,
};
use crate::rules::{City, Seat, Symbol};

const MARGIN: i32 = 3;
const CITY_WIDTH: i32 = WIDTH / 2 - 2 * MARGIN;
/// Between a city's edge and what is in it.
const PADDING: i32 = 6;
const BAR: Area = Area::sized(CITY_WIDTH, 44);
/// The row of coins, points and science symbols.
const STANDING: Area = Area::new(0, BAR.height, CITY_WIDTH, 62);
const SCIENCE_LEFT: i32 = 122;
const SCIENCE_DISC: i32 = 48;

pub fn lay_out(board: &BoardLayout) -> Drawing {
    let holdings = Holdings::of(board.table);
    let wonders_top = STANDING.bottom() + holdings.height();
    let panel = Area::sized(CITY_WIDTH, wonders_top + city_wonders::height(board) + 2);
    let mut drawing = Drawing::new(WIDTH, panel.height + 2 * MARGIN);
    let pen = &mut drawing.pen();
    for (seat, left) in Seat::BOTH.into_iter().zip([MARGIN, WIDTH / 2 + MARGIN]) {
        let pen = &mut pen.at((left, MARGIN));
        pen.fill(panel, 10, PANEL);
        draw_bar(pen, board, seat, panel);
        draw_standing(pen, board, seat);
        holdings.draw(&mut pen.at((PADDING, STANDING.bottom())), board, seat);
        city_wonders::draw(&mut pen.at((PADDING, wonders_top)), board, seat);
    }
    drawing
}

/// Only the player on turn, or the winner, has a bright bar and frame, with a symbol and words.
fn draw_bar(pen: &mut Pen, board: &BoardLayout, seat: Seat, panel: Area) {
    let (name, y) = (&board.names[seat], BAR.centre().1);
    let highlight = match &board.ending {
        Some(ending) => {
            (ending.winner == Some(seat)).then(|| ("crown", t!(board.locale, "picture-wins")))
        }
        None => (board.table.seat() == seat).then(|| ("arrow", board.turn_label())),
    };
    let Some((symbol, words)) = highlight else {
        pen.fill_top(BAR, 10, TILE);
        return pen.write(name.heading(34, PAPER, BAR.width - 24), (12, y));
    };
    pen.fill_top(BAR, 10, GOLD);
    pen.frame(panel, 10, GOLD, 4);
    pen.tinted(symbol, (20, y), 24, INK);
    let words = Text::bold(words, 27, INK);
    pen.write(
        name.heading(34, INK, BAR.width - words.width() - 56),
        (38, y),
    );
    pen.write_ending_at(words, (BAR.width - 8, y));
}

fn draw_standing(pen: &mut Pen, board: &BoardLayout, seat: Seat) {
    let (city, y) = (board.table.city(seat), STANDING.centre().1);
    Sign::Coins(city.coins()).draw(pen, (32, y), 52, Backdrop::Dark);
    let points = board.table.score(seat).total();
    Sign::Points(points).draw(pen, (90, y), 56, Backdrop::Dark);
    draw_science(pen, city, y);
}

/// A disc for each symbol, and a smaller socket for each that a scientific victory still needs.
fn draw_science(pen: &mut Pen, city: &City, y: i32) {
    let room = CITY_WIDTH - PADDING - SCIENCE_LEFT;
    let owned = city.symbols().len() as i32;
    let missing = Symbol::TO_WIN as i32 - owned;
    let disc_pitch = SCIENCE_DISC.min(room / owned.max(1));
    for (symbol, place) in city.symbols().iter().zip(0..) {
        let x = SCIENCE_LEFT + place * disc_pitch + disc_pitch / 2;
        Sign::Science(symbol).draw(pen, (x, y), SCIENCE_DISC, Backdrop::Dark);
        if city.pairs().contains(symbol) {
            let corner = (x + 8, y + 18);
            pen.rimmed_disc(corner, 12, SCIENCE_INK, SCIENCE);
            pen.write_centred(Text::bold(2, 20, WHITE), corner);
        }
    }
    let left = SCIENCE_LEFT + owned * disc_pitch;
    for socket in 0..missing {
        let pitch = (room - owned * disc_pitch) / missing;
        let (centre, radius) = (
            (left + socket * pitch + pitch / 2, y),
            (pitch / 2 - 1).max(13),
        );
        pen.rimmed_disc(centre, radius, BACKGROUND, SOCKET);
        if socket == missing - 1 {
            pen.write_centred(Text::bold(Symbol::TO_WIN, radius + 8, SOCKET_INK), centre);
        } else {
            pen.tinted("mark-green", (centre.0, y - 2), 14, SOCKET);
        }
    }
}

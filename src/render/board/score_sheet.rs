//! The picture of a game's end: who won, how, and the points by source.

use super::layout::BoardLayout;
use crate::i18n::t;
use crate::render::engine::{Area, Drawing, Pen, Text};
use crate::render::signs::{Backdrop, Sign};
use crate::render::size::{MAX_HEIGHT, WIDTH};
use crate::render::theme::{
    self, BACKGROUND, FAINT, GOLD, GUILD_BACK, INK, MUTED, PANEL, PAPER, Rgb, SAND, SOCKET_INK,
    TILE, WHITE,
};
use crate::rules::{Colour, Expansion, Seat};

const MIDDLE: i32 = WIDTH / 2;
const SHEET: Area = Area::new(6, 122, WIDTH - 12, MAX_HEIGHT - 128);
/// What the rows of all sources share: eight in the base game, and up to ten with the expansions.
const ROWS_HEIGHT: i32 = 384;
/// From the middle: where the numbers stand, where the bars start, and how long one can be.
const NUMBERS: i32 = 160;
const BARS: i32 = 192;
const LONGEST_BAR: i32 = 184;

pub fn lay_out(board: &BoardLayout) -> Drawing {
    let [sky, ..] = theme::scenery(board.table.structure().age());
    let mut drawing = Drawing::new(WIDTH, MAX_HEIGHT).with_background(sky);
    let pen = &mut drawing.pen();
    let winner = board.ending.as_ref().and_then(|ending| ending.winner);
    draw_headline(pen, board, winner);
    pen.fill(SHEET, 12, BACKGROUND);
    draw_sources(pen, board);
    draw_totals(pen, board, winner);
    drawing
}

fn draw_headline(pen: &mut Pen, board: &BoardLayout, winner: Option<Seat>) {
    const ROOM: i32 = WIDTH - 32;
    const Y: i32 = 38;
    match winner {
        Some(seat) => {
            let name = board.names[seat].heading(52, GOLD, ROOM - 60);
            let left = MIDDLE - (name.width() + 60) / 2;
            pen.tinted("crown", (left + 22, Y - 2), 44, GOLD);
            pen.write(name, (left + 60, Y));
        }
        None => {
            let title = Text::serif(t!(board.locale, "picture-game-over"), 52, GOLD);
            pen.write_centred(title.within(ROOM), (MIDDLE, Y));
        }
    }
    if let Some(ending) = &board.ending {
        let caption = Text::bold(&ending.caption, 36, PAPER).no_taller_than(46);
        pen.write_centred(caption.within(ROOM), (MIDDLE, 95));
    }
}

fn draw_sources(pen: &mut Pen, board: &BoardLayout) {
    let [first, second] = Seat::BOTH.map(|seat| board.table.score(seat));
    let all = first.sources().chain(second.sources());
    let most = all.map(|(_, points)| points).fold(20, u16::max);
    let mut rows = Vec::from_iter(first.sources().zip(second.sources()));
    if board.table.rules().has(Expansion::Pantheon) {
        // Grand temples take the place of the guilds.
        rows.retain(|&((source, _), _)| source != "guilds");
    }
    let height = ROWS_HEIGHT / rows.len() as i32;
    for (((source, left), (_, right)), row) in rows.into_iter().zip(0..) {
        let y = SHEET.y + 8 + height * row + height / 2;
        if row % 2 == 0 {
            let stripe = Area::around((MIDDLE, y), SHEET.width - 16, height);
            pen.fill(stripe, 8, PANEL);
        }
        let (sign, colour) = sign_and_colour(source);
        sign.draw(pen, (MIDDLE - 104, y), (height - 4).min(40), Backdrop::Dark);
        let label = Text::regular(t!(board.locale, format!("source-{source}")), 30, PAPER);
        pen.write(label.within(208), (MIDDLE - 76, y));
        for (points, side) in [(left, -1), (right, 1)] {
            let ink = if points == 0 { FAINT } else { WHITE };
            pen.write_centred(
                Text::bold(points, (height - 2).min(38), ink),
                (MIDDLE + side * NUMBERS, y),
            );
            let length = LONGEST_BAR * i32::from(points) / i32::from(most);
            if length > 0 {
                let bar = Area::around((MIDDLE + side * (BARS + length / 2), y), length, 26);
                pen.fill(bar, (length / 2).min(6), colour);
            }
        }
    }
}

fn draw_totals(pen: &mut Pen, board: &BoardLayout, winner: Option<Seat>) {
    let y = SHEET.bottom() - 40;
    let label = Text::bold(t!(board.locale, "source-total"), 34, MUTED);
    pen.write_centred(label.within(140), (MIDDLE, y));
    for (seat, side) in Seat::BOTH.into_iter().zip([-1, 1]) {
        let (plate, ink) = if winner == Some(seat) {
            (GOLD, INK)
        } else {
            (TILE, PAPER)
        };
        pen.fill(Area::around((MIDDLE + side * 248, y), 276, 62), 10, plate);
        let total = Text::bold(board.table.score(seat).total(), 50, ink);
        pen.write_centred(total, (MIDDLE + side * (NUMBERS - 6), y));
        let name = board.names[seat].heading(34, ink, 180);
        pen.write_centred(name, (MIDDLE + side * 290, y));
    }
}

/// The sign of a source of points, and the colour of its bars.
fn sign_and_colour(source: &str) -> (Sign, Rgb) {
    let cards = |colour| (Sign::Card(colour), theme::card_style(colour).band);
    match source {
        "blue" => cards(Colour::Blue),
        "green" => cards(Colour::Green),
        "yellow" => cards(Colour::Yellow),
        "guilds" => cards(Colour::Purple),
        "wonders" => (Sign::Icon("wonder"), SAND),
        "tokens" => (Sign::Icon("token"), SOCKET_INK),
        "divinities" => (Sign::Icon("divinity"), GUILD_BACK),
        "temples" => cards(Colour::Temple),
        "senate" => (Sign::Icon("cube"), PAPER),
        "coins" => (Sign::Treasury, GOLD),
        _ => (Sign::Icon("shield"), theme::card_style(Colour::Red).band),
    }
}

//! The end of a game: who won, how, and the points by source.

use super::view::Ending;
use super::{View, WIDTH};
use crate::i18n::t;
use crate::render::engine::{Area, Pen, Text};
use crate::render::signs::{Ground, Sign};
use crate::render::theme::{
    self, FAINT, GOLD, GROUND, INK, MUTED, PANEL, PAPER, Rgb, SAND, SOCKET_INK, TILE, WHITE,
};
use crate::rules::{Colour, Seat};

const MIDDLE: i32 = WIDTH / 2;
const HEADLINE: Area = Area::new(310, 104, 580, 140);
const SHEET: Area = Area::new(90, 252, 1020, 470);
const ROW_HEIGHT: i32 = 48;
/// From the middle: where the numbers stand, where the bars start, and how long one can be.
const NUMBERS: i32 = 180;
const BARS: i32 = 222;
const LONGEST_BAR: i32 = 270;

pub fn draw(pen: &mut Pen, view: &View, ending: &Ending) {
    draw_headline(pen, view, ending);
    pen.fill(SHEET, 16, GROUND);
    let [first, second] = Seat::BOTH.map(|seat| view.table.score(seat));
    let points = first
        .sources()
        .chain(second.sources())
        .map(|(_, points)| points);
    let most = points.fold(20, u16::max);
    for (((source, left), (_, right)), row) in first.sources().zip(second.sources()).zip(0..) {
        let y = SHEET.y + 8 + ROW_HEIGHT * row + ROW_HEIGHT / 2;
        if row % 2 == 0 {
            pen.fill(
                Area::around((MIDDLE, y), SHEET.width - 16, ROW_HEIGHT),
                8,
                PANEL,
            );
        }
        let (sign, colour) = emblem(source);
        sign.draw(pen, (MIDDLE - 112, y), 38, Ground::Dark);
        let label = Text::regular(t!(view.locale, format!("source-{source}")), 29, PAPER);
        pen.write(label.within(220), (MIDDLE - 82, y));
        for (points, side) in [(left, -1), (right, 1)] {
            let ink = if points == 0 { FAINT } else { WHITE };
            pen.write_centred(Text::bold(points, 38, ink), (MIDDLE + side * NUMBERS, y));
            let length = LONGEST_BAR * i32::from(points) / i32::from(most);
            if length > 0 {
                let centre = (MIDDLE + side * (BARS + length / 2), y);
                pen.fill(
                    Area::around(centre, length, 26),
                    (length / 2).min(6),
                    colour,
                );
            }
        }
    }
    draw_totals(pen, view, ending, [first.total(), second.total()]);
}

fn draw_headline(pen: &mut Pen, view: &View, ending: &Ending) {
    let (room, y) = (HEADLINE.width - 24, HEADLINE.y + 38);
    pen.fill(HEADLINE, 16, GROUND);
    match ending.winner {
        Some(seat) => {
            let name = view.names[seat].stately(56, GOLD).within(room - 64);
            let left = MIDDLE - (name.width() + 64) / 2;
            pen.tinted("crown", (left + 24, y - 2), 48, GOLD);
            pen.write(name, (left + 64, y));
        }
        None => {
            let title = Text::serif(t!(view.locale, "picture-game-over"), 56, GOLD);
            pen.write_centred(title.within(room), (MIDDLE, y));
        }
    }
    let caption = Text::bold(&ending.caption, 36, PAPER);
    let below = Area::new(HEADLINE.x + 12, HEADLINE.y + 76, room, 60);
    if caption.width() <= room * 5 / 4 {
        pen.write_centred(caption.within(room), below.centre());
    } else {
        pen.centred_paragraph(&Text::bold(&ending.caption, 26, PAPER), below);
    }
}

fn draw_totals(pen: &mut Pen, view: &View, ending: &Ending, totals: [u16; 2]) {
    let y = SHEET.bottom() - 40;
    let label = Text::bold(t!(view.locale, "source-total"), 34, MUTED);
    pen.write_centred(label.within(220), (MIDDLE, y));
    for (seat, side) in Seat::BOTH.into_iter().zip([-1, 1]) {
        let (ground, ink) = if ending.winner == Some(seat) {
            (GOLD, INK)
        } else {
            (TILE, PAPER)
        };
        pen.fill(Area::around((MIDDLE + side * 314, y), 376, 64), 12, ground);
        pen.write_centred(
            Text::bold(totals[seat], 54, ink),
            (MIDDLE + side * NUMBERS, y),
        );
        let name = view.names[seat].stately(36, ink).within(256);
        pen.write_centred(name, (MIDDLE + side * 362, y));
    }
}

/// The sign of a source of points, and the colour of its bars.
fn emblem(source: &str) -> (Sign, Rgb) {
    let cards = |colour| (Sign::Card(colour), theme::livery(colour).band);
    match source {
        "blue" => cards(Colour::Blue),
        "green" => cards(Colour::Green),
        "yellow" => cards(Colour::Yellow),
        "guilds" => cards(Colour::Purple),
        "wonders" => (Sign::Icon("wonder"), SAND),
        "tokens" => (Sign::Icon("token"), SOCKET_INK),
        "coins" => (Sign::Treasury, GOLD),
        _ => (Sign::Icon("shield"), theme::livery(Colour::Red).band),
    }
}

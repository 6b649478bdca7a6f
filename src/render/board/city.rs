//! A player's panel: the name, and the coins, points and science that must read at a glance.

use super::{View, city_wonders, holdings};
use crate::i18n::t;
use crate::render::engine::{Area, Pen, Text};
use crate::render::signs::{Ground, Sign};
use crate::render::theme::{
    GOLD, GROUND, INK, PANEL, PAPER, SCIENCE, SCIENCE_INK, SOCKET, SOCKET_INK, TILE, WHITE,
};
use crate::rules::{City, Phase, Seat, Symbol};

pub const SIZE: Area = Area::sized(584, 414);
const BAR: Area = Area::sized(SIZE.width, 56);
const STANDING_Y: i32 = 101;

pub fn draw(pen: &mut Pen, view: &View, seat: Seat) {
    let city = view.table.city(seat);
    pen.fill(SIZE, 14, PANEL);
    draw_bar(pen, view, seat);
    Sign::Coins(city.coins()).draw(pen, (50, STANDING_Y), 76, Ground::Dark);
    let points = view.table.score(seat).total();
    Sign::Points(points).draw(pen, (144, STANDING_Y + 1), 80, Ground::Dark);
    draw_science(pen, city);
    if view.table.phase() == Phase::Draft {
        city_wonders::draw_drafted(&mut pen.at((10, 150)), view, seat);
    } else {
        holdings::draw_production(&mut pen.at((10, 148)), city);
        holdings::draw_collection(&mut pen.at((10, 214)), view, city);
        city_wonders::draw(&mut pen.at((10, 240)), view, seat);
    }
}

/// Only the player on turn, or the winner, has a bright bar, with an emblem and words.
fn draw_bar(pen: &mut Pen, view: &View, seat: Seat) {
    let y = BAR.centre().1;
    let Some((emblem, words)) = distinction(view, seat) else {
        pen.fill_top(BAR, 14, TILE);
        let name = view.names[seat].stately(42, PAPER);
        return pen.write(name.within(BAR.width - 32), (16, y));
    };
    pen.fill_top(BAR, 14, GOLD);
    pen.frame(SIZE, 14, GOLD, 4);
    pen.tinted(emblem, (30, y), 32, INK);
    let words = Text::bold(words, 32, INK).within(200);
    let room = BAR.width - 54 - words.width() - 32;
    pen.write(view.names[seat].stately(42, INK).within(room), (54, y));
    pen.write_ending_at(words, (BAR.width - 16, y));
}

fn distinction(view: &View, seat: Seat) -> Option<(&'static str, String)> {
    let locale = view.locale;
    if let Some(ending) = &view.ending {
        return (ending.winner == Some(seat)).then(|| ("crown", t!(locale, "picture-wins")));
    }
    let words = match view.table.phase() {
        Phase::Draft => t!(locale, "picture-to-pick"),
        Phase::Turn => t!(locale, "picture-to-move"),
        _ => t!(locale, "picture-to-choose"),
    };
    (view.table.seat() == seat).then_some(("arrow", words))
}

fn draw_science(pen: &mut Pen, city: &City) {
    let mut symbols = city.symbols().iter();
    for (socket, x) in (1..=Symbol::TO_WIN).zip((230..).step_by(62)) {
        let centre = (x, STANDING_Y);
        let Some(symbol) = symbols.next() else {
            pen.rimmed_disc(centre, 28, GROUND, SOCKET);
            if socket == Symbol::TO_WIN {
                pen.write_centred(Text::bold(socket, 32, SOCKET_INK), centre);
            } else {
                pen.tinted("mark-green", (x, STANDING_Y - 2), 18, SOCKET);
            }
            continue;
        };
        Sign::Science(symbol).draw(pen, centre, 58, Ground::Dark);
        if city.pairs().contains(symbol) {
            let corner = (x + 19, STANDING_Y + 22);
            pen.rimmed_disc(corner, 13, SCIENCE_INK, SCIENCE);
            pen.write_centred(Text::bold(2, 18, WHITE), corner);
        }
    }
}

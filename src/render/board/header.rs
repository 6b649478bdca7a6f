//! The bar above the cards or the wonders on offer: the age, and whose turn it is.

use super::layout::BoardLayout;
use crate::i18n::t;
use crate::render::engine::{Area, Pen, Text};
use crate::render::signs::{Backdrop, Row, Sign};
use crate::render::size::WIDTH;
use crate::render::theme::{BACKGROUND, GOLD, INK, MUTED};
use crate::rules::Wonder;

pub const HEIGHT: i32 = 46;
const Y: i32 = HEIGHT / 2;

pub fn draw_for_draft(pen: &mut Pen, board: &BoardLayout) {
    let BoardLayout { table, locale, .. } = *board;
    let round = 1 + table.drafted_wonders().len() / table.offer().len();
    let subtitle = t!(locale, "picture-draft-round", round = round);
    draw(pen, board, t!(locale, "picture-draft"), subtitle);
}

pub fn draw_for_age(pen: &mut Pen, board: &BoardLayout) {
    let BoardLayout { table, locale, .. } = *board;
    let title = t!(locale, "age", age = table.structure().age().to_string());
    let built = table.built_wonders().len();
    let subtitle = t!(
        locale,
        "picture-wonders-built",
        built = built,
        limit = Wonder::LIMIT
    );
    draw(pen, board, title, subtitle);
}

fn draw(pen: &mut Pen, board: &BoardLayout, title: String, subtitle: String) {
    pen.fill(Area::sized(WIDTH, HEIGHT), 0, BACKGROUND);
    let (title, subtitle) = (
        Text::serif(title, 34, GOLD),
        Text::regular(subtitle, 22, MUTED),
    );
    let subtitle_left = title.width() + 22;
    let free_from = subtitle_left + subtitle.width() + 12;
    pen.write(title, (10, Y - 2));
    pen.write(subtitle, (subtitle_left, Y + 1));
    draw_turn(pen, board, free_from);
}

/// The prices on the cards are this player's, so their coins are repeated here.
fn draw_turn(pen: &mut Pen, board: &BoardLayout, free_from: i32) {
    /// What the arrow and the spaces take.
    const SPACING: i32 = 58;
    let seat = board.table.seat();
    let mut coins = vec![Sign::Coins(board.table.city(seat).coins())];
    let on_astarte = board
        .table
        .pantheon()
        .map(|it| it.holdings[seat].protected_coins);
    coins.extend(
        on_astarte
            .filter(|&coins| coins > 0)
            .map(Sign::ProtectedCoins),
    );
    let coins = Row::fitted(coins, 44, WIDTH);
    let right = WIDTH - coins.width() - 10;
    let words = Text::bold(board.turn_label(), 27, INK);
    let room = right - free_from - words.width() - SPACING;
    let name = board.names[seat].heading(30, INK, room);
    let width = name.width() + words.width() + SPACING;
    let plate = Area::new(right - width, 3, width, HEIGHT - 6);
    pen.fill(plate, 8, GOLD);
    pen.tinted("arrow", (plate.x + 19, Y), 22, INK);
    pen.write(name, (plate.x + 36, Y));
    pen.write_ending_at(words, (right - 10, Y));
    coins.draw(pen, (right + 5, Y), Backdrop::Dark);
}

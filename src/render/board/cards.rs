//! The picture of the age's cards, under the age's sky.

use super::layout::BoardLayout;
use super::pyramid::Pyramid;
use super::{header, last_move};
use crate::render::engine::{Area, Drawing, Pen};
use crate::render::size::{MAX_HEIGHT, WIDTH};
use crate::render::theme;
use crate::rules::Age;

/// The scenery keeps its proportions, and stands on the picture's lower edge.
const SCENERY_HEIGHT: i32 = 423;
const BOTTOM_MARGIN: i32 = 4;
/// Cards of this height are easy to read, so beyond it room for the last move comes first.
const COMFORTABLE_HEIGHT: i32 = 143;

/// As cards are taken the rest grow, and the picture ends where there is nothing more to show.
pub fn lay_out(board: &BoardLayout) -> Drawing {
    let structure = board.table.structure();
    let (pyramid, notes) = Pyramid::largest_first(structure, header::HEIGHT)
        .map(|pyramid| {
            let notes = last_move::find_room(board, &pyramid, header::HEIGHT);
            (pyramid, notes)
        })
        .find(|(pyramid, notes)| !notes.is_empty() || pyramid.card_height() <= COMFORTABLE_HEIGHT)
        .expect("a whole pyramid of the smallest cards fits");
    let bottoms = notes.iter().map(|note| note.bottom());
    let height = (bottoms.fold(pyramid.bottom(), i32::max) + BOTTOM_MARGIN).min(MAX_HEIGHT);

    let [sky, ..] = theme::scenery(structure.age());
    let mut drawing = Drawing::new(WIDTH, height).with_background(sky);
    let pen = &mut drawing.pen();
    draw_scenery(pen, structure.age(), height);
    header::draw_for_age(pen, board);
    pyramid.draw(pen, board);
    last_move::draw(pen, board, &notes);
    pyramid.draw_marks(pen, board);
    drawing
}

fn draw_scenery(pen: &mut Pen, age: Age, bottom: i32) {
    let [sky, outer, inner, sun, land] = theme::scenery(age);
    let area = Area::new(0, bottom - SCENERY_HEIGHT, WIDTH, SCENERY_HEIGHT);
    pen.symbol("halo-outer", area, outer);
    pen.symbol("halo-inner", area, inner);
    pen.symbol("stars", area, sky);
    pen.symbol("sun", area, sun);
    pen.symbol("skyline", area, land);
}

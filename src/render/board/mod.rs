//! The public pictures of a game.
//!
//! Discord shrinks a picture that is taller than 4:3, so the board is several landscape pictures of
//! one width. Each [`BoardPart`] is laid out by a module of its own, and knows nothing of the others.

mod cards;
mod choice;
mod cities;
mod city_extras;
mod city_wonders;
mod draft;
mod header;
mod holdings;
mod last_move;
mod layout;
mod marks;
mod note;
mod options;
mod overview;
mod pantheon;
mod part;
mod pyramid;
mod scene;
mod score_sheet;
mod senate;
mod title;
mod track;

use std::cmp::Reverse;

use self::layout::BoardLayout;
pub use self::marks::{Mark, MarkKind};
use self::overview::Overview;
pub use self::part::BoardPart;
pub use self::scene::{EarlyEnd, Scene};
use super::engine::Drawing;
use crate::rules::Phase;

/// For all the pictures of a board. The few boards that exceed it are compressed harder.
const MAX_BYTES: usize = 130 * 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardPicture {
    pub part: BoardPart,
    pub png: Vec<u8>,
}

/// The pictures of a message, from top to bottom. The cards come last, nearest the buttons.
pub fn board_pictures(scene: &Scene) -> anyhow::Result<Vec<BoardPicture>> {
    marked_pictures(scene, &[])
}

/// The same pictures, with some moves pointed out.
pub fn marked_pictures(scene: &Scene, marks: &[Mark]) -> anyhow::Result<Vec<BoardPicture>> {
    let board = &BoardLayout::marked(scene, marks);
    let pictures = parts(board).into_iter().map(|part| draw(board, part));
    let mut pictures = pictures.collect::<anyhow::Result<Vec<_>>>()?;

    let mut bytes: usize = pictures.iter().map(|picture| picture.png.len()).sum();
    let mut largest_first = Vec::from_iter(&mut pictures);
    largest_first.sort_by_key(|picture| Reverse(picture.png.len()));
    for picture in largest_first {
        if bytes <= MAX_BYTES {
            break;
        }
        let smaller = lay_out_part(board, picture.part).small_png()?;
        bytes = bytes - picture.png.len() + smaller.len();
        picture.png = smaller;
    }
    Ok(pictures)
}

/// Only the picture of what the player on turn chooses from.
pub fn decision_picture(scene: &Scene) -> anyhow::Result<BoardPicture> {
    let board = &BoardLayout::of(scene);
    draw(board, main_part(board))
}

fn draw(board: &BoardLayout, part: BoardPart) -> anyhow::Result<BoardPicture> {
    let png = match part {
        BoardPart::Overview => Overview::of(board).cached_png()?,
        _ => lay_out_part(board, part).png()?,
    };
    Ok(BoardPicture { part, png })
}

/// The same pictures in one PNG.
pub fn board(scene: &Scene) -> anyhow::Result<Vec<u8>> {
    Drawing::stacked_png(&lay_out(scene))
}

/// The same pictures as SVG documents, which the benchmark and the tests have resvg draw.
pub fn board_svgs(scene: &Scene) -> anyhow::Result<Vec<String>> {
    lay_out(scene).iter().map(Drawing::svg).collect()
}

pub(super) fn lay_out(scene: &Scene) -> Vec<Drawing> {
    lay_out_marked(scene, &[])
}

pub(super) fn lay_out_marked(scene: &Scene, marks: &[Mark]) -> Vec<Drawing> {
    let board = &BoardLayout::marked(scene, marks);
    let parts = parts(board).into_iter();
    parts.map(|part| lay_out_part(board, part)).collect()
}

#[cfg(test)]
pub(super) fn lay_out_picture(scene: &Scene, part: BoardPart) -> Drawing {
    lay_out_part(&BoardLayout::of(scene), part)
}

fn parts(board: &BoardLayout) -> Vec<BoardPart> {
    let (table, is_open) = (board.table, board.ending.is_none());
    let parts = [
        (BoardPart::Overview, true),
        (BoardPart::Cities, true),
        (BoardPart::CityExtras, city_extras::is_needed(board)),
        (BoardPart::Pantheon, is_open && pantheon::is_needed(table)),
        (BoardPart::Senate, table.senate().is_some()),
        (
            BoardPart::Choice,
            is_open && options::has_own_picture(table.phase()),
        ),
        // With Pantheon or Agora, age I is laid out before the draft.
        (
            BoardPart::Cards,
            is_open && (table.phase() != Phase::Draft || !table.structure().occupied().is_empty()),
        ),
        (
            BoardPart::Draft,
            is_open && table.offer().iter().any(Option::is_some),
        ),
        (BoardPart::Score, !is_open),
    ];
    let shown = parts.into_iter().filter(|&(_, is_shown)| is_shown);
    shown.map(|(part, _)| part).collect()
}

fn main_part(board: &BoardLayout) -> BoardPart {
    match board.table.phase() {
        _ if board.ending.is_some() => BoardPart::Score,
        Phase::Draft => BoardPart::Draft,
        Phase::Turn => BoardPart::Cards,
        phase => BoardPart::chosen_in(phase).unwrap_or(BoardPart::Choice),
    }
}

fn lay_out_part(board: &BoardLayout, part: BoardPart) -> Drawing {
    match part {
        BoardPart::Overview => Overview::of(board).lay_out(),
        BoardPart::Cities => cities::lay_out(board),
        BoardPart::CityExtras => city_extras::lay_out(board),
        BoardPart::Pantheon => pantheon::lay_out(board),
        BoardPart::Senate => senate::lay_out(board),
        BoardPart::Choice => choice::lay_out(board),
        BoardPart::Draft => draft::lay_out(board),
        BoardPart::Cards => cards::lay_out(board),
        BoardPart::Score => score_sheet::lay_out(board),
    }
}

//! The public pictures of a game.
//!
//! Discord shrinks a picture that is taller than 4:3, so the board is several landscape pictures of
//! one width. Each [`BoardPart`] is laid out by a module of its own, and knows nothing of the others.

mod cards;
mod choice;
mod cities;
mod city_wonders;
mod draft;
mod header;
mod holdings;
mod last_move;
mod layout;
mod overview;
mod part;
mod pyramid;
mod scene;
mod score_sheet;
mod track;

use self::layout::BoardLayout;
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
    let board = &BoardLayout::of(scene);
    let picture = |part| {
        let png = match part {
            BoardPart::Overview => Overview::of(board).cached_png()?,
            _ => lay_out_part(board, part).png()?,
        };
        Ok(BoardPicture { part, png })
    };
    let pictures = parts(board).into_iter().map(picture);
    let mut pictures = pictures.collect::<anyhow::Result<Vec<_>>>()?;
    if pictures
        .iter()
        .map(|picture| picture.png.len())
        .sum::<usize>()
        > MAX_BYTES
    {
        for picture in &mut pictures {
            picture.png = lay_out_part(board, picture.part).small_png()?;
        }
    }
    Ok(pictures)
}

/// Only the picture of what the player on turn chooses from.
pub fn decision_picture(scene: &Scene) -> anyhow::Result<BoardPicture> {
    let board = &BoardLayout::of(scene);
    let part = main_part(board);
    let png = lay_out_part(board, part).png()?;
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
    let board = &BoardLayout::of(scene);
    let parts = parts(board).into_iter();
    parts.map(|part| lay_out_part(board, part)).collect()
}

fn parts(board: &BoardLayout) -> Vec<BoardPart> {
    let main = main_part(board);
    let mut parts = vec![BoardPart::Overview, BoardPart::Cities, main];
    if main == BoardPart::Choice {
        parts.push(BoardPart::Cards);
    }
    parts
}

fn main_part(board: &BoardLayout) -> BoardPart {
    match board.table.phase() {
        _ if board.ending.is_some() => BoardPart::Score,
        Phase::Draft => BoardPart::Draft,
        Phase::Turn => BoardPart::Cards,
        _ => BoardPart::Choice,
    }
}

fn lay_out_part(board: &BoardLayout, part: BoardPart) -> Drawing {
    match part {
        BoardPart::Overview => Overview::of(board).lay_out(),
        BoardPart::Cities => cities::lay_out(board),
        BoardPart::Choice => choice::lay_out(board),
        BoardPart::Draft => draft::lay_out(board),
        BoardPart::Cards => cards::lay_out(board),
        BoardPart::Score => score_sheet::lay_out(board),
    }
}

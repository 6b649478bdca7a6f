//! The picture of the options while a choice is pending.

use super::layout::BoardLayout;
use super::marks::Target;
use super::track::TrackLayout;
use super::{options, title};
use crate::render::engine::{Area, Drawing};
use crate::render::sheet::{self, Group, TITLE};
use crate::render::size::WIDTH;
use crate::render::tile::Tile;
use crate::rules::{Phase, Seat};

pub fn lay_out(board: &BoardLayout) -> Drawing {
    let phase = board.table.phase();
    let title = title::of(phase, board.locale);
    if options::is_on_the_track(phase) {
        return lay_out_track(board, &title);
    }
    let groups = if phase == Phase::Start {
        let tiles = board.names.clone().map(Tile::Player).into();
        vec![Group { owner: None, tiles }]
    } else {
        let options = options::of(board.table, board.recent).into_iter();
        let group = |(owner, tiles): options::Options| Group {
            owner: owner.map(|seat| board.names[seat].clone()),
            tiles,
        };
        options.map(group).collect()
    };
    sheet::lay_out_with(Some(&title), &groups, board.locale, |pen, tile, area| {
        board.draw_marks(pen, Target::of_tile(tile).as_slice(), area);
    })
}

/// The track, with each player's name under their half.
fn lay_out_track(board: &BoardLayout, title: &str) -> Drawing {
    const NAMES: i32 = 44;
    let track = TrackLayout::of(board.table);
    let names_top = TITLE.height + track.height();
    let mut drawing = Drawing::new(WIDTH, names_top + NAMES);
    let pen = &mut drawing.pen();
    sheet::draw_title(pen, title);
    track.draw(&mut pen.at((0, TITLE.height)));
    for (seat, left) in Seat::BOTH.into_iter().zip([4, WIDTH / 2 + 22]) {
        board.draw_name_plate(
            pen,
            seat,
            Area::new(left, names_top, WIDTH / 2 - 26, NAMES - 4),
            0,
        );
    }
    drawing
}

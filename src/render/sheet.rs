//! Tiles in rows, under a title, in one landscape picture.

use super::engine::{Area, Drawing, Pen, Text};
use super::name::Name;
use super::size::{MAX_HEIGHT, WIDTH};
use super::theme::{GOLD, INK, PANEL, PAPER};
use super::tile::{Detail, Tile};
use crate::i18n::Locale;

pub const TITLE: Area = Area::sized(WIDTH, 48);
const GAP: i32 = 6;
const OWNER_HEIGHT: i32 = 34;
/// Of more tiles than this only the brief form is shown, which keeps the file small.
const MOST_IN_FULL: usize = 12;

/// Tiles of one kind, which begin a new row.
pub struct Group {
    /// Whose they are, where that needs saying.
    pub owner: Option<Name>,
    pub tiles: Vec<Tile>,
}

impl Group {
    fn grid(&self, detail: Detail) -> (usize, i32) {
        self.tiles.first().map_or((1, 0), |tile| tile.grid(detail))
    }

    fn rows_height(&self, detail: Detail) -> i32 {
        let (columns, height) = self.grid(detail);
        self.tiles.len().div_ceil(columns) as i32 * (height + GAP)
    }
}

pub fn draw_title(pen: &mut Pen, title: &str) {
    pen.fill(TITLE, 0, GOLD);
    pen.write_centred(
        Text::bold(title, 32, INK).within(WIDTH - 20),
        TITLE.centre(),
    );
}

pub fn lay_out(title: Option<&str>, groups: &[Group], locale: Locale) -> Drawing {
    lay_out_with(title, groups, locale, |_, _, _| {})
}

/// If the tiles do not fit in full they are shown briefly, and if need be their rows are made lower.
/// `decorate` draws over each tile, once all are in place.
pub fn lay_out_with(
    title: Option<&str>,
    groups: &[Group],
    locale: Locale,
    decorate: impl Fn(&mut Pen, &Tile, Area),
) -> Drawing {
    let mut top = title.map_or(0, |_| TITLE.height) + GAP;
    let owners = groups.iter().filter(|group| group.owner.is_some()).count() as i32;
    let around_rows = top + owners * OWNER_HEIGHT + 2;
    let room = MAX_HEIGHT - around_rows;
    let wanted = |detail| -> i32 { groups.iter().map(|group| group.rows_height(detail)).sum() };
    let count: usize = groups.iter().map(|group| group.tiles.len()).sum();
    let detail = if count <= MOST_IN_FULL && wanted(Detail::Full) <= room {
        Detail::Full
    } else {
        Detail::Brief
    };
    let wanted = wanted(detail);

    let height = if count == 0 {
        top - GAP
    } else {
        around_rows + wanted.min(room)
    };
    let mut drawing = Drawing::new(WIDTH, height.max(GAP)).with_background(PANEL);
    let pen = &mut drawing.pen();
    if let Some(title) = title {
        draw_title(pen, title);
    }
    let mut places = Vec::new();
    for group in groups {
        if let Some(owner) = &group.owner {
            pen.write_centred(owner.heading(28, PAPER, WIDTH - 20), (WIDTH / 2, top + 14));
            top += OWNER_HEIGHT;
        }
        let (columns, height) = group.grid(detail);
        let pitch = (height + GAP) * room / wanted.max(room);
        let cell = Area::sized((WIDTH - GAP) / columns as i32 - GAP, pitch - GAP / 2);
        for tiles in group.tiles.chunks(columns) {
            let left = (WIDTH + GAP - tiles.len() as i32 * (cell.width + GAP)) / 2;
            for (tile, column) in tiles.iter().zip(0..) {
                let corner = (left + column * (cell.width + GAP), top);
                tile.draw(&mut pen.at(corner), cell, detail, locale);
                places.push((tile, Area::new(corner.0, corner.1, cell.width, cell.height)));
            }
            top += pitch;
        }
    }
    for (tile, area) in places {
        decorate(pen, tile, area);
    }
    drawing
}

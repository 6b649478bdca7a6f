//! Signs side by side, shrunk to fit.

use super::sign::{Backdrop, Sign};
use crate::render::engine::{Pen, Point};

pub struct Row {
    signs: Vec<Sign>,
    size: i32,
}

impl Row {
    const GAP: i32 = 1;

    /// As near to that size as the room allows.
    pub fn fitted(signs: Vec<Sign>, size: i32, room: i32) -> Row {
        let mut row = Row { signs, size };
        while row.size > size / 2 && row.width() > room {
            row.size -= 1;
        }
        row
    }

    pub fn size(&self) -> i32 {
        self.size
    }

    pub fn width(&self) -> i32 {
        let widths = self.signs.iter().map(|sign| sign.width(self.size));
        widths.map(|width| width + Row::GAP).sum::<i32>() - Row::GAP
    }

    /// Rightwards from a point that is level with the signs' middle.
    pub fn draw(&self, pen: &mut Pen, (mut x, y): Point, backdrop: Backdrop) {
        for sign in &self.signs {
            let width = sign.width(self.size);
            sign.draw(pen, (x + width / 2, y), self.size, backdrop);
            x += width + Row::GAP;
        }
    }

    pub fn draw_centred(&self, pen: &mut Pen, (x, y): Point, backdrop: Backdrop) {
        self.draw(pen, (x - self.width() / 2, y), backdrop);
    }
}

//! Points and rectangles, in whole pixels.

/// Across and down.
pub type Point = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Area {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Area {
        Area {
            x,
            y,
            width,
            height,
        }
    }

    pub const fn sized(width: i32, height: i32) -> Area {
        Area::new(0, 0, width, height)
    }

    pub const fn around((x, y): Point, width: i32, height: i32) -> Area {
        Area::new(x - width / 2, y - height / 2, width, height)
    }

    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub const fn corner(self) -> Point {
        (self.x, self.y)
    }

    pub const fn centre(self) -> Point {
        (self.x + self.width / 2, self.y + self.height / 2)
    }

    pub const fn overlaps(self, other: Area) -> bool {
        self.x < other.right()
            && other.x < self.right()
            && self.y < other.bottom()
            && other.y < self.bottom()
    }

    /// Larger by that much on every side; smaller if it is negative.
    pub const fn grown(self, by: i32) -> Area {
        Area::new(
            self.x - by,
            self.y - by,
            self.width + 2 * by,
            self.height + 2 * by,
        )
    }
}

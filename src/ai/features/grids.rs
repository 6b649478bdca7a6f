//! Numbers the features. Each is a cell in one of many small grids, such as "coins by age".

/// Hands out feature numbers. Every description must ask for the same grids in the same order.
#[derive(Clone, Copy, Default)]
pub struct Grids {
    pub cells: usize,
    /// A hash of the grids' shapes, by which weights for other features are told apart.
    pub fingerprint: u32,
}

impl Grids {
    #[inline(always)]
    pub fn next<const N: usize>(&mut self, shape: [usize; N]) -> Grid<N> {
        let start = self.cells;
        self.cells += shape.iter().product::<usize>();
        for size in shape {
            self.fingerprint = self.fingerprint.wrapping_mul(31).wrapping_add(size as u32);
        }
        Grid { start, shape }
    }
}

#[derive(Clone, Copy)]
pub struct Grid<const N: usize> {
    start: usize,
    shape: [usize; N],
}

impl<const N: usize> Grid<N> {
    /// The feature at these coordinates. The last cell of each axis stands for "or more".
    #[inline(always)]
    pub fn at(self, coordinates: [usize; N]) -> u16 {
        let mut cell = 0;
        for (size, coordinate) in self.shape.into_iter().zip(coordinates) {
            cell = cell * size + coordinate.min(size - 1);
        }
        (self.start + cell) as u16
    }
}

/// The coordinate of a signed number on an axis that runs from `-reach` to `reach`.
#[inline(always)]
pub fn centred(number: i8, reach: i8) -> usize {
    (number.clamp(-reach, reach) + reach) as usize
}

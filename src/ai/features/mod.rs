//! Describes a position and its moves to the network, from the side of the player who decides.
//!
//! A feature is a cell in one of many small grids, such as "coins by age". Changing a grid, or the
//! order of the grids, calls for new weights.

mod policy;
mod position;
mod summary;

use arrayvec::ArrayVec;

use crate::rules::{Move, State, Token, Wonder};
use summary::Summary;

/// A feature of some of the legal moves.
#[derive(Clone, Copy)]
pub struct PolicyFeature {
    pub feature: u16,
    /// Bit `n` is set if the feature belongs to move `n`.
    pub moves: u64,
}

impl PolicyFeature {
    /// The indices of its moves in the list of legal moves.
    #[inline]
    pub fn indices(self) -> impl Iterator<Item = usize> {
        let mut moves = self.moves;
        std::iter::from_fn(move || {
            let index = (moves != 0).then(|| moves.trailing_zeros() as usize)?;
            moves &= moves - 1;
            Some(index)
        })
    }
}

/// All that the network is told.
#[derive(Default)]
pub struct Features {
    pub position: ArrayVec<u16, 256>,
    pub policy: ArrayVec<PolicyFeature, 192>,
    position_grids: Grids,
    policy_grids: Grids,
}

impl Features {
    /// Replaces the contents with the description of a running game and its legal moves.
    #[inline(always)]
    pub fn describe(&mut self, state: &State, moves: &[Move]) {
        self.position.clear();
        self.policy.clear();
        (self.position_grids, self.policy_grids) = Default::default();
        let summary = Summary::new(state.table());
        self.describe_position(&summary, moves);
        self.describe_moves(&summary, moves);
    }

    /// How many different features of positions there are, and how many of moves.
    pub fn counts() -> (usize, usize) {
        let any = State::new([Token::Law; 5], [Wonder::Sphinx; 4]);
        let mut features = Features::default();
        features.describe(&any, &[]);
        (features.position_grids.cells, features.policy_grids.cells)
    }
}

/// Hands out feature numbers. Every description must ask for the same grids in the same order.
#[derive(Default)]
struct Grids {
    cells: usize,
}

impl Grids {
    #[inline(always)]
    fn next<const N: usize>(&mut self, shape: [usize; N]) -> Grid<N> {
        let start = self.cells;
        self.cells += shape.iter().product::<usize>();
        Grid { start, shape }
    }
}

#[derive(Clone, Copy)]
struct Grid<const N: usize> {
    start: usize,
    shape: [usize; N],
}

impl<const N: usize> Grid<N> {
    /// The feature at these coordinates. The last cell of each axis stands for "or more".
    #[inline(always)]
    fn at(self, coordinates: [usize; N]) -> u16 {
        let mut cell = 0;
        for (size, coordinate) in self.shape.into_iter().zip(coordinates) {
            cell = cell * size + coordinate.min(size - 1);
        }
        (self.start + cell) as u16
    }
}

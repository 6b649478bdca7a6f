//! Promotion and relegation between the divisions of two seasons.

use std::ops::Range;

use super::{Division, Seed, Standing, Tournament};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Movement {
    Promoted,
    Relegated,
}

/// What a season has earned one of its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing {
    /// Their index in the standings of all divisions.
    pub rank: usize,
    pub division: Division,
    pub movement: Option<Movement>,
}

impl Placing {
    /// The division that they are due next.
    fn due(self) -> Division {
        match self.movement {
            Some(Movement::Promoted) => self.division - 1,
            Some(Movement::Relegated) => self.division + 1,
            None => self.division,
        }
    }
}

impl Tournament {
    /// How many go up and down between two divisions, if `wanted` would. It is at most half of the
    /// smallest, so that nobody can be due both.
    pub fn exchanged(&self, wanted: usize) -> usize {
        let halves = self.divisions.iter().map(|seeds| seeds.len() / 2);
        halves.fold(wanted, usize::min)
    }

    /// Each seed's placing, if the season ends with these `standings`. Of players who share a place,
    /// the better seed counts as the higher.
    pub fn placings(&self, standings: &[Standing], wanted: usize) -> Vec<Placing> {
        let exchanged = self.exchanged(wanted);
        let placing = |(rank, row): (usize, &Standing)| {
            let (division, ranks) = (row.division, &self.divisions[row.division]);
            let movement = if rank < ranks.start + exchanged {
                (division > 0 && !row.withdrawn).then_some(Movement::Promoted)
            } else {
                let has_lower = division + 1 < self.divisions.len();
                (has_lower && rank >= ranks.end - exchanged).then_some(Movement::Relegated)
            };
            (
                row.player,
                Placing {
                    rank,
                    division,
                    movement,
                },
            )
        };
        let mut placings: Vec<_> = standings.iter().enumerate().map(placing).collect();
        placings.sort_by_key(|&(player, _)| player);
        placings.into_iter().map(|(_, placing)| placing).collect()
    }
}

/// Seeds the next season's entrants into these `divisions`. Newcomers, who have no placing, go to the
/// bottom in the order given.
///
/// Each division first takes those who were promoted to it. It is then filled from the top down, so
/// where players have left, the best of those below move up, beginning with the relegated.
pub fn next_order<T>(mut entrants: Vec<(T, Option<Placing>)>, divisions: &[Range<Seed>]) -> Vec<T> {
    let merit =
        |placing: Option<Placing>| placing.map_or((usize::MAX, 0), |it| (it.due(), it.rank));
    let mut order = Vec::with_capacity(entrants.len());
    for (division, seeds) in divisions.iter().enumerate() {
        let is_owed = |it: Placing| it.movement == Some(Movement::Promoted) && it.due() <= division;
        entrants.sort_by_key(|&(_, placing)| (!placing.is_some_and(is_owed), merit(placing)));
        let mut members: Vec<_> = entrants.drain(..seeds.len().min(entrants.len())).collect();
        members.sort_by_key(|&(_, placing)| placing.map_or(usize::MAX, |it| it.rank));
        order.extend(members.into_iter().map(|(entrant, _)| entrant));
    }
    order
}

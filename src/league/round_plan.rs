//! One round as a pairing system makes it, before the seats are chosen.

use super::Seed;

/// The games and byes of one round.
#[derive(Default)]
pub(super) struct RoundPlan {
    pub games: Vec<[Seed; 2]>,
    pub byes: Vec<Seed>,
}

impl RoundPlan {
    /// Adds a game. In every other game the favourite is listed second, so that the favourites do
    /// not all get the first seat when nothing else decides it.
    pub(super) fn pair(&mut self, favourite: Seed, other: Seed) {
        let mut players = [favourite, other];
        players.rotate_left(self.games.len() % 2);
        self.games.push(players);
    }
}

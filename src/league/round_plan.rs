//! One round as a pairing system makes it, before the seats are chosen.

use super::Seed;

/// The games and byes of one round.
#[derive(Default)]
pub(super) struct RoundPlan {
    pub games: Vec<[Seed; 2]>,
    pub byes: Vec<Seed>,
}

impl RoundPlan {
    /// Adds a game. Every other one is turned round, so that where nothing else decides the seats
    /// the favourites do not all sit first.
    pub(super) fn pair(&mut self, favourite: Seed, other: Seed) {
        let mut players = [favourite, other];
        players.rotate_left(self.games.len() % 2);
        self.games.push(players);
    }
}

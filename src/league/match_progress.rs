//! Pairs the games of a match one after another, for as long as they can change its result.

use super::{Decision, Match, Pairing, Tournament};

impl Tournament {
    /// The next game of each match that is undecided and has none to play.
    pub(super) fn next_legs(&self) -> Vec<Pairing> {
        let next_leg = |unfinished: &Match| {
            let mut games = unfinished.games.values();
            if games.any(|&position| self.pairings[position].decision.is_none()) {
                return None;
            }
            let leg = (1..=u8::MAX).find(|leg| !unfinished.games.contains_key(leg))?;
            let mut players = unfinished.players;
            players.rotate_left(usize::from((leg - 1) % 2));
            Some(Pairing {
                leg,
                ..Pairing::new(unfinished.round, players)
            })
        };
        let matches = self.matches();
        let unfinished = matches.iter().filter(|it| it.outcome.is_none());
        unfinished.filter_map(next_leg).collect()
    }

    /// Calls off the games of matches that a ruling or a replay has decided without them.
    pub(super) fn call_off_needless_legs(&mut self) {
        let decided = self.matches().into_iter().filter(|it| it.outcome.is_some());
        for position in decided.flat_map(|it| it.games.into_values()) {
            let decision = &mut self.pairings[position].decision;
            decision.get_or_insert(Decision::CALLED_OFF);
        }
    }
}

//! A knockout's bracket as people read it: who meets whom in every round, as far as that is known.

use super::knockout::seeding;
use super::{Bye, Match, Points, Round, Seed, Tournament};

/// The place of one match in the bracket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BracketSlot {
    /// Who has come through the upper and the lower half of the round before.
    pub players: [Option<Seed>; 2],
    /// What each has scored, once a game has a result.
    pub points: Option<[Points; 2]>,
    /// Who goes on, by winning or with a bye.
    pub winner: Option<Seed>,
}

impl Tournament {
    /// Round by round, each from top to bottom.
    pub fn bracket(&self) -> Vec<Vec<BracketSlot>> {
        let matches = self.matches();
        let entered = |seed: Seed| (seed < self.withdrawn.len()).then_some(seed);
        let mut field: Vec<_> = seeding(self.rounds()).into_iter().map(entered).collect();
        let slots_of = |round: Round| {
            let pairs = field.chunks_exact(2);
            let slots = pairs.map(|pair| self.slot(round, [pair[0], pair[1]], &matches));
            let slots: Vec<_> = slots.collect();
            field = slots.iter().map(|slot| slot.winner).collect();
            slots
        };
        (1..=self.rounds()).map(slots_of).collect()
    }

    fn slot(&self, round: Round, players: [Option<Seed>; 2], matches: &[Match]) -> BracketSlot {
        let is_here = |it: &&Match| {
            it.round == round && it.players.iter().all(|&seed| players.contains(&Some(seed)))
        };
        let played = matches.iter().find(is_here);
        let points = played
            .filter(|it| it.points != [Points::LOSS; 2])
            .and_then(|it| {
                let [upper, lower] = players.map(|player| Some(it.points[it.seat_of(player?)?]));
                Some([upper?, lower?])
            });
        // Someone whose opponent has withdrawn can go on without a win.
        let goes_on = |&player: &Seed| {
            let has_bye = |round| self.byes.contains(&Bye { round, player });
            let plays_later = |it: &Match| it.round > round && it.players.contains(&player);
            has_bye(round) || has_bye(round + 1) || matches.iter().any(plays_later)
        };
        let unopposed = || players.into_iter().flatten().find(goes_on);
        BracketSlot {
            players,
            points,
            winner: played.and_then(Match::winner).or_else(unopposed),
        }
    }
}

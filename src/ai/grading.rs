//! Turns a review's chances into grades: slips, an accuracy, the luck and the turning points.
//!
//! It works in whole points of a hundred, so that a grade agrees with the chances shown beside it.

use std::cmp::Reverse;

use strum::{IntoStaticStr, VariantArray};

use super::review::{MoveAnalysis, Review};
use crate::rules::Seat;

/// A game is decided once the loser's chance is below this.
const DECIDED_BELOW: i32 = 10;
/// A decision that gives away this many points scores half of what a flawless one does.
const HALVING_COST: f32 = 10.0;
/// A reveal that is worth fewer points is no turning point.
const NOTABLE_LUCK: i32 = 10;
const MOST_TURNING_POINTS: usize = 8;

/// A chance, or a change in one, in whole points of a hundred.
pub fn percent(chance: f32) -> i32 {
    (100.0 * chance).round() as i32
}

/// How bad a decision was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Slip {
    Inaccuracy,
    Mistake,
    Blunder,
}

/// A player's chance to win with the best move and with their own, in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chances {
    pub best: i32,
    pub played: i32,
}

impl Chances {
    pub fn new(best: f32, played: f32) -> Chances {
        Chances {
            best: percent(best),
            played: percent(played),
        }
    }

    /// The points that the decision gave away.
    pub fn cost(self) -> i32 {
        self.best - self.played
    }

    /// Whether the game was lost even with the best move, or won even with the player's own.
    pub fn is_decided(self) -> bool {
        self.best < DECIDED_BELOW || self.played > 100 - DECIDED_BELOW
    }

    /// Nothing in a game that is decided, whatever the move cost.
    pub fn slip(self) -> Option<Slip> {
        match self.cost() {
            _ if self.is_decided() => None,
            ..5 => None,
            5..10 => Some(Slip::Inaccuracy),
            10..20 => Some(Slip::Mistake),
            20.. => Some(Slip::Blunder),
        }
    }

    fn score(self) -> f32 {
        0.5_f32.powf(self.cost() as f32 / HALVING_COST)
    }
}

/// How well one player decided in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Accuracy {
    /// Out of 100.
    pub score: i32,
    /// How many decisions it rests on.
    pub decisions: usize,
    slips: [usize; Slip::VARIANTS.len()],
}

impl Accuracy {
    /// The mean score of the decisions that were made before the game was decided, if any were.
    /// In a decided game every move costs little, which would flatter the player.
    pub fn of(decisions: impl IntoIterator<Item = Chances>) -> Option<Accuracy> {
        let counted = Vec::from_iter(decisions.into_iter().filter(|it| !it.is_decided()));
        let mut slips = [0; _];
        for slip in counted.iter().filter_map(|it| it.slip()) {
            slips[slip as usize] += 1;
        }
        let total: f32 = counted.iter().map(|it| it.score()).sum();
        (!counted.is_empty()).then(|| Accuracy {
            score: percent(total / counted.len() as f32),
            decisions: counted.len(),
            slips,
        })
    }

    pub fn count(self, slip: Slip) -> usize {
        self.slips[slip as usize]
    }
}

impl MoveAnalysis {
    pub fn chances(&self) -> Chances {
        Chances::new(self.best_chance, self.played_chance)
    }
}

impl Review {
    pub fn accuracy(&self, seat: Seat) -> Option<Accuracy> {
        let analyses = self.own_moves().map(|index| &self.analyses()[index]);
        let choices = analyses.filter(|it| it.seat == seat && !it.forced);
        Accuracy::of(choices.map(MoveAnalysis::chances))
    }

    /// The indices of a player's slips, in the order of the game.
    pub fn slips(&self, seat: Seat) -> impl Iterator<Item = usize> {
        self.own_moves().filter(move |&index| {
            let analysis = &self.analyses()[index];
            analysis.seat == seat && analysis.chances().slip().is_some()
        })
    }

    /// The points that whatever a move turned up gave to that player, whoever made the move.
    pub fn luck_for(&self, seat: Seat, index: usize) -> i32 {
        let luck = percent(self.luck(index));
        if self.analyses()[index].seat == seat {
            luck
        } else {
            -luck
        }
    }

    /// The indices of the moves whose choice or luck changed the chances most, in the order of the
    /// game.
    pub fn turning_points(&self) -> Vec<usize> {
        let swing = |index: usize| {
            let chances = self.analyses()[index].chances();
            let cost = chances.slip().map(|_| chances.cost());
            let luck = Some(percent(self.luck(index)).abs()).filter(|&it| it >= NOTABLE_LUCK);
            cost.max(luck)
        };
        let mut points = Vec::from_iter(self.own_moves());
        points.retain(|&index| swing(index).is_some());
        points.sort_by_key(|&index| Reverse(swing(index)));
        points.truncate(MOST_TURNING_POINTS);
        points.sort_unstable();
        points
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::rules::tests::prelude::*;

    /// A move that turned something up.
    pub fn analysis(seat: Seat, best_chance: f32, played_chance: f32) -> MoveAnalysis {
        MoveAnalysis {
            seat,
            played: Discard(Baths).into(),
            best: Build(Baths).into(),
            best_chance,
            played_chance,
            revealed: true,
            forced: false,
            played_line: Vec::new(),
            best_line: Vec::new(),
        }
    }

    fn accuracy<const N: usize>(chances: [(i32, i32); N]) -> Option<Accuracy> {
        Accuracy::of(chances.map(|(best, played)| Chances { best, played }))
    }

    #[test]
    fn each_ten_points_given_away_halve_a_decisions_score() {
        let scores = [50, 40, 30].map(|played| accuracy([(50, played)]).unwrap().score);
        assert_eq!(scores, [100, 50, 25]);
        assert_eq!(accuracy([(50, 50), (50, 40)]).unwrap().score, 75);
    }

    #[test]
    fn slips_are_counted_by_their_cost() {
        let played = [56, 55, 51, 50, 41, 40, 0];
        let accuracy = accuracy(played.map(|played| (60, played))).unwrap();
        let counts = Slip::VARIANTS.iter().map(|&slip| accuracy.count(slip));
        assert_eq!(Vec::from_iter(counts), [2, 2, 2]);
    }

    #[test]
    fn decisions_in_a_decided_game_neither_flatter_nor_blame() {
        assert_eq!(accuracy([(9, 0), (100, 91), (3, 3)]), None);
        assert_eq!(accuracy([(50, 40), (9, 0), (3, 3)]), accuracy([(50, 40)]));
        let thrown_away = accuracy([(100, 0)]).unwrap();
        assert_eq!(thrown_away.count(Slip::Blunder), 1);
    }

    #[test]
    fn the_only_legal_move_earns_no_credit() {
        let forced = MoveAnalysis {
            forced: true,
            ..analysis(ME, 0.4, 0.4)
        };
        let review = Review::new(vec![analysis(ME, 0.5, 0.4), forced], &Position::new());
        assert_eq!(review.accuracy(ME), accuracy([(50, 40)]));
    }

    #[test]
    fn moves_that_were_taken_over_from_another_game_are_not_judged() {
        let analyses = vec![
            analysis(ME, 0.5, 0.3),
            analysis(RIVAL, 0.7, 0.7),
            analysis(ME, 0.3, 0.2),
        ];
        let review = Review::new(analyses, &Position::new()).inheriting(2);
        assert_eq!(review.accuracy(ME), accuracy([(30, 20)]));
        assert_eq!(review.accuracy(RIVAL), None);
        assert_eq!(Vec::from_iter(review.slips(ME)), [2]);
        assert_eq!(review.turning_points(), [2]);
    }

    #[test]
    fn turning_points_are_the_slips_and_the_lucky_cards_of_an_undecided_game() {
        let analyses = vec![
            analysis(ME, 0.5, 0.3),
            analysis(RIVAL, 0.7, 0.7),
            analysis(ME, 0.3, 0.3),
            analysis(RIVAL, 0.92, 0.92),
            analysis(ME, 0.08, 0.0),
        ];
        let review = Review::new(analyses, &Position::new());
        assert_eq!(review.turning_points(), [0, 2]);
        assert_eq!([ME, RIVAL].map(|seat| review.luck_for(seat, 2)), [-22, 22]);
        assert_eq!(Vec::from_iter(review.slips(ME)), [0]);
    }
}

//! The four levels of play.

use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::budget::{Budget, TimeLimit};
use super::chance::gumbel;
use super::evaluator::Evaluator;
use super::forced_win::first_move_of_a_win_this_turn;
use super::network::Network;
use super::position::{Position, with_position};
use super::questions::{advise, advise_with, network_for};
use crate::rules::{Action, Move, View};

/// With the trip to Discord and back, an answer takes about two seconds.
pub const THINKING_TIME: Duration = Duration::from_millis(1_500);
const EXPERT_SIMULATIONS: u64 = 24;
/// How often an expert moves without looking ahead. The network is so good that a shorter search
/// alone would leave it too close to full strength.
const EXPERT_UNSEARCHED_SHARE: f64 = 0.125;

/// How well the computer plays. Its text form is its stable id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Level {
    /// Builds what scores now, with little thought for the opponent or for later.
    Beginner,
    /// Plays a move that looks right, without looking ahead.
    Casual,
    /// Looks a move or two ahead, but not every time.
    Expert,
    /// Full strength.
    Master,
}

/// How a level that does not search scores a move. The scores are used as logits.
struct Preferences {
    /// The weight of the logarithm of the network's policy.
    policy_weight: f32,
    /// The weight of each point that the move gains at once.
    points_weight: f32,
    /// Added to every move but a discard.
    build_bonus: f32,
}

const BEGINNER: Preferences = Preferences {
    policy_weight: 0.1,
    points_weight: 0.6,
    build_bonus: 3.0,
};
const CASUAL: Preferences = Preferences {
    policy_weight: 0.55,
    points_weight: 0.25,
    build_bonus: 1.5,
};

impl Level {
    /// Its number, from 1, under which a game stores it.
    pub fn rank(self) -> u8 {
        match self {
            Level::Beginner => 1,
            Level::Casual => 2,
            Level::Expert => 3,
            Level::Master => 4,
        }
    }

    /// The level of that number, or the nearest.
    pub fn from_rank(rank: u8) -> Level {
        let mut levels = Level::VARIANTS.iter().copied();
        let found = levels.find(|level| level.rank() >= rank);
        found.unwrap_or(Level::Master)
    }

    /// The move that this level makes within that time, unless the game is over.
    pub fn choose(self, view: &View, time: Duration, seed: u64) -> Option<Action> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let budget = match self {
            Level::Beginner => return BEGINNER.choose(view, &mut rng),
            Level::Casual => return CASUAL.choose(view, &mut rng),
            Level::Expert if rng.random_bool(EXPERT_UNSEARCHED_SHARE) => {
                return CASUAL.choose(view, &mut rng);
            }
            Level::Expert => Budget::nodes(EXPERT_SIMULATIONS).within(time),
            Level::Master => return masters_move(view, time, seed),
        };
        advise(view, budget, seed).map(|advice| advice.action)
    }
}

/// However short the time, a win within this turn is looked for to the end. With both expansions
/// that takes over 25 ms in about one position in a thousand.
fn masters_move(view: &View, time: Duration, seed: u64) -> Option<Action> {
    let (network, start) = (network_for(view)?, Instant::now());
    let ample = Budget::time(TimeLimit::Wall(THINKING_TIME));
    let win = with_position!(view, |position| first_move_of_a_win_this_turn(
        position, ample
    ));
    win.or_else(|| {
        let left = Budget::time(TimeLimit::Wall(time.saturating_sub(start.elapsed())));
        advise_with(network, view, left, seed).map(|advice| advice.action)
    })
}

impl Preferences {
    fn choose(&self, view: &View, rng: &mut impl Rng) -> Option<Action> {
        let network = network_for(view)?;
        with_position!(view, |position| self.sample(network, position, rng))
    }

    fn sample<P: Position>(
        &self,
        network: &Network,
        position: &P,
        rng: &mut impl Rng,
    ) -> Option<Action> {
        let (moves, seat) = (position.moves(), position.table().seat());
        if moves.is_empty() {
            return None;
        } else if let Some(action) = position.winning_move() {
            return Some(action);
        }
        let mut evaluator = Evaluator::new(network);
        let digest = evaluator.evaluate(position).digest;
        let policy = evaluator.policy(position, &moves, &digest);
        let scores = moves.iter().zip(policy).map(|(&mv, prior)| {
            let (action, mut next) = (mv.into(), position.clone());
            next.play(action, 0, 0);
            let is_discard = matches!(action, Action::Public(Move::Discard(_)));
            let score = self.policy_weight * prior.max(f32::MIN_POSITIVE).ln()
                + self.points_weight * f32::from(next.table().score(seat).total())
                + self.build_bonus * f32::from(!is_discard);
            (action, score + gumbel(rng))
        });
        let best = scores.max_by(|a, b| a.1.total_cmp(&b.1));
        best.map(|(action, _)| action)
    }
}

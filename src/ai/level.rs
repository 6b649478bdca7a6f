//! The four levels of play.

use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::budget::{Budget, TimeLimit};
use super::chance::{ChanceDealer, gumbel};
use super::lookup::LOOKUP;
use super::network::Network;
use super::search::{SOLVED_CARDS, advise};
use super::solver::cards_to_the_end;
use crate::rules::{Move, State};

/// With the trip to Discord and back, an answer takes about two seconds.
pub const THINKING_TIME: Duration = Duration::from_millis(1_500);
const ENDGAME_TIME_FACTOR: u32 = 4;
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
    pub fn choose(self, state: &State, time: Duration, seed: u64) -> Option<Move> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let budget = match self {
            Level::Beginner => return BEGINNER.choose(state, &mut rng),
            Level::Casual => return CASUAL.choose(state, &mut rng),
            Level::Expert if rng.random_bool(EXPERT_UNSEARCHED_SHARE) => {
                return CASUAL.choose(state, &mut rng);
            }
            Level::Expert => Budget::nodes(EXPERT_SIMULATIONS).within(time),
            Level::Master => Budget::time(TimeLimit::Wall(master_time(state, time))),
        };
        advise(state, budget, seed).map(|advice| advice.mv)
    }
}

/// An endgame gets more time, so that the solver can finish. Very few need even the usual time.
pub(super) fn master_time(state: &State, usual: Duration) -> Duration {
    match cards_to_the_end(state) {
        Some(..=SOLVED_CARDS) => usual * ENDGAME_TIME_FACTOR,
        _ => usual,
    }
}

impl Preferences {
    fn choose(&self, state: &State, rng: &mut impl Rng) -> Option<Move> {
        let (moves, seat) = (state.legal_moves(), state.table().seat());
        if moves.is_empty() {
            return None;
        } else if let Some(index) = LOOKUP.winning_move(state.table(), &moves) {
            return Some(moves[index]);
        }
        let policy = Network::built_in().evaluate(state, &moves).policy;
        let scores = moves.iter().zip(policy).map(|(&mv, prior)| {
            let mut next = *state;
            ChanceDealer::play(&mut next, mv, 0, 0);
            let score = self.policy_weight * prior.max(f32::MIN_POSITIVE).ln()
                + self.points_weight * f32::from(next.table().score(seat).total())
                + self.build_bonus * f32::from(!matches!(mv, Move::Discard(_)));
            (mv, score + gumbel(rng))
        });
        let best = scores.max_by(|a, b| a.1.total_cmp(&b.1));
        best.map(|(mv, _)| mv)
    }
}

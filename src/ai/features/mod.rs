//! Describes a position and its moves to the network.
//!
//! The expansions' features follow those of the base game, so that their network can start from the
//! base game's. Changing a grid, or the order of the grids, calls for new weights.

mod expansions;
mod grids;
mod policy;
mod position;
mod summary;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use crate::rules::{Action, Move, Outlook, RuleSet, Seat, State, Table, View};
use grids::Grids;
use summary::Summary;

/// The games that a set of features, and so a network, is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Scope {
    Base,
    /// Every rule set but the base game.
    Expansions,
}

/// The size of a scope's features.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FeatureSet {
    pub position: usize,
    pub policy: usize,
    fingerprints: [u32; 2],
}

impl Scope {
    pub fn of(rules: RuleSet) -> Scope {
        if rules.is_base() {
            Scope::Base
        } else {
            Scope::Expansions
        }
    }

    pub(super) fn features(self) -> FeatureSet {
        let any = View::example();
        let mut features = Features::default();
        match self {
            Scope::Base => {
                features.describe_base_game(&any.state());
                features.describe_base_moves(any.table(), &[]);
            }
            Scope::Expansions => {
                features.describe_with_expansions(&any.outlook());
                features.describe_moves_with_expansions(&any.outlook(), &[]);
            }
        }
        let (position, policy) = (features.position_grids, features.policy_grids);
        FeatureSet {
            position: position.cells,
            policy: policy.cells,
            fingerprints: [position.fingerprint, policy.fingerprint],
        }
    }
}

/// Moves are described in groups of this many, one for each bit of [`PolicyFeature::moves`].
const GROUP: usize = u64::BITS as usize;

/// A feature of some of the legal moves.
#[derive(Clone, Copy)]
pub struct PolicyFeature {
    pub feature: u16,
    first_move: u16,
    /// Bit `n` is set if the feature belongs to move `first_move + n`.
    moves: u64,
}

impl PolicyFeature {
    /// The indices of its moves in the list of legal moves.
    #[inline]
    pub fn indices(self) -> impl Iterator<Item = usize> {
        let mut moves = self.moves;
        std::iter::from_fn(move || {
            let index = (moves != 0).then(|| moves.trailing_zeros() as usize)?;
            moves &= moves - 1;
            Some(usize::from(self.first_move) + index)
        })
    }
}

/// All that the network is told.
pub struct Features {
    /// The player from whose side the position is described, and whose chance the network gives.
    pub seat: Seat,
    pub position: ArrayVec<u16, 512>,
    pub policy: Vec<PolicyFeature>,
    position_grids: Grids,
    policy_grids: Grids,
    /// The index of the first move of the group that is being described.
    first_move: u16,
}

impl Default for Features {
    fn default() -> Features {
        Features {
            seat: Seat::First,
            position: ArrayVec::new(),
            policy: Vec::with_capacity(128),
            position_grids: Grids::default(),
            policy_grids: Grids::default(),
            first_move: 0,
        }
    }
}

impl Features {
    /// Replaces the position's features with those of a running base game.
    #[inline(always)]
    pub fn describe_base_game(&mut self, state: &State) {
        let table = state.table();
        self.describe_position(&Summary::new::<false>(table, table.seat()), |offers| {
            for &mv in state.legal_moves().iter() {
                offers.add(mv.into());
            }
        });
    }

    /// Replaces the policy features with those of a base game's legal moves.
    #[inline(always)]
    pub fn describe_base_moves(&mut self, table: &Table, moves: &[Move]) {
        self.policy.clear();
        self.describe_moves(&Summary::new::<false>(table, table.seat()), moves, 0);
    }

    /// Replaces the position's features, under any other rule set.
    #[inline(always)]
    pub fn describe_with_expansions(&mut self, outlook: &Outlook) {
        let summary = summarise(outlook);
        self.describe_position(&summary, |offers| {
            outlook.list_actions(|action| offers.add(action));
        });
        self.describe_expansions(&summary, outlook);
    }

    /// Replaces the policy features, under any other rule set.
    #[inline(always)]
    pub fn describe_moves_with_expansions(&mut self, outlook: &Outlook, moves: &[Action]) {
        let summary = summarise(outlook);
        self.policy.clear();
        // Even a description without moves asks for every grid, which is how they are counted.
        for first in (0..moves.len().max(1)).step_by(GROUP) {
            let group = &moves[first..moves.len().min(first + GROUP)];
            self.describe_moves(&summary, group, first);
            self.describe_expansion_moves(&summary, outlook, group);
        }
    }

    /// Adds a grid of which exactly one cell is set.
    #[inline(always)]
    fn one<const N: usize>(&mut self, shape: [usize; N], coordinates: [usize; N]) {
        let feature = self.position_grids.next(shape).at(coordinates);
        self.position.push(feature);
    }

    #[inline(always)]
    fn add_to_moves(&mut self, feature: u16, moves: u64) {
        if moves != 0 {
            let first_move = self.first_move;
            self.policy.push(PolicyFeature {
                feature,
                first_move,
                moves,
            });
        }
    }
}

/// The position is described from the side of whoever takes the next turn, so that it looks much the
/// same before and after each choice of a long turn.
#[inline(always)]
fn summarise(outlook: &Outlook) -> Summary<'_> {
    let table = outlook.table();
    Summary::new::<true>(table, outlook.next_turn().unwrap_or(table.seat()))
}

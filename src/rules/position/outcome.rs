//! The ways in which a game ends.

use strum::{Display, IntoStaticStr};

use crate::rules::components::Seat;

/// The way in which a game was decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Victory {
    /// The pawn reached a capital.
    Military,
    /// Six different science symbols. With Agora both players can reach them at once, and share it.
    Science,
    /// More points after age III.
    Points,
    /// Level on points, but more of them on blue cards.
    Tiebreak,
    /// Level on blue cards too.
    Shared,
    /// Control of all six chambers of Agora's senate.
    Political,
}

/// The result of a game played to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// Nobody, if the victory is shared.
    pub winner: Option<Seat>,
    /// How it was decided.
    pub by: Victory,
}

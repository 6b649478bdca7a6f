//! The changes to a clock that a player must be told of.

use serde::{Deserialize, Serialize};

/// Why the next board pings a player although nobody has moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Notice {
    /// The opponent has given the late player more time.
    MoreTime,
    /// A player proposes to begin or to end a pause.
    ProposalMade,
    ProposalAgreed,
    ProposalDeclined,
    PauseOver,
    /// The deadline is later than the player was told, as the bot could not take their move.
    TimeGivenBack,
    /// The player cannot use the game's channel, so was told by direct message and has new time.
    ToldDirectly,
    /// The player can use the game's channel again, and has new time.
    AccessRestored,
}

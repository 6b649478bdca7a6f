//! Finds the game that an organiser's command is about.

use super::details::LeagueDetails;
use crate::service::caller::Caller;
use crate::service::error::{Result, require};
use crate::service::refusal::LeagueRefusal;
use crate::store::Connection;
use crate::store::leagues::{League, LeagueState, league_pairing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulingTarget {
    /// The pairing at this position.
    At(usize),
    /// The game of the caller's thread.
    Here,
}

impl RulingTarget {
    /// The pairing's position; nothing if none is named and none is played where the caller is.
    pub(super) async fn position(
        self,
        db: &mut Connection,
        caller: &Caller,
        details: &LeagueDetails,
    ) -> Result<Option<usize>> {
        require_games(&details.league)?;
        if let RulingTarget::At(position) = self {
            let exists = position < details.tournament.pairings.len();
            return require(exists, LeagueRefusal::NoSuchGame).map(|()| Some(position));
        }
        let location = caller.location;
        let here = league_pairing::in_channel(db, location.guild, location.channel).await?;
        let here = here.filter(|pairing| pairing.league == details.league.id);
        Ok(here.map(|pairing| pairing.position))
    }
}

/// Refuses a league that has no games to rule on. A finished league still has them.
pub fn require_games(league: &League) -> Result<()> {
    match league.state {
        LeagueState::SigningUp => Err(LeagueRefusal::NotStarted.into()),
        LeagueState::Cancelled => Err(LeagueRefusal::Over.into()),
        LeagueState::Running | LeagueState::Finished => Ok(()),
    }
}

//! How the games of a league ended. This stands outside `leagues`, which `games` builds on.

use std::collections::HashMap;

use super::games::EndCause;
use super::{Connection, Result};
use crate::ids::LeagueId;

/// By the position of each ended game's pairing.
pub async fn all(db: &mut Connection, league: LeagueId) -> Result<HashMap<usize, EndCause>> {
    let query = sqlx::query_as(
        "SELECT position, ending FROM pairings JOIN games ON games.id = pairings.game
         WHERE league = ? AND ending IS NOT NULL",
    );
    let rows: Vec<(u32, EndCause)> = query.bind(league).fetch_all(db).await?;
    Ok(HashMap::from_iter(
        rows.into_iter()
            .map(|(position, cause)| (position as usize, cause)),
    ))
}

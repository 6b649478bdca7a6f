//! Finished games: listing them, and handing out a record.

use crate::ids::{GameId, GuildId};
use crate::league::Outcome;
use crate::record::Record;
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::Result;
use crate::service::game::{ended_game, game_record, undamaged};
use crate::service::hooks::{RatingChanges, league_basis, rating_changes};
use crate::service::refusal::Refusal;
use crate::store::games::{Conclusion, Duel};
use crate::store::history::{self, HistoryFilter};
use crate::store::voids::{self, Voiding};
use crate::store::{Connection, seasons};

#[derive(Clone, Debug)]
pub struct FinishedGame {
    pub duel: Duel,
    pub conclusion: Conclusion,
    pub rating_changes: RatingChanges,
    /// The number of the season in which it was rated, if that season has ended.
    pub past_season: Option<u32>,
    pub voiding: Option<Voiding>,
}

impl FinishedGame {
    /// The outcome that a league's organiser has put in place of the game's own.
    pub fn overruled_to(&self) -> Option<Outcome> {
        overruled_to(&self.duel)
    }
}

/// The outcome that a league's organiser has put in place of a finished game's own. A game that was
/// closed with no result has none to be overruled.
pub fn overruled_to(duel: &Duel) -> Option<Outcome> {
    league_basis(duel.conclusion?.cause)?;
    duel.league.as_ref()?.ruling()
}

/// One page of finished games, the latest first.
#[derive(Clone, Debug)]
pub struct History {
    pub filter: HistoryFilter,
    pub page: u32,
    pub games: Vec<FinishedGame>,
    pub has_more: bool,
}

/// Pages count from 0. All games in direct messages are stored under one server id, so there the
/// caller is shown only their own.
pub async fn history(
    service: &Service,
    caller: &Caller,
    filter: HistoryFilter,
    page: u32,
    page_size: u32,
) -> Result<History> {
    let guild = caller.location.guild;
    let filter = match guild {
        GuildId::NONE => HistoryFilter::Of(caller.user.id),
        _ => filter,
    };
    let mut tx = service.db.read().await?;
    let skip = page.saturating_mul(page_size);
    let mut ids = if filter == HistoryFilter::Of(caller.user.id) {
        history::list_own(&mut tx, guild, caller.user.id, skip, page_size + 1).await?
    } else {
        history::list(&mut tx, guild, filter, skip, page_size + 1).await?
    };
    let has_more = ids.len() > page_size as usize;
    ids.truncate(page_size as usize);
    let mut games = Vec::new();
    for duel in undamaged(&mut tx, ids).await? {
        let id = duel.id;
        match finished_game(&mut tx, duel).await {
            Err(error) if error.is_damage() => tracing::error!(game = %id, "{error}"),
            game => games.push(game?),
        }
    }
    Ok(History {
        filter,
        page,
        games,
        has_more,
    })
}

/// A record holds the hidden cards, so it is never given for an open game.
pub async fn record(service: &Service, caller: &Caller, id: GameId) -> Result<Record> {
    let mut tx = service.db.read().await?;
    let duel = ended_game(&mut tx, caller, id).await?;
    game_record(&mut tx, &duel).await
}

pub async fn finished_game(db: &mut Connection, duel: Duel) -> Result<FinishedGame> {
    let rating_changes = rating_changes(db, duel.id).await?;
    let season = match &rating_changes {
        Ok([change, _]) => Some(seasons::get(db, change.season).await?),
        Err(_) => None,
    };
    let past_season = season.filter(|season| season.ended_at.is_some());
    Ok(FinishedGame {
        conclusion: duel.conclusion.ok_or(Refusal::GameStillOpen)?,
        rating_changes,
        past_season: past_season.map(|season| season.number),
        voiding: voids::find(db, duel.id).await?,
        duel,
    })
}

//! The organiser gives games more time.

use super::announcements::log_event;
use super::authority::{Organiser, league_run_by};
use super::ruling_target::RulingTarget;
use crate::clock::Span;
use crate::ids::LeagueId;
use crate::service::context::Service;
use crate::service::error::{Result, require};
use crate::service::game::{LoadedGame, undamaged};
use crate::service::hooks::league_changed;
use crate::service::refusal::LeagueRefusal;
use crate::store::games::Duel;
use crate::store::leagues::League;
use crate::store::leagues::log::LeagueEvent;
use crate::store::outbox::Change;

/// Moves the round's deadline: for one game or, outside any game's thread, for all that are open.
pub async fn extend_round(
    service: &Service,
    by: &Organiser<'_>,
    id: LeagueId,
    target: RulingTarget,
    length: Span,
) -> Result<League> {
    let (mut tx, now) = (service.db.write().await?, service.now());
    let details = league_run_by(&mut tx, by, id).await?;
    let pairing = target.position(&mut tx, by.caller, &details).await?;
    let mut open = details.open_games();
    open.retain(|&(position, _)| pairing.is_none_or(|wanted| wanted == position));
    let refusal = pairing.map_or(LeagueRefusal::NoOpenGames, |_| LeagueRefusal::GameNotOpen);
    require(!open.is_empty(), refusal)?;

    let ids = open.into_iter().map(|(_, game)| game.id).collect();
    for duel in undamaged(&mut tx, ids).await? {
        let mut game = LoadedGame::new(&mut tx, duel).await?;
        let extend = |duel: &mut Duel| duel.timer.extend_round(length);
        game.update(&mut tx, Change::BackgroundEdit, now, extend)
            .await?;
    }
    let event = LeagueEvent::Extended {
        pairing,
        by: length,
    };
    log_event(&mut tx, &details.league, event, Some(by.id()), None, now).await?;
    league_changed(&mut tx, &details.league, now).await?;
    service.commit(tx).await?;
    Ok(details.league)
}

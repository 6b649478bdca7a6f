//! Ranks every legal move of a position, for a hint or in a review.

use std::sync::Arc;

use super::review::Decision;
use crate::ai::{self, Budget, RankedMove, TimeLimit};
use crate::ids::GameId;
use crate::rules::View;
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::{Result, require};
use crate::service::game::{GameView, own_game};
use crate::service::refusal::Refusal;
use crate::store::moves;

/// The part of a turn at the threads that a ranking takes. The rest of two seconds is for its picture
/// and the trip to Discord.
const SHARE_OF_THINKING_TIME: f32 = 2.0 / 3.0;

/// Every legal move, the best first. It is never empty.
pub type Ranking = Arc<[RankedMove]>;

/// The caller's moves in an open game, ranked by what they know.
pub async fn hint(service: &Service, caller: &Caller, id: GameId) -> Result<(GameView, Ranking)> {
    let mut tx = service.db.read().await?;
    let (duel, seat) = own_game(&mut tx, caller, id).await?;
    require(duel.allows_hints(), Refusal::NoHintAgainstPeople)?;
    let game = moves::replay(&mut tx, id).await?;
    drop(tx);
    let view = GameView::new(duel, &game, Some(seat));
    require(view.viewer_decides(), Refusal::NotYourTurn)?;
    Ok((view, ranking(service, caller, game.view(seat)).await?))
}

/// The moves at one decision of a finished game, ranked by what its player knew.
pub async fn rank(service: &Service, caller: &Caller, decision: &Decision) -> Result<Ranking> {
    ranking(service, caller, decision.view.clone()).await
}

async fn ranking(service: &Service, caller: &Caller, view: View) -> Result<Ranking> {
    if let Some(ranking) = service.recent_rankings.find(&view) {
        return Ok(ranking);
    }
    let (asker, queue) = (caller.user.id, &service.search_queue);
    let _request = queue.request(asker).ok_or(Refusal::StillThinking)?;
    let searched = view.clone();
    let think = move |time: std::time::Duration| {
        let limit = TimeLimit::Wall(time.mul_f32(SHARE_OF_THINKING_TIME));
        ai::rank(&searched, Budget::time(limit), 0)
    };
    let ranking = Ranking::from(queue.think(asker, think).await?);
    require(!ranking.is_empty(), Refusal::GameOver)?;
    service.recent_rankings.keep(view, Arc::clone(&ranking));
    Ok(ranking)
}

//! The loop that makes the computer's moves.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use rand::RngExt;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use crate::ids::{GameId, PlayerId};
use crate::service::context::Service;
use crate::service::error::Result;
use crate::service::game::{LoadedGame, make_move};
use crate::store::games::{self, Duel};
use crate::store::{game_lists, moves};

/// How long to wait after a failed move, and between two checks for games that await the computer.
const RETRY: Duration = Duration::from_secs(5);
/// A damaged game will not mend by itself, and is reported no more often than this.
const DAMAGE_INTERVAL: Duration = Duration::from_hours(24);

/// Moves for the computer until stopped. The database records whose turn it is, so a search that a
/// restart cuts short simply runs again.
pub async fn run_computer(service: Arc<Service>, stop: CancellationToken) {
    let mut turns = JoinSet::new();
    let mut taken = HashMap::new();
    loop {
        match games_awaiting_computer(&service).await {
            Ok(ids) => {
                for id in ids {
                    let turn = || turns.spawn(take_turn(Arc::clone(&service), id));
                    taken.entry(id).or_insert_with(turn);
                }
            }
            Err(error) => tracing::warn!("the computer will look again: {error}"),
        }
        tokio::select! {
            () = stop.cancelled() => return turns.shutdown().await,
            () = service.computers_turn.notified() => {}
            () = tokio::time::sleep(RETRY) => {}
            Some(_) = turns.join_next() => taken.retain(|_, turn| !turn.is_finished()),
        }
    }
}

async fn games_awaiting_computer(service: &Service) -> Result<Vec<GameId>> {
    let mut tx = service.db.read().await?;
    Ok(game_lists::awaiting(&mut tx, PlayerId::COMPUTER).await?)
}

async fn take_turn(service: Arc<Service>, id: GameId) {
    if let Err(error) = move_for_computer(&service, id).await {
        tracing::error!(game = %id, "the computer could not move: {error}");
        let is_damage = error.is_damage();
        tokio::time::sleep(if is_damage { DAMAGE_INTERVAL } else { RETRY }).await;
    }
}

async fn move_for_computer(service: &Service, id: GameId) -> Result<()> {
    let mut tx = service.db.read().await?;
    let Some(duel) = games::find(&mut tx, id)
        .await?
        .filter(Duel::awaits_computer)
    else {
        return Ok(());
    };
    let game = moves::replay(&mut tx, id).await?;
    drop(tx);

    let level = duel.level().context("its game has no level")?;
    let (view, seat) = (game.view(duel.turn), duel.turn);
    // Further moves of one turn get ever less time, so that the whole turn is quick too.
    let steps = game.steps().iter().rev();
    let divisor = match steps.take_while(|step| step.seat == seat).take(4).count() {
        0 => 1,
        earlier => 8 << earlier,
    };
    let seed = service.fresh_rng()?.random();
    let think = move |time| level.choose(&view, time / divisor, seed);
    let opponent = duel.player(seat.other()).id;
    let action = service.search_queue.think(opponent, think).await?;
    let action = action.context("it has no move")?;

    let mut tx = service.db.write().await?;
    let current = LoadedGame::find_open(&mut tx, id).await?;
    if let Some(mut game) = current.filter(|game| game.stamp() == duel.stamp()) {
        make_move(&mut tx, &mut game, action, service.now()).await?;
    }
    service.commit(tx).await
}

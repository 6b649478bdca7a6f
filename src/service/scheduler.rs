//! The loop that acts when time passes. It polls the database and keeps no timers of its own, so a
//! restart loses none.

use std::time::Duration;

use sqlx::Connection as _;
use tokio::sync::watch;
use tokio::time::MissedTickBehavior;
use tokio_util::sync::CancellationToken;

use super::context::Service;
use super::error::{Error, Result};
use super::hooks::alert_organiser;
use super::invitations::expire_invitation;
use super::leagues::advance_due_league;
use super::outages::{keep_heartbeat, note_interruption};
use super::puzzles::begin_due_days;
use super::queue::handle_due_seeks;
use super::time::{give_back_failed_moves, handle_alarm};
use crate::clock::{Span, Time};
use crate::ids::GameId;
use crate::store::{Connection, game_lists, games, invitations};

const POLL: Duration = Duration::from_millis(500);
/// How many due things one transaction handles. A move may have to wait for all of them.
const BATCH: u16 = 20;
/// How long to leave a damaged game alone before reporting it again.
const DAMAGE_INTERVAL: Span = Span::days(1);

/// Runs until stopped. Nothing falls due while the bot is not connected.
pub async fn run(service: &Service, mut connected: watch::Receiver<bool>, stop: CancellationToken) {
    let mut ticks = tokio::time::interval(POLL);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut last_beat = None;
    while stop.run_until_cancelled(ticks.tick()).await.is_some() {
        if connected.has_changed().unwrap_or(true) {
            note_interruption(service);
        }
        if !*connected.borrow_and_update() {
            continue;
        }
        let pass = async {
            last_beat = Some(keep_heartbeat(service, last_beat).await?);
            give_back_failed_moves(service).await?;
            let handled = handle_due(service).await? + handle_due_seeks(service).await?;
            let handled = handled + begin_due_days(service).await?;
            Result::Ok(handled + usize::from(advance_due_league(service).await?))
        };
        let outcome = pass.await;
        if outcome.as_ref().is_err_and(Error::is_storage) {
            note_interruption(service);
        }
        match outcome {
            Ok(0) => {}
            Ok(_) => ticks.reset_immediately(),
            Err(error) => {
                tracing::warn!("the scheduler will try again: {error}");
                service.report_failure(&error);
            }
        }
    }
}

/// Handles one batch of the games and invitations that are due, and returns how many there were.
pub async fn handle_due(service: &Service) -> Result<usize> {
    let (mut tx, now) = (service.db.read().await?, service.now());
    let mut due_games = game_lists::due(&mut tx, now, BATCH).await?;
    // A tap that came before a game's deadline must be dealt with before that deadline is.
    due_games.retain(|&(id, due_at)| {
        let tap = service.move_attempts.oldest_in(id);
        tap.is_none_or(|tap| due_at <= tap)
    });
    let due_invitations = invitations::due(&mut tx, now, BATCH).await?;
    drop(tx);
    let count = due_games.len() + due_invitations.len();
    if count == 0 {
        return Ok(0);
    }

    let mut tx = service.db.write().await?;
    for (id, _) in due_games {
        handle_due_game(&mut tx, id, now).await?;
    }
    for id in due_invitations {
        expire_invitation(&mut tx, id, now).await?;
    }
    service.commit(tx).await?;
    Ok(count)
}

/// A fault in one game is undone and reported, so that it does not hold up the others.
async fn handle_due_game(db: &mut Connection, id: GameId, now: Time) -> Result<()> {
    let mut attempt = db.begin().await?;
    match handle_alarm(&mut attempt, id, now).await {
        Ok(()) => attempt.commit().await?,
        Err(error) if error.is_storage() => return Err(error),
        Err(error) => {
            tracing::error!(game = %id, "{error}");
            attempt.rollback().await?;
            games::postpone(db, id, Some(now + DAMAGE_INTERVAL)).await?;
            match alert_organiser(db, id, now).await {
                Err(error) if !error.is_storage() => tracing::error!(game = %id, "{error}"),
                alerted => alerted?,
            }
        }
    }
    Ok(())
}

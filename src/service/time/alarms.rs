//! What happens to a game when something falls due on its clock.

use super::access_check::queue_access_check;
use super::reminders::queue_reminder;
use super::timeouts::{end_league_round, lose_on_time};
use crate::clock::{Alarm, Span, Time};
use crate::ids::GameId;
use crate::service::error::Result;
use crate::service::game::{LoadedGame, finish};
use crate::store::Connection;
use crate::store::games::{self, Duel, EndCause};
use crate::store::outbox::{Audience, Change};

/// A reminder waits this long for others of the same player that fall due with it.
const REMINDER_DELAY: Span = Span(2);

/// Acts on whatever is due in a game. Nothing may be, if an outage has moved its deadline.
pub async fn handle_alarm(db: &mut Connection, id: GameId, now: Time) -> Result<()> {
    let Some(mut game) = LoadedGame::find_open(db, id).await? else {
        return Ok(games::postpone(db, id, None).await?);
    };
    let preferences = &game.player(game.turn).preferences;
    let (quiet, reminders) = (preferences.quiet_hours(), preferences.reminders);
    let advance = |duel: &mut Duel| duel.timer.advance(now, quiet.as_ref());
    let Some(alarm) = game.update_quietly(db, now, advance).await? else {
        return Ok(());
    };
    match alarm {
        // A reminder would pile up under a live game's board, so the board itself pings.
        Alarm::Remind if game.is_live() => {
            let board = Change::Ping(Audience::OnTurn);
            game.mark_board(db, board, now).await.map(drop)
        }
        Alarm::Remind => queue_reminder(db, &mut game, reminders, now + REMINDER_DELAY).await,
        Alarm::PauseOver | Alarm::DeadlineMoved => {
            let board = Change::Ping(Audience::OnTurn);
            game.update(db, board, now, |duel| duel.reminder = None)
                .await
        }
        Alarm::CheckAccess => {
            // Nobody is late in a game that cannot be replayed.
            game.replay(db).await?;
            queue_access_check(db, &game, now).await
        }
        Alarm::Overdue if game.league.is_some() || game.is_live() => {
            lose_on_time(db, &mut game, now).await
        }
        Alarm::RoundOver => end_league_round(db, &mut game, now).await,
        Alarm::Overdue | Alarm::ClosingSoon | Alarm::RoundEnding => {
            warn_both(db, &mut game, now).await
        }
        Alarm::Abandoned => finish(db, &mut game, EndCause::Abandoned, None, now).await,
        Alarm::BoardUnavailable => finish(db, &mut game, EndCause::Unplaced, None, now).await,
    }
}

/// Pings both players with a board that shows the clock's new state.
async fn warn_both(db: &mut Connection, game: &mut LoadedGame, now: Time) -> Result<()> {
    // This fails for a damaged game, whose players have done nothing wrong.
    game.replay(db).await?;
    let warn = |duel: &mut Duel| {
        if duel.is_overdue() {
            // Agreeing to an old offer of a pause would undo the waiting player's claim.
            duel.close_pause_offer();
        }
        duel.reminder = None;
    };
    game.update(db, Change::Ping(Audience::Both), now, warn)
        .await
}

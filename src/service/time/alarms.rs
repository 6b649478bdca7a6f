//! What happens to a game when something falls due on its clock.

use super::reminders::queue_reminder;
use super::timeouts::{end_league_round, lose_league_turn};
use crate::clock::{Alarm, Span, Time};
use crate::ids::GameId;
use crate::service::error::Result;
use crate::service::game::{LoadedGame, finish};
use crate::store::Connection;
use crate::store::games::{self, Duel, EndCause};
use crate::store::outbox::{Audience, Change};

/// A reminder waits this long for others of the same player that fall due with it.
const REMINDER_DELAY: Span = Span(2);

/// Acts on whatever is due in a game. The timer itself rechecks that something is.
pub async fn handle_alarm(db: &mut Connection, id: GameId, now: Time) -> Result<()> {
    let Some(mut game) = LoadedGame::find_open(db, id).await? else {
        return Ok(games::postpone(db, id, None).await?);
    };
    let preferences = &game.player(game.turn).preferences;
    let (quiet, reminders) = (preferences.quiet_hours(), preferences.reminders);
    let ring = |duel: &mut Duel| duel.timer.ring(now, quiet.as_ref());
    let Some(alarm) = game.update_quietly(db, now, ring).await? else {
        return Ok(());
    };
    match alarm {
        Alarm::Remind => queue_reminder(db, &mut game, reminders, now + REMINDER_DELAY).await,
        Alarm::Overdue if game.league.is_some() => lose_league_turn(db, &mut game, now).await,
        Alarm::RoundOver => end_league_round(db, &mut game, now).await,
        Alarm::Overdue | Alarm::Warn | Alarm::RoundEnding => warn_both(db, &mut game, now).await,
        Alarm::Abandoned => finish(db, &mut game, EndCause::Abandoned, None, now).await,
        Alarm::Unplaced => finish(db, &mut game, EndCause::Unplaced, None, now).await,
    }
}

/// Pings both players with a board that shows the clock's new state.
async fn warn_both(db: &mut Connection, game: &mut LoadedGame, now: Time) -> Result<()> {
    // Nobody is late in a game that cannot be replayed.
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

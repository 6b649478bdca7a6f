//! What happens to a game when its timer rings.

use super::board::save;
use super::finish::{finish, require_playable};
use super::sight::{open_games_of, still_open};
use super::{Cause, Duel, Reminders, Result, leagues};
use crate::clock::{Alarm, RoundClock, Span, Time};
use crate::ids::{ChannelId, GameId, GuildId, PlayerId};
use crate::store::outbox::{self, Audience, Change, Thing};
use crate::store::{Connection, games, uptime};

/// A reminder waits this long for others of the same player that fall due with it.
const GATHERING: Span = Span(2);
/// A restart gives every game a few seconds, for which no board is worth a request.
const WORTH_SHOWING: Span = Span::minutes(2);

/// Acts on whatever is due in a game. The timer itself rechecks that something is.
pub(super) async fn attend(db: &mut Connection, id: GameId, now: Time) -> Result<()> {
    let Some(mut duel) = still_open(db, id).await? else {
        return Ok(games::postpone(db, id, None).await?);
    };
    let deadlines = |duel: &Duel| {
        let round = duel.timer.round().map(RoundClock::deadline);
        [duel.timer.deadline(), round].into_iter().flatten()
    };
    let shown_deadlines = deadlines(&duel);
    give_back_outages(db, &mut duel).await?;
    let mut both = deadlines(&duel).zip(shown_deadlines);
    let deadline_moved = both.any(|(real, shown)| real - shown >= WORTH_SHOWING);

    let quiet = duel.member(duel.turn).preferences.quiet_hours();
    match duel.timer.ring(now, quiet) {
        None => {}
        Some(Alarm::Remind) => {
            let way = duel.member(duel.turn).preferences.reminders;
            owe_reminder(db, &mut duel, way, now + GATHERING).await?;
        }
        Some(Alarm::Overdue) if duel.league.is_some() => {
            return leagues::lose_on_time(db, &mut duel, Cause::Timeout, now).await;
        }
        Some(Alarm::RoundOver) => {
            return leagues::lose_on_time(db, &mut duel, Cause::Deadline, now).await;
        }
        Some(Alarm::Overdue | Alarm::Warn | Alarm::RoundEnding) => {
            require_playable(db, id).await?;
            if duel.is_overdue() {
                // Agreeing to an old offer would undo the waiting player's claim.
                duel.close_pause_offer();
            }
            duel.reminder = None;
            return save(db, &duel, Change::Ping(Audience::Both), now).await;
        }
        Some(Alarm::Abandoned) => return finish(db, &mut duel, Cause::Abandoned, None, now).await,
        Some(Alarm::Unplaced) => return finish(db, &mut duel, Cause::Unplaced, None, now).await,
    }
    if deadline_moved {
        save(db, &duel, Change::Chore, now).await
    } else {
        Ok(games::update(db, &duel).await?)
    }
}

pub(super) async fn give_back_outages(db: &mut Connection, duel: &mut Duel) -> Result<()> {
    let outages = uptime::outages_after(db, duel.timer.counted_to()).await?;
    duel.timer.give_back(&outages);
    Ok(())
}

/// Notes on the game that a reminder is owed, for the caller to store, and marks the message.
pub(super) async fn owe_reminder(
    db: &mut Connection,
    duel: &mut Duel,
    way: Reminders,
    due_at: Time,
) -> Result<()> {
    let (player, site) = (duel.member(duel.turn).id, duel.site);
    let (thing, address) = match way {
        Reminders::Channel => (
            Thing::Reminder(player, site.guild),
            (site.guild, site.channel),
        ),
        // The channel is not known until it is opened, so the player's id stands in for it.
        Reminders::Direct => (
            Thing::DirectReminder(player),
            (GuildId::NONE, ChannelId(player.0)),
        ),
        Reminders::Off => return Ok(()),
    };
    duel.reminder = Some(way);
    outbox::mark(db, thing, address, Change::Repost, due_at).await?;
    Ok(())
}

/// The games of which a player is to be reminded in that way, the most pressing first.
pub(super) async fn owed_reminders(
    db: &mut Connection,
    player: PlayerId,
    guild: Option<GuildId>,
    way: Reminders,
) -> Result<Vec<Duel>> {
    let mut duels = open_games_of(db, player, guild).await?;
    duels.retain(|duel| duel.reminder == Some(way) && duel.member(duel.turn).id == player);
    Ok(duels)
}

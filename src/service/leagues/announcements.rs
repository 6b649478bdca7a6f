//! Writing a league's log, and announcing its entries.

use super::details::{LeagueDetails, LeagueNews};
use super::seasons::season_before;
use crate::clock::{Span, Time};
use crate::ids::{LeagueId, LogEntryId, PlayerId};
use crate::service::error::Result;
use crate::service::hooks::mark_standings;
use crate::service::publishing::{AfterDelivery, Post, Receipt};
use crate::store::Connection;
use crate::store::leagues::log::{self, Announced, LeagueEvent, LogEntry};
use crate::store::leagues::{self, League, LeagueState, result_posts};
use crate::store::outbox::{self, Change, OutboxKey, OutboxRow};
use crate::store::players::Player;

/// The least time between the call to check in and the start, which moves if need be.
pub const SHORTEST_CHECK_IN: Span = Span::minutes(5);

/// The announcement of one event in a league's log.
pub struct Announcement {
    pub details: LeagueDetails,
    pub news: LeagueNews,
    /// Everyone to whom it has happened. For a new season, those who are asked to stay in.
    pub players: Vec<Player>,
}

impl Post for Announcement {
    const KIND: &'static str = "league-news";

    async fn read(db: &mut Connection, row: &mut OutboxRow, _: Time) -> Result<Option<Self>> {
        let (first, last) = (LogEntryId(row.key.subject), LogEntryId(row.key.scope));
        let entries = log::between(db, Announced { first, last }).await?;
        let Some(&entry) = entries.first() else {
            return Ok(None);
        };
        let details = LeagueDetails::find(db, entry.league).await?;
        // One that stands already must be drawn again whatever has happened, to take a name off it.
        let is_wanted =
            |it: &LeagueDetails| row.message.is_some() || is_news(entry.event, &it.league);
        let Some(details) = details.filter(is_wanted) else {
            return Ok(None);
        };
        let mut players = Vec::new();
        for entry in entries {
            players.extend(details.news(db, entry).await?.player);
        }
        if entry.event == LeagueEvent::SeasonOpened
            && let Some(last) = season_before(db, &details.league).await?
        {
            let stayed = |it: &&Player| it.id.is_user() && last.seed_of(it.id).is_some();
            players.extend(last.entrants.iter().filter(stayed).cloned());
        }
        let news = details.news(db, entry).await?;
        Ok(Some(Announcement {
            details,
            news,
            players,
        }))
    }

    async fn delivered(&self, db: &mut Connection, receipt: &Receipt<'_>) -> Result<AfterDelivery> {
        match self.news.event {
            // These list the players by name, so they are edited when one is forgotten.
            LeagueEvent::Paired { .. } | LeagueEvent::Finished => {
                if let Some(new) = receipt.new_message() {
                    outbox::set_message(db, receipt.row.id, &new).await?;
                }
                return Ok(AfterDelivery::KeepRow);
            }
            LeagueEvent::CheckInCalled => {
                leave_time_to_check_in(db, self.details.league.id, receipt.now).await?
            }
            _ => {}
        }
        Ok(AfterDelivery::DeleteRow)
    }
}

/// A ruling may have reopened a league before its winner could be announced, and its start may have
/// been moved before the call to check in.
fn is_news(event: LeagueEvent, league: &League) -> bool {
    match event {
        LeagueEvent::Finished => league.state == LeagueState::Finished,
        LeagueEvent::CheckInCalled => league.is_checking_in(),
        _ => true,
    }
}

/// Puts the start off if Discord has kept the call to check in waiting.
async fn leave_time_to_check_in(db: &mut Connection, id: LeagueId, now: Time) -> Result<()> {
    let earliest = now + SHORTEST_CHECK_IN;
    let is_too_soon = |it: &League| it.is_checking_in() && it.starts_at < Some(earliest);
    if let Some(mut league) = leagues::find(db, id).await?.filter(is_too_soon) {
        league.starts_at = Some(earliest);
        leagues::update(db, &league).await?;
        mark_standings(db, &league, Change::Edit, now).await?;
    }
    Ok(())
}

/// Puts an event in the league's log, and has it announced.
pub async fn log_event(
    db: &mut Connection,
    league: &League,
    event: LeagueEvent,
    actor: Option<PlayerId>,
    player: Option<PlayerId>,
    now: Time,
) -> Result<()> {
    log_together(db, league, event, actor, vec![player], now).await
}

/// As [`log_event`], with an entry for each player and one announcement for all.
pub async fn log_for_each(
    db: &mut Connection,
    league: &League,
    event: LeagueEvent,
    actor: Option<PlayerId>,
    players: &[PlayerId],
    now: Time,
) -> Result<()> {
    let players = players.iter().copied().map(Some).collect();
    log_together(db, league, event, actor, players, now).await
}

async fn log_together(
    db: &mut Connection,
    league: &League,
    event: LeagueEvent,
    actor: Option<PlayerId>,
    players: Vec<Option<PlayerId>>,
    now: Time,
) -> Result<()> {
    let mut ids = Vec::new();
    for player in players {
        let entry = LogEntry {
            league: league.id,
            at: now,
            event,
            actor,
            player,
        };
        ids.push(log::append(db, entry).await?);
    }
    if let (Some(&first), Some(&last)) = (ids.first(), ids.last()) {
        // Later results must stand below this announcement.
        result_posts::close_all(db, league.id).await?;
        announce(db, league, Announced { first, last }, now).await?;
    }
    Ok(())
}

pub async fn announce(
    db: &mut Connection,
    league: &League,
    entries: Announced,
    due_at: Time,
) -> Result<()> {
    outbox::mark(db, key(entries), league.address(), Change::Repost, due_at).await?;
    Ok(())
}

pub async fn redraw_announcements(db: &mut Connection, league: &League, now: Time) -> Result<()> {
    for entries in log::announcements(db, league.id, true).await? {
        outbox::mark(
            db,
            key(entries),
            league.address(),
            Change::BackgroundEdit,
            now,
        )
        .await?;
    }
    Ok(())
}

/// Whether such an event has yet to be posted.
pub async fn is_unannounced(
    db: &mut Connection,
    league: LeagueId,
    event: LeagueEvent,
) -> Result<bool> {
    for waiting in log::announcements(db, league, false).await? {
        if log::between(db, waiting)
            .await?
            .iter()
            .any(|it| it.event == event)
        {
            return Ok(true);
        }
    }
    Ok(false)
}

fn key(entries: Announced) -> OutboxKey {
    OutboxKey::new(Announcement::KIND, entries.first.0).within(entries.last.0)
}

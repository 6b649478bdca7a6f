//! Records what became of a post, with all that follows from it.

use std::ops::Range;

use super::access::stop_until_shown;
use super::alarms::{give_back_outages, owe_reminder};
use super::board::save;
use super::places::is_occupied;
use super::sight::still_open;
use super::{
    Duel, Entry, EntryId, Job, Post, Posted, Reminders, Result, Service, Sight, Venue, leagues,
};
use crate::clock::{Span, Time};
use crate::ids::{ChannelId, MessageId};
use crate::store::Connection;
use crate::store::games::{self, Site};
use crate::store::outbox::{self, Audience, Change, Thing};

const LONGEST_BACKOFF: Span = Span::minutes(5);
/// News that still has no place after this long is left to the history and the leagues' records.
const PATIENCE: Span = Span::days(14);

/// What Discord did for a job.
#[derive(Clone, Copy, Debug)]
pub enum Delivery {
    NewMessage(MessageId),
    NewThread(ChannelId),
    /// No reminder was sent, as its player is no longer on the server.
    PlayerLeft,
    /// An edit, a deletion, a reminder, or nothing at all.
    Done,
}

/// Why a job was not done.
#[derive(Clone, Copy, Debug)]
pub enum Setback {
    /// It may work later, but not before this long.
    Passing(Span),
    /// It will not work until something changes, so asking again would only get the bot banned.
    Lasting,
}

impl Service {
    pub async fn delivered(&self, job: &Job, delivery: Delivery) -> Result<()> {
        let (mut tx, now, entry) = (self.db.write().await?, self.now(), &job.entry);
        let is_latest = outbox::shown(&mut tx, entry).await?;
        let message = match delivery {
            Delivery::NewMessage(id) => Some(replace_message(&mut tx, job, id, now).await?),
            Delivery::NewThread(_) | Delivery::PlayerLeft | Delivery::Done => entry.message.clone(),
        };
        let stays = match &job.post {
            Post::Board(sight) => {
                if is_latest && let Some(mut duel) = still_open(&mut tx, sight.duel.id).await? {
                    give_back_outages(&mut tx, &mut duel).await?;
                    duel.timer.start(job.read_at);
                    games::update(&mut tx, &duel).await?;
                    if duel.league.is_some_and(|fixture| fixture.referred) {
                        leagues::game_placed(&mut tx, duel.id, now).await?;
                    }
                }
                sight.duel.is_open()
            }
            Post::Opening(duel) => {
                if let Some(message) = message.filter(|_| is_latest) {
                    ask_for_thread(&mut tx, duel, &message, now).await?;
                }
                false
            }
            Post::Thread(duel) => {
                if let Delivery::NewThread(thread) = delivery {
                    move_into_thread(&mut tx, duel, thread, now).await?;
                    leagues::game_placed(&mut tx, duel.id, now).await?;
                }
                false
            }
            Post::Reminder { games, .. } => {
                for mut duel in still_unmoved(&mut tx, games).await? {
                    duel.reminder = None;
                    games::update(&mut tx, &duel).await?;
                    if let Delivery::PlayerLeft = delivery {
                        stop_waiting_for_leaver(&mut tx, duel, now).await?;
                    }
                }
                if let (Delivery::PlayerLeft, Thing::Reminder(player, guild)) =
                    (delivery, entry.thing)
                {
                    leagues::withdraw_everywhere(&mut tx, player, Some(guild), now).await?;
                }
                false
            }
            Post::Invitation { .. } | Post::Standings(_) => true,
            Post::LeagueNews(..) | Post::LeagueAlert(_) => false,
            Post::VoidNotice(_) | Post::SeasonNotice(_) => false,
            Post::Withheld => true,
            Post::LogLine(_) | Post::Deletion | Post::Moved(_) | Post::Nothing => false,
        };
        if is_latest && !stays {
            outbox::delete(&mut tx, entry.thing).await?;
        }
        self.commit(tx).await
    }

    pub async fn undelivered(&self, job: &Job, setback: Setback) -> Result<()> {
        let (mut tx, now, entry) = (self.db.write().await?, self.now(), &job.entry);
        if let Post::Board(sight) = &job.post
            && let Some(mut duel) = still_open(&mut tx, sight.duel.id).await?
        {
            give_back_outages(&mut tx, &mut duel).await?;
            duel.timer.stop(now);
            games::update(&mut tx, &duel).await?;
        }
        match setback {
            Setback::Passing(at_least) => {
                let backoff = Span(1 << entry.failures.min(16)).min(LONGEST_BACKOFF);
                outbox::retry_at(&mut tx, entry.id, now + backoff.max(at_least)).await?;
            }
            Setback::Lasting => refused(&mut tx, job, now).await?,
        }
        self.commit(tx).await
    }

    /// Sets aside an entry that cannot even be drawn, until something changes.
    pub async fn set_aside(&self, id: EntryId) -> Result<()> {
        let mut tx = self.db.write().await?;
        outbox::park(&mut tx, id, None).await?;
        self.commit(tx).await
    }
}

async fn refused(db: &mut Connection, job: &Job, now: Time) -> Result<()> {
    let entry = &job.entry;
    match &job.post {
        Post::Reminder { games, direct } if *direct => {
            for mut duel in still_unmoved(db, games).await? {
                owe_reminder(db, &mut duel, Reminders::Channel, now).await?;
                games::update(db, &duel).await?;
            }
        }
        // Only the first game's channel was tried. The entry stays due, for the others.
        Post::Reminder { games, .. } => {
            for mut duel in still_unmoved(db, games.get(..1).unwrap_or_default()).await? {
                stop_until_shown(db, &mut duel, now).await?;
            }
        }
        Post::LogLine(_) | Post::Deletion | Post::Moved(_) => {
            outbox::delete(db, entry.thing).await?
        }
        post if news_since(post, entry).is_some_and(|since| now - since > PATIENCE) => {
            outbox::delete(db, entry.thing).await?;
        }
        _ => {
            outbox::park(db, entry.id, Some(entry.revision)).await?;
            if let Some(game) = entry.thing.game() {
                leagues::refer(db, game, now).await?;
            }
        }
    }
    Ok(())
}

/// Since when a post has waited, unless an open game depends on it.
fn news_since(post: &Post, entry: &Entry) -> Option<Time> {
    match post {
        Post::Board(Sight { duel, .. }) | Post::Opening(duel) | Post::Thread(duel) => {
            duel.conclusion.map(|end| end.at)
        }
        _ => Some(entry.marked_at),
    }
}

/// The present form of those games in which nobody has moved since they were read.
async fn still_unmoved(db: &mut Connection, duels: &[Duel]) -> Result<Vec<Duel>> {
    let mut unmoved = Vec::new();
    for read in duels {
        unmoved.extend(
            still_open(db, read.id)
                .await?
                .filter(|duel| duel.ply == read.ply),
        );
    }
    Ok(unmoved)
}

/// Remembers the new message, and has the one before it tidied away.
async fn replace_message(
    db: &mut Connection,
    job: &Job,
    id: MessageId,
    now: Time,
) -> Result<Posted> {
    let Entry {
        thing,
        guild,
        channel,
        ..
    } = job.entry;
    let mut old = job.entry.message.clone();
    let log = match &job.post {
        Post::Board(sight) if sight.duel.site.venue == Venue::Thread => {
            Some(hand_on_log(old.as_mut(), sight.steps.len()))
        }
        _ => None,
    };
    let new = Posted { channel, id, log };
    outbox::set_message(db, job.entry.id, &new).await?;
    let replaced = old.and_then(|old| match thing {
        Thing::Board(game) | Thing::Opening(game) => Some((Thing::OldMessage(game, old.id), old)),
        Thing::Standings(_) => Some((Thing::OldStandings(old.id), old)),
        _ => None,
    });
    if let Some((thing, old)) = replaced {
        let entry = outbox::mark(db, thing, (guild, old.channel), Change::Chore, now).await?;
        outbox::set_message(db, entry, &old).await?;
    }
    Ok(new)
}

/// The moves that a new board in a thread stands for. If none was made since the old board, the
/// new one takes over its moves, and the old one is deleted.
fn hand_on_log(old: Option<&mut Posted>, ply: usize) -> Range<usize> {
    let Some(old) = old else {
        return 0..ply;
    };
    match old.log.take_if(|log| log.end == ply) {
        Some(inherited) => inherited,
        None => old.log.as_ref().map_or(ply, |log| log.end)..ply,
    }
}

/// A thread grows from the opening notice. Discord allows a message one, so a retry makes no second.
async fn ask_for_thread(
    db: &mut Connection,
    duel: &Duel,
    opening: &Posted,
    now: Time,
) -> Result<()> {
    if duel.site.venue == Venue::AwaitingThread {
        let address = (duel.site.guild, opening.channel);
        let entry = outbox::mark(db, Thing::Thread(duel.id), address, Change::Edit, now).await?;
        outbox::set_message(db, entry, opening).await?;
    }
    Ok(())
}

async fn move_into_thread(
    db: &mut Connection,
    read: &Duel,
    thread: ChannelId,
    now: Time,
) -> Result<()> {
    let Some(mut duel) = still_open(db, read.id)
        .await?
        .filter(|duel| duel.site == read.site)
    else {
        return Ok(());
    };
    // Someone else opened a thread from our message, and plays there. A new message gets a new one.
    if is_occupied(db, thread).await? {
        let (opening, address) = (
            Thing::Opening(duel.id),
            (duel.site.guild, duel.site.channel),
        );
        outbox::mark(db, opening, address, Change::Repost, now).await?;
        return Ok(());
    }
    duel.site = Site {
        channel: thread,
        parent: Some(duel.site.channel),
        venue: Venue::Thread,
        ..duel.site
    };
    save(db, &duel, Change::Ping(Audience::OnTurn), now).await
}

/// Where no clock would ever free the opponent of someone who has left, it runs out now.
async fn stop_waiting_for_leaver(db: &mut Connection, mut duel: Duel, now: Time) -> Result<()> {
    if duel.timer.pace().has_clock() || duel.computer_level.is_some() || duel.league.is_some() {
        return Ok(());
    }
    duel.timer.expire(now);
    save(db, &duel, Change::Ping(Audience::Waiting), now).await
}

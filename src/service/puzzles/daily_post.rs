//! A server's post of the daily puzzle. Each day's replaces that of the day before, so that no old
//! message is left to name someone who has asked to be forgotten.

use crate::clock::{Day, Time};
use crate::ids::{ChannelId, GuildId, MessageId, PlayerId};
use crate::puzzle::{Answer, Collection};
use crate::rules::{Step, Table};
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::Result;
use crate::service::publishing::{AfterDelivery, Post, Receipt};
use crate::store::guilds::{self, GuildSettings};
use crate::store::hosting::bans;
use crate::store::outbox::{self, Change, OutboxKey, OutboxRow};
use crate::store::puzzles::attempts::Attempt;
use crate::store::puzzles::daily_posts::{self, DailySolver};
use crate::store::{Connection, players};

/// How many servers one transaction moves on to the new day.
const BATCH: u16 = 20;

/// `None` once the server has switched the post off, so that its message is to be deleted.
pub struct DailyPost(pub Option<Box<DailyPuzzle>>);

pub struct DailyPuzzle {
    pub day: Day,
    /// Only what it asks for may be shown.
    pub answer: Answer,
    pub table: Table,
    pub steps: Vec<Step>,
    pub solvers: Vec<DailySolver>,
    /// The language of whoever set the post up.
    pub locale: String,
}

impl Post for DailyPost {
    const KIND: &'static str = "daily-puzzle";

    async fn read(db: &mut Connection, row: &mut OutboxRow, _: Time) -> Result<Option<Self>> {
        let wanted = guilds::settings(db, row.guild).await?.daily_puzzle;
        let Some((wanted, day)) = wanted.zip(daily_posts::day(db, row.guild).await?) else {
            return Ok(Some(DailyPost(None)));
        };
        let puzzle = Collection::shipped().daily(day.0).puzzle();
        Ok(Some(DailyPost(Some(Box::new(DailyPuzzle {
            day,
            table: *puzzle.game.table(),
            steps: puzzle.game.steps().to_vec(),
            answer: puzzle.answer,
            solvers: daily_posts::solvers(db, row.guild).await?,
            locale: wanted.locale,
        })))))
    }

    async fn delivered(&self, db: &mut Connection, receipt: &Receipt<'_>) -> Result<AfterDelivery> {
        if let Some(new) = receipt.new_message() {
            let old = receipt.row.message.as_ref();
            let removal = |message: MessageId| OutboxKey::new(OldDailyPost::KIND, message.0);
            receipt.replace_message(db, &new, old, removal).await?;
        }
        Ok(match self.0 {
            Some(_) => AfterDelivery::KeepRow,
            None => AfterDelivery::DeleteRow,
        })
    }

    /// The row of a post that is still wanted gets another try with each new day.
    async fn refused(&self, db: &mut Connection, row: &OutboxRow, _: Time) -> Result<()> {
        match self.0 {
            Some(_) => Ok(outbox::park(db, row.id, Some(row.revision)).await?),
            None => Ok(outbox::delete(db, row.key).await?),
        }
    }
}

/// A post that has been replaced, so that its message is to be deleted.
pub struct OldDailyPost;

impl Post for OldDailyPost {
    const KIND: &'static str = "old-daily-puzzle";

    async fn read(_: &mut Connection, _: &mut OutboxRow, _: Time) -> Result<Option<Self>> {
        Ok(Some(OldDailyPost))
    }

    async fn refused(&self, db: &mut Connection, row: &OutboxRow, _: Time) -> Result<()> {
        Ok(outbox::delete(db, row.key).await?)
    }
}

/// Starts, moves or removes a server's post, once its settings have been changed.
pub async fn follow_settings(
    db: &mut Connection,
    guild: GuildId,
    [before, after]: [&GuildSettings; 2],
    now: Time,
) -> Result<()> {
    let channel = |settings: &GuildSettings| settings.daily_puzzle.as_ref().map(|it| it.channel);
    match (channel(before), channel(after)) {
        (None, Some(new)) => {
            daily_posts::begin_day(db, guild, Day::of(now)).await?;
            mark_in(db, (guild, new), Change::Repost, now).await
        }
        (Some(old), Some(new)) if old != new => {
            mark_in(db, (guild, new), Change::Repost, now).await
        }
        (Some(old), None) => {
            daily_posts::delete(db, guild).await?;
            mark_in(db, (guild, old), Change::Edit, now).await
        }
        _ => Ok(()),
    }
}

/// Moves a batch of servers' posts on to today, and returns how many there were.
pub async fn begin_due_days(service: &Service) -> Result<usize> {
    let (now, today) = (service.now(), Day::of(service.now()));
    let behind = daily_posts::behind(&mut *service.db.read().await?, today, 1).await?;
    if behind.is_empty() {
        return Ok(0);
    }
    let mut tx = service.db.write().await?;
    let behind = daily_posts::behind(&mut tx, today, BATCH).await?;
    for &guild in &behind {
        daily_posts::begin_day(&mut tx, guild, today).await?;
        let ban = bans::find(&mut tx, PlayerId::COMPUTER, guild).await?;
        if ban.is_none() && !guilds::is_removed(&mut tx, guild).await? {
            mark(&mut tx, guild, Change::Repost, now).await?;
        }
    }
    service.commit(tx).await?;
    Ok(behind.len())
}

/// Names the caller on their server's post, if it shows the daily puzzle that they have solved.
pub(super) async fn list_solver(
    db: &mut Connection,
    caller: &Caller,
    solved: &Attempt,
    now: Time,
) -> Result<()> {
    let guild = caller.location.guild;
    if daily_posts::day(db, guild).await? == Some(Day::of(solved.begun_at))
        && daily_posts::add_solver(db, guild, solved.player, solved.has_missed).await?
    {
        players::register_on_server(db, guild, &caller.user).await?;
        mark(db, guild, Change::BackgroundEdit, now).await?;
    }
    Ok(())
}

/// Has every post that names this player drawn again.
pub async fn redraw_daily_posts_naming(
    db: &mut Connection,
    player: PlayerId,
    now: Time,
) -> Result<()> {
    for guild in daily_posts::naming(db, player).await? {
        mark(db, guild, Change::Edit, now).await?;
    }
    Ok(())
}

async fn mark(db: &mut Connection, guild: GuildId, change: Change, now: Time) -> Result<()> {
    match guilds::settings(db, guild).await?.daily_puzzle {
        Some(wanted) => mark_in(db, (guild, wanted.channel), change, now).await,
        None => Ok(()),
    }
}

async fn mark_in(
    db: &mut Connection,
    (guild, channel): (GuildId, ChannelId),
    change: Change,
    now: Time,
) -> Result<()> {
    let key = OutboxKey::new(DailyPost::KIND, guild.0);
    outbox::mark(db, key, (guild, channel), change, now).await?;
    Ok(())
}

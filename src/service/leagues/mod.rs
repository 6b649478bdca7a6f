//! Leagues. A use case only stores what was decided and calls the scheduler, which alone pairs
//! rounds and opens games; so each happens once, wherever the process stops.

mod dossier;
mod entry;
mod games;
mod lookup;
mod organising;
mod progress;
mod rulings;

pub use dossier::{Dossier, News, Status};
pub use entry::Leaving;
pub use organising::{Organiser, Proposal};
pub use rulings::Which;

pub use crate::store::leagues::log::Deed;

pub use crate::store::leagues::{League, LeagueState};

pub(super) use dossier::{alert_post, news_post, standings_post};
pub(super) use entry::withdraw_everywhere;
pub(super) use games::{game_ended, game_placed, lose_on_time, refer, require_pause_fits};

use super::{Error, Refusal, Result};
use crate::clock::Time;
use crate::ids::PlayerId;
use crate::store::leagues::log::{self, Note};
use crate::store::outbox::{self, Change, Thing};
use crate::store::{Connection, leagues};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeagueRefusal {
    MayNotCreate,
    NotOrganiser,
    NoSuchLeague,
    NoLeagues,
    WhichLeague,
    NeedsTextChannel,
    NeedsName,
    NameTaken,
    TooManyLeagues { limit: usize },
    RoundsNeedSwiss,
    RoundShorterThanTurn,

    AlreadyStarted,
    NotStarted,
    Over,
    Full { limit: usize },
    TooFew { least: usize },
    AlreadyEntered,
    NotEntered,
    PlayerAlreadyEntered,
    PlayerNotEntered,
    BotEntrant,

    NoSuchGame,
    WhichGame,
    NotInThatGame,
    GameNotOpen,
    NoOpenGames,
    Superseded,
    AlreadySo,
    ReplayWithWithdrawn,

    TooLate,
    PausePastDeadline(Time),
}

impl From<LeagueRefusal> for Error {
    fn from(refusal: LeagueRefusal) -> Error {
        Refusal::League(refusal).into()
    }
}

/// Refuses unless the condition holds.
fn require(condition: bool, refusal: LeagueRefusal) -> Result<()> {
    super::error::require(condition, Refusal::League(refusal))
}

async fn mark(
    db: &mut Connection,
    league: &League,
    thing: Thing,
    change: Change,
    now: Time,
) -> Result<()> {
    outbox::mark(db, thing, (league.guild, league.channel), change, now).await?;
    Ok(())
}

/// Marks the league's message as out of date, and has the scheduler see what follows.
async fn touch(db: &mut Connection, league: &League, now: Time) -> Result<()> {
    if league.state == LeagueState::Running {
        leagues::set_due(db, league.id, Some(now)).await?;
    }
    mark(db, league, Thing::Standings(league.id), Change::Edit, now).await
}

/// Puts a deed on the league's record, and has it posted.
async fn record(
    db: &mut Connection,
    league: &League,
    deed: Deed,
    actor: Option<PlayerId>,
    player: Option<PlayerId>,
    now: Time,
) -> Result<()> {
    let note = Note {
        league: league.id,
        at: now,
        deed,
        actor,
        player,
    };
    let thing = Thing::LeagueNews(log::append(db, note).await?);
    mark(db, league, thing, Change::Repost, now).await
}

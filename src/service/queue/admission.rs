//! Who may be in the queue. That is checked when they join, and again when they are paired.

use super::policy::{ABANDONMENTS_COUNT_FOR, suspended_until};
use crate::clock::{Span, Time};
use crate::ids::{GuildId, PlayerId};
use crate::rules::Seat;
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::{Error, Result, require};
use crate::service::game::{game_limit_across_servers, has_room, require_allowed};
use crate::service::refusal::{QueueRefusal, Refusal};
use crate::store::games::{Duel, Origin};
use crate::store::queue::abandonments;
use crate::store::queue::seeks::{self, Seek};
use crate::store::{Connection, guilds};

/// Joining can ping another player, so it must not be possible to join and cancel without end.
const SEEKS_AN_HOUR: u32 = 20;

/// Refuses if the host, or the caller's server, has switched the queue off.
pub async fn require_queue(service: &Service, caller: &Caller) -> Result<()> {
    let mut tx = service.db.read().await?;
    require_queue_on(service, &mut tx, caller.location.guild).await
}

/// Refuses as joining would, so that nobody is asked for their consent or sent a message in vain.
pub async fn check_admission(service: &Service, caller: &Caller) -> Result<()> {
    require_admission(service, &mut *service.db.read().await?, caller).await
}

/// A rematch of a game from the queue counts as another such game. The refusal gives no reason, as
/// that could be a setting of the opponent's server.
pub async fn require_queue_for_rematch(
    service: &Service,
    db: &mut Connection,
    last: &Duel,
) -> Result<()> {
    if last.origin == Origin::Queue {
        for seat in Seat::BOTH {
            let settings = guilds::settings(db, last.board_of(seat).guild).await?;
            require(service.has_queue && settings.has_queue, Refusal::NoRematch)?;
        }
    }
    Ok(())
}

pub(super) async fn require_admission(
    service: &Service,
    db: &mut Connection,
    caller: &Caller,
) -> Result<()> {
    let (player, now, limit) = (caller.user.id, service.now(), SEEKS_AN_HOUR);
    require_queue_on(service, db, caller.location.guild).await?;
    require_free_to_play(db, player, now).await?;
    let made = seeks::count_made_since(db, player, now - Span::hours(1)).await?;
    require(made < limit, QueueRefusal::TooManySeeks { limit })
}

/// Whether a game could start for this seek now. Much can change while a seeker waits.
pub(super) async fn is_still_admitted(
    service: &Service,
    db: &mut Connection,
    seek: &Seek,
    now: Time,
) -> Result<bool> {
    let board = seek.board;
    let checks = async {
        require_queue_on(service, db, board.guild).await?;
        require_free_to_play(db, seek.player, now).await?;
        let is_bot_gone = guilds::is_removed(db, board.guild).await?;
        require(!is_bot_gone, Refusal::CannotPost)?;
        let settings = guilds::settings(db, board.guild).await?;
        require_allowed(&settings, board.channel, board.parent)
    };
    match checks.await {
        Err(Error::Refused(_)) => Ok(false),
        outcome => outcome.map(|()| true),
    }
}

async fn require_queue_on(service: &Service, db: &mut Connection, guild: GuildId) -> Result<()> {
    require(service.has_queue, QueueRefusal::OffEverywhere)?;
    let settings = guilds::settings(db, guild).await?;
    require(settings.has_queue, QueueRefusal::OffOnServer)
}

async fn require_free_to_play(db: &mut Connection, player: PlayerId, now: Time) -> Result<()> {
    let abandoned = abandonments::since(db, player, now - ABANDONMENTS_COUNT_FOR).await?;
    if let Some(until) = suspended_until(&abandoned, now) {
        return Err(QueueRefusal::Suspended { until }.into());
    }
    let limit = game_limit_across_servers(db).await?;
    let has_room = has_room(db, player, GuildId::NONE, limit).await?;
    require(has_room, Refusal::TooManyGamesAcrossServers { limit })
}

//! Changing whether a finished game counts, and correcting the message that shows its result. An
//! administrator's `/ladder void` and an organiser's ruling both go through here.

use crate::clock::Time;
use crate::rules::Seat;
use crate::service::error::Result;
use crate::service::game::{LoadedGame, keys};
use crate::service::hooks::{rating_changes, recount};
use crate::store::games::{Duel, GameLocationKind};
use crate::store::outbox::{self, Change};
use crate::store::{Connection, seasons, standings};

/// What a ruling does to a finished game's ratings and statistics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LadderChange {
    Void,
    Restore,
}

/// How the public result of a finished game can be corrected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResultCorrection {
    Edit,
    /// The message's id is unknown, as the first release did not keep it. The game has a thread, so
    /// a corrected result is posted there.
    PostAgain,
    /// The message's id is unknown, and in a channel an old result would get in the way of new games.
    Impossible,
}

impl ResultCorrection {
    pub(in crate::service) async fn of(db: &mut Connection, duel: &Duel) -> Result<Self> {
        Ok(
            if duel.is_across_servers() || outbox::contains(db, keys::board(duel.id)).await? {
                ResultCorrection::Edit
            } else if duel.location.kind == GameLocationKind::Thread {
                ResultCorrection::PostAgain
            } else {
                ResultCorrection::Impossible
            },
        )
    }
}

/// Has the result of a finished game drawn again, as the game now counts.
pub async fn correct_result(db: &mut Connection, duel: &Duel, now: Time) -> Result<()> {
    if ResultCorrection::of(db, duel).await? != ResultCorrection::Impossible {
        let mut game = LoadedGame::new(db, duel.clone()).await?;
        game.mark_board(db, Change::Edit, now).await?;
    }
    Ok(())
}

/// Adds up both players' totals again, after the game has been voided or restored. Their later games
/// keep the rating changes that they made at the time.
pub async fn recount_players(db: &mut Connection, duel: &Duel, now: Time) -> Result<()> {
    let Ok([change, _]) = rating_changes(db, duel.id).await? else {
        return Ok(());
    };
    let season = seasons::get(db, change.season).await?;
    let players = Seat::BOTH.map(|seat| duel.player(seat).id);
    // Someone who has been forgotten must not come back to a leaderboard.
    for player in players.into_iter().filter(|player| player.is_user()) {
        let standing = recount(db, &season, player).await?;
        standings::save(db, &season, player, &standing, now).await?;
    }
    Ok(())
}

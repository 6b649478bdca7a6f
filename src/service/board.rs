//! Marking a game's board as out of date.

use super::{Duel, EntryId, Result};
use crate::clock::Time;
use crate::store::outbox::{self, Change, Thing};
use crate::store::{Connection, games};

/// Stores a changed game and marks its board.
pub(super) async fn save(
    db: &mut Connection,
    duel: &Duel,
    change: Change,
    now: Time,
) -> Result<()> {
    games::update(db, duel).await?;
    mark_board(db, duel, change, now).await.map(drop)
}

/// An open game gets no board while it awaits its thread, or the computer's move.
pub(super) fn is_withheld(duel: &Duel) -> bool {
    duel.awaits_computer() || duel.awaits_thread()
}

/// Marks nothing while the board is withheld.
pub(super) async fn mark_board(
    db: &mut Connection,
    duel: &Duel,
    change: Change,
    now: Time,
) -> Result<Option<EntryId>> {
    let site = duel.site;
    if is_withheld(duel) {
        return Ok(None);
    }
    let address = (site.guild, site.channel);
    Ok(Some(
        outbox::mark(db, Thing::Board(duel.id), address, change, now).await?,
    ))
}

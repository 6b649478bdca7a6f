//! Hands out games as portable records.

use std::collections::VecDeque;

use crate::ids::GameId;
use crate::record::{Ending, Record};
use crate::service::context::Service;
use crate::service::error::Result;
use crate::service::refusal::Refusal;
use crate::store::games::{self, Duel};
use crate::store::{Connection, game_lists, moves};

const PAGE: u16 = 500;

/// Goes through the stored games, oldest first, with only one in memory at a time.
pub struct Export<'a> {
    service: &'a Service,
    open_too: bool,
    last: Option<GameId>,
    upcoming: VecDeque<GameId>,
}

/// With `open_too`, it includes open games and so their hidden cards.
pub fn export(service: &Service, open_too: bool) -> Export<'_> {
    Export {
        service,
        open_too,
        last: None,
        upcoming: VecDeque::new(),
    }
}

impl Export<'_> {
    /// The next record. After a damaged game's error, it goes on with the game after it.
    pub async fn next(&mut self) -> Result<Option<Record>> {
        let mut tx = self.service.db.read().await?;
        if self.upcoming.is_empty() {
            self.upcoming = game_lists::after(&mut tx, self.last, self.open_too, PAGE)
                .await?
                .into();
        }
        let Some(id) = self.upcoming.pop_front() else {
            return Ok(None);
        };
        self.last = Some(id);
        let duel = games::find(&mut tx, id).await?.ok_or(Refusal::NoSuchGame)?;
        game_record(&mut tx, &duel).await.map(Some)
    }
}

/// A game's record, secrets included.
pub async fn game_record(db: &mut Connection, duel: &Duel) -> Result<Record> {
    let ending = duel.conclusion.map(|conclusion| Ending {
        by: conclusion.cause.to_string(),
        winner: conclusion.winner,
    });
    Ok(Record {
        game: moves::replay(db, duel.id).await?,
        ending,
        salt: Some(moves::salt(db, duel.id).await?),
        commitment: Some(duel.commitment.clone()),
    })
}

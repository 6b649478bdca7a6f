//! A game that is loaded in order to be changed.
//!
//! This is the only way to change a stored game, so two things cannot be forgotten: loading gives the
//! bot's outages back to the clock, and every change is saved by the call that makes it.

use std::ops::Deref;

use super::keys;
use super::pings::without_needless_ping;
use crate::clock::{RoundClock, Span, Time};
use crate::ids::GameId;
use crate::rules::{Action, Game, Seat};
use crate::service::context::Service;
use crate::service::error::Result;
use crate::service::refusal::Refusal;
use crate::store::games::{self, Duel, GameLocation, GameLocationKind};
use crate::store::outbox::{self, Change, OutboxId};
use crate::store::{Connection, Transaction, moves, uptime};

/// A restart gives every game a few seconds, which is not worth a request for each board
/// unless the game is live.
const WORTH_SHOWING: Span = Span::minutes(2);

pub struct LoadedGame {
    duel: Duel,
    /// Replayed when it is first needed, as most changes to a clock need no position.
    replayed: Option<Game>,
    /// Outages have moved a deadline noticeably from the one that the board shows.
    deadline_moved: bool,
}

impl Deref for LoadedGame {
    type Target = Duel;

    fn deref(&self) -> &Duel {
        &self.duel
    }
}

impl LoadedGame {
    /// `duel` must have been read in this transaction.
    pub async fn new(db: &mut Connection, mut duel: Duel) -> Result<LoadedGame> {
        let shown = deadlines(&duel);
        if duel.is_open() {
            let outages = uptime::outages_after(db, duel.timer.counted_to()).await?;
            duel.timer.give_back(&outages);
        }
        let mut pairs = deadlines(&duel).zip(shown);
        let worth_showing = if duel.is_live() {
            Span(1)
        } else {
            WORTH_SHOWING
        };
        Ok(LoadedGame {
            deadline_moved: pairs.any(|(real, shown)| real - shown >= worth_showing),
            duel,
            replayed: None,
        })
    }

    pub async fn find(db: &mut Connection, id: GameId) -> Result<Option<LoadedGame>> {
        match games::find(db, id).await? {
            Some(duel) => LoadedGame::new(db, duel).await.map(Some),
            None => Ok(None),
        }
    }

    /// Nothing, if the game has ended.
    pub async fn find_open(db: &mut Connection, id: GameId) -> Result<Option<LoadedGame>> {
        let found = LoadedGame::find(db, id).await?;
        Ok(found.filter(|game| game.is_open()))
    }

    pub fn into_duel(self) -> Duel {
        self.duel
    }

    /// The position, with the deal. It fails as damage if the stored moves cannot be replayed.
    pub async fn replay(&mut self, db: &mut Connection) -> Result<&Game> {
        Ok(self.replay_mut(db).await?)
    }

    /// Makes a change, saves it, and marks the board as out of date.
    pub async fn update(
        &mut self,
        db: &mut Connection,
        board: Change,
        now: Time,
        edit: impl FnOnce(&mut Duel),
    ) -> Result<()> {
        self.update_without_board(db, edit).await?;
        self.mark_board(db, board, now).await?;
        Ok(())
    }

    /// Makes and saves a change that the board does not show. The board is still marked if an
    /// outage has moved its deadline.
    pub async fn update_quietly<T>(
        &mut self,
        db: &mut Connection,
        now: Time,
        edit: impl FnOnce(&mut Duel) -> T,
    ) -> Result<T> {
        let outcome = self.update_without_board(db, edit).await?;
        if self.deadline_moved {
            self.mark_board(db, Change::BackgroundEdit, now).await?;
        }
        Ok(outcome)
    }

    /// For a change whose caller sees to the board itself.
    pub(super) async fn update_without_board<T>(
        &mut self,
        db: &mut Connection,
        edit: impl FnOnce(&mut Duel) -> T,
    ) -> Result<T> {
        let outcome = edit(&mut self.duel);
        games::update(db, &self.duel).await?;
        Ok(outcome)
    }

    /// Plays and stores one move. `took` is its time on the clock, or none if it was no choice.
    pub(super) async fn append_move(
        &mut self,
        db: &mut Connection,
        action: Action,
        now: Time,
        took: Option<Span>,
    ) -> Result<&Game> {
        let id = self.id;
        let game = self.replay_mut(db).await?;
        let ply = game.steps().len();
        game.act(action).map_err(Refusal::Illegal)?;
        moves::append(db, id, ply, action, now, took).await?;
        Ok(game)
    }

    /// Deletes all but the first `kept` moves, and counts that as a take-back.
    pub async fn rewind(&mut self, db: &mut Connection, kept: usize, now: Time) -> Result<()> {
        let earlier = self.replay(db).await?.after(kept);
        let turn = earlier.table().seat();
        moves::truncate(db, self.id, kept).await?;
        self.replayed = Some(earlier);
        let go_back = |duel: &mut Duel| {
            (duel.ply, duel.turn) = (kept, turn);
            duel.aids.take_backs += 1;
            duel.aids.replayed_from = duel.aids.replayed_from.map(|ply| ply.min(kept));
            duel.reminder = None;
            duel.timer.moved(now, true);
        };
        self.update(db, Change::Repost, now, go_back).await
    }

    /// Marks each of the game's boards, and returns the row of the one that the clock follows.
    pub async fn mark_board(
        &mut self,
        db: &mut Connection,
        change: Change,
        now: Time,
    ) -> Result<Option<OutboxId>> {
        let change = without_needless_ping(change, &self.timer, now);
        let mut followed = None;
        for &owner in self.board_owners() {
            let change = self.change_for(owner, change);
            let row = self.mark_board_of(db, owner, change, now).await?;
            if self.clock_follows(owner) {
                followed = row;
            }
        }
        self.deadline_moved &= followed.is_none();
        Ok(followed)
    }

    /// Marks nothing while that board is withheld.
    pub async fn mark_board_of(
        &mut self,
        db: &mut Connection,
        owner: Option<Seat>,
        change: Change,
        now: Time,
    ) -> Result<Option<OutboxId>> {
        if self.is_board_withheld(owner) {
            return Ok(None);
        }
        let location = self.board_location(owner);
        if owner.is_some() && location == GameLocation::NOWHERE {
            return self
                .go_on_without_board(db, owner, now)
                .await
                .map(|()| None);
        }
        let key = keys::owned_by(keys::board(self.id), owner);
        let row = outbox::mark(db, key, location.address(), change, now).await?;
        Ok(Some(row))
    }

    /// An open game gets no board while that waits for its thread, or for the computer's move.
    pub fn is_board_withheld(&self, owner: Option<Seat>) -> bool {
        let awaits_thread = self.board_location(owner).kind == GameLocationKind::AwaitingThread;
        self.awaits_computer() || (self.is_open() && awaits_thread)
    }

    /// A player's own board cannot be posted where they chose to have it. Their clock runs all the
    /// same, or closing their direct messages would hold the opponent up and avoid a defeat.
    pub(super) async fn go_on_without_board(
        &mut self,
        db: &mut Connection,
        owner: Option<Seat>,
        now: Time,
    ) -> Result<()> {
        if self.is_open() && owner == Some(self.turn) {
            self.update_without_board(db, |duel| duel.timer.start(now))
                .await?;
        }
        Ok(())
    }

    /// Stops the clock until an edit of the board proves that the players can still see it.
    pub async fn stop_until_shown(
        &mut self,
        db: &mut Connection,
        now: Time,
    ) -> Result<Option<OutboxId>> {
        let stop = |duel: &mut Duel| {
            duel.timer.stop(now);
            duel.reminder = None;
        };
        self.update_without_board(db, stop).await?;
        self.mark_board(db, Change::Edit, now).await
    }

    /// Commits, and wakes whoever must act next: the publisher, and the computer on its turn.
    pub async fn commit(&self, service: &Service, tx: Transaction) -> Result<()> {
        service.commit(tx).await?;
        if self.awaits_computer() {
            service.computers_turn.notify_one();
        }
        Ok(())
    }

    async fn replay_mut(&mut self, db: &mut Connection) -> Result<&mut Game> {
        let game = match self.replayed.take() {
            Some(game) => game,
            None => moves::replay(db, self.id).await?,
        };
        Ok(self.replayed.insert(game))
    }
}

/// The turn's deadline and the league round's, where the game has them.
fn deadlines(duel: &Duel) -> impl Iterator<Item = Time> + use<> {
    let round = duel.timer.round().map(RoundClock::deadline);
    [duel.timer.deadline(), round].into_iter().flatten()
}

//! Games against the computer: starting one, and taking its turns.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use rand::RngExt;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use super::error::require;
use super::places::choose_site;
use super::play::make_move;
use super::start::{NewGame, has_room};
use super::{Duel, Refusal, Result, Service, Visitor};
use crate::ai::Level;
use crate::clock::{Pace, Span, Time};
use crate::ids::{GameId, PlayerId};
use crate::rules::Step;
use crate::store::{Connection, game_lists, games, guilds, moves, players};

/// How long a game rests after its turn failed, and how often all are looked over.
const RETRY: Duration = Duration::from_secs(5);
/// A damaged game will not mend by itself, and is reported no more often than this.
const DAMAGE_INTERVAL: Duration = Duration::from_hours(24);

/// How long a player is taken to be looking at the game after their move.
const ATTENTION: Span = Span::minutes(1);

impl Duel {
    /// The level of the computer, if it plays.
    pub fn level(&self) -> Option<Level> {
        self.computer_level.map(Level::from_rank)
    }

    pub fn awaits_computer(&self) -> bool {
        self.is_open() && self.member(self.turn).id == PlayerId::COMPUTER
    }
}

impl Service {
    /// Starts an unrated game with no clock. `locale` is that of its public posts, if the server
    /// has chosen none.
    pub async fn play_computer(
        &self,
        visitor: &Visitor,
        level: Level,
        locale: String,
    ) -> Result<Duel> {
        let mut tx = self.db.write().await?;
        let players = self.draw_seats([visitor.person.id, PlayerId::COMPUTER])?;
        let starting = self.start_against_computer(&mut tx, visitor, players, level, locale);
        let duel = starting.await?;
        self.commit(tx).await?;
        self.wake_computer(&duel);
        Ok(duel)
    }

    pub(super) async fn start_against_computer(
        &self,
        db: &mut Connection,
        visitor: &Visitor,
        players: [PlayerId; 2],
        level: Level,
        locale: String,
    ) -> Result<Duel> {
        let Visitor { person, place } = visitor;
        let settings = guilds::settings(db, place.guild).await?;
        let site = choose_site(db, place, &settings).await?;
        let limit = settings.game_limit;
        require(
            has_room(db, person.id, place.guild, limit).await?,
            Refusal::TooManyGames { limit },
        )?;
        players::enrol(db, place.guild, person).await?;
        let new = NewGame {
            id: self.new_game_id(db).await?,
            site,
            locale,
            players,
            pace: Pace::NO_CLOCK,
            rated: false,
            computer_level: Some(level.rank()),
            invited: false,
        };
        self.start_game(db, new, self.now()).await
    }

    /// To be called once a change to this game is committed.
    pub(super) fn wake_computer(&self, duel: &Duel) {
        if duel.awaits_computer() {
            self.computers_turn.notify_one();
        }
    }

    /// Moves for the computer until stopped. Whose turn it is stands in the database, so a thought
    /// that a restart cuts short is simply thought again.
    pub async fn run_computer(self: Arc<Self>, stop: CancellationToken) {
        let mut turns = JoinSet::new();
        let mut taken = HashMap::new();
        loop {
            match self.games_awaiting_computer().await {
                Ok(ids) => {
                    for id in ids {
                        let turn = || turns.spawn(Arc::clone(&self).attend_to_turn(id));
                        taken.entry(id).or_insert_with(turn);
                    }
                }
                Err(error) => tracing::warn!("the computer will look again: {error}"),
            }
            tokio::select! {
                () = stop.cancelled() => return turns.shutdown().await,
                () = self.computers_turn.notified() => {}
                () = tokio::time::sleep(RETRY) => {}
                Some(_) = turns.join_next() => taken.retain(|_, turn| !turn.is_finished()),
            }
        }
    }

    async fn games_awaiting_computer(&self) -> Result<Vec<GameId>> {
        let mut tx = self.db.read().await?;
        Ok(game_lists::awaiting(&mut tx, PlayerId::COMPUTER).await?)
    }

    async fn attend_to_turn(self: Arc<Self>, id: GameId) {
        if let Err(error) = self.move_for_computer(id).await {
            tracing::error!(game = %id, "the computer could not move: {error}");
            let is_damage = error.is_damage();
            tokio::time::sleep(if is_damage { DAMAGE_INTERVAL } else { RETRY }).await;
        }
    }

    async fn move_for_computer(&self, id: GameId) -> Result<()> {
        let mut tx = self.db.read().await?;
        let Some(duel) = games::find(&mut tx, id)
            .await?
            .filter(Duel::awaits_computer)
        else {
            return Ok(());
        };
        let mut game = moves::replay(&mut tx, id).await?;
        drop(tx);

        let level = duel.level().context("its game has no level")?;
        let (state, seat) = (*game.state(), duel.turn);
        // Each further move of one turn gets half the time, so that the whole turn is quick.
        let steps = game.steps().iter().rev();
        let haste = 1 << steps.take_while(|step| step.seat == seat).take(4).count();
        let seed = self.fresh_rng()?.random();
        let think = move |time| level.choose(&state, time / haste, seed);
        let opponent = duel.member(seat.other()).id;
        let mv = self.thinkers.think(opponent, think).await?;
        let mv = mv.context("it has no move")?;

        let mut tx = self.db.write().await?;
        let is_unchanged = |now: &Duel| now.is_open() && now.ply == duel.ply;
        if let Some(mut duel) = games::find(&mut tx, id).await?.filter(is_unchanged) {
            make_move(&mut tx, &mut duel, &mut game, mv, self.now()).await?;
        }
        self.commit(tx).await
    }
}

/// Whether the computer is answering a move just made, so that a ping would only annoy.
pub(super) async fn is_being_watched(
    db: &mut Connection,
    duel: &Duel,
    steps: &[Step],
    now: Time,
) -> Result<bool> {
    if duel.level().is_none() || duel.awaits_computer() {
        return Ok(false);
    }
    let recent = moves::count_since(db, duel.id, now - ATTENTION).await?;
    let mut latest = steps.iter().rev().take(recent);
    Ok(latest.any(|step| step.seat == duel.turn))
}

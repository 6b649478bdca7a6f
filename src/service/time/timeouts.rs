//! What follows when a player's time has run out. In an ordinary game the waiting player chooses;
//! a league game or a live game is lost at once.

use std::cmp::Ordering;

use crate::clock::Time;
use crate::ids::GameId;
use crate::rules::Seat;
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::{Result, require};
use crate::service::game::{LoadedGame, finish, load_own_game, own_game};
use crate::service::refusal::Refusal;
use crate::store::Connection;
use crate::store::games::{Duel, EndCause};
use crate::store::outbox::{Audience, Change};

/// The waiting player's choice once the other's time has run out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeoutChoice {
    Claim,
    Extend,
    Cancel,
}

/// Checks that the choice is the caller's to make, and returns the game.
pub async fn may_decide_timeout(service: &Service, caller: &Caller, id: GameId) -> Result<Duel> {
    let (duel, seat) = own_game(&mut *service.db.read().await?, caller, id).await?;
    require_choice(&duel, seat).map(|()| duel)
}

pub async fn decide_timeout(
    service: &Service,
    caller: &Caller,
    id: GameId,
    choice: TimeoutChoice,
) -> Result<()> {
    let (mut tx, now) = (service.db.write().await?, service.now());
    let (mut game, seat) = load_own_game(service, &mut tx, caller, id).await?;
    require_choice(&game, seat)?;
    // Nobody loses a game that cannot be replayed.
    game.replay(&mut tx).await?;
    match choice {
        TimeoutChoice::Claim => {
            let cause = if game.timer.pace().has_clock() {
                EndCause::Timeout
            } else {
                EndCause::Left
            };
            finish(&mut tx, &mut game, cause, Some(seat), now).await?
        }
        TimeoutChoice::Cancel => finish(&mut tx, &mut game, EndCause::Cancelled, None, now).await?,
        TimeoutChoice::Extend => {
            let board = Change::Ping(Audience::OnTurn);
            game.update(&mut tx, board, now, |duel| duel.timer.give_more_time(now))
                .await?;
        }
    }
    service.commit(tx).await
}

fn require_choice(duel: &Duel, seat: Seat) -> Result<()> {
    require(duel.is_overdue(), Refusal::NotOverdue)?;
    require(duel.turn != seat, Refusal::NotWaiting)
}

/// The player on turn has run out of time, and loses.
pub async fn lose_on_time(db: &mut Connection, game: &mut LoadedGame, now: Time) -> Result<()> {
    game.replay(db).await?;
    finish(db, game, EndCause::Timeout, Some(game.turn.other()), now).await
}

/// A league game is still open at its round's deadline, so whoever has used more time loses.
pub async fn end_league_round(db: &mut Connection, game: &mut LoadedGame, now: Time) -> Result<()> {
    game.replay(db).await?;
    let [first, second] = Seat::BOTH.map(|seat| game.time_used(seat, now));
    let winner = match first.cmp(&second) {
        Ordering::Less => Some(Seat::First),
        Ordering::Greater => Some(Seat::Second),
        Ordering::Equal => None,
    };
    finish(db, game, EndCause::Deadline, winner, now).await
}

//! Pausing a game's clock, which takes both players' agreement.

use crate::clock::{RoundClock, Span};
use crate::ids::GameId;
use crate::rules::Seat;
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::{Result, require};
use crate::service::game::{load_own_game, require_in_time};
use crate::service::refusal::{LeagueRefusal, Refusal};
use crate::store::games::{Duel, PauseOffer};
use crate::store::outbox::{Audience, Change};

/// Each proposal pings the other player, so a player must wait this long before making another.
/// Proposing to end the pause that they asked for is the exception.
const PAUSE_OFFER_INTERVAL: Span = Span::hours(1);
const LONGEST_PAUSE: Span = Span::days(30);

/// Proposes to hold the clock for that long; a length of zero proposes to end a pause.
pub async fn propose_pause(
    service: &Service,
    caller: &Caller,
    id: GameId,
    length: Span,
) -> Result<()> {
    let (mut tx, now) = (service.db.write().await?, service.now());
    let (mut game, seat) = load_own_game(service, &mut tx, caller, id).await?;
    require(length <= LONGEST_PAUSE, Refusal::UnknownControl)?;
    require(game.computer_level.is_none(), Refusal::NoClock)?;
    if let Some(deadline) = game.timer.round().map(RoundClock::deadline) {
        require(
            now + length <= deadline,
            LeagueRefusal::PausePastDeadline(deadline),
        )?;
    }
    let ends_pause = length == Span::ZERO;
    require(
        !ends_pause || game.timer.paused_until(now).is_some(),
        Refusal::NotPaused,
    )?;
    let repeats = |last: PauseOffer| {
        let takes_back = ends_pause && last.length != Span::ZERO;
        last.by == seat && !takes_back && now - last.made_at < PAUSE_OFFER_INTERVAL
    };
    require(
        !game.pause_offer.is_some_and(repeats),
        Refusal::PauseOfferedLately,
    )?;

    let offer = PauseOffer {
        by: seat,
        length,
        made_at: now,
        answered: false,
    };
    let board = ping(&game, seat.other());
    let propose = |duel: &mut Duel| {
        duel.pause_offer = Some(offer);
        duel.timer.propose_pause();
    };
    game.update(&mut tx, board, now, propose).await?;
    service.commit(tx).await
}

/// Agrees to the opponent's proposal or declines it, or withdraws the caller's own. Returns the game
/// as it is afterwards.
pub async fn answer_pause(
    service: &Service,
    caller: &Caller,
    id: GameId,
    agreed: bool,
) -> Result<Duel> {
    let (mut tx, now) = (service.db.write().await?, service.now());
    let (mut game, seat) = load_own_game(service, &mut tx, caller, id).await?;
    let offer = game.open_pause_offer(now).ok_or(Refusal::NoPauseOffer)?;
    require(!agreed || offer.by != seat, Refusal::OwnPauseOffer)?;
    // Agreeing gives a late player new time, which must not undo a loss.
    require_in_time(&game, now)?;
    let board = if offer.by == seat {
        Change::Edit
    } else {
        ping(&game, offer.by)
    };
    let answer = |duel: &mut Duel| {
        duel.close_pause_offer();
        if agreed {
            duel.timer.agree_to_pause(now, now + offer.length);
            duel.reminder = None;
        } else if offer.by != seat {
            duel.timer.decline_pause();
        }
    };
    game.update(&mut tx, board, now, answer).await?;
    service.commit(tx).await?;
    Ok(game.into_duel())
}

/// A new board that pings the player in that seat.
fn ping(duel: &Duel, seat: Seat) -> Change {
    Change::Ping(if duel.turn == seat {
        Audience::OnTurn
    } else {
        Audience::Waiting
    })
}

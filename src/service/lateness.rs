//! What players decide about time: a clock that has run out, and pauses.

use super::alarms::give_back_outages;
use super::board::save;
use super::error::require;
use super::finish::{finish, require_playable};
use super::sight::seated;
use super::{Cause, Refusal, Result, Service, Visitor, leagues};
use crate::clock::Span;
use crate::ids::GameId;
use crate::store::games::PauseOffer;
use crate::store::outbox::{Audience, Change};

/// Each offer pings the other player, so only an offer to end the pause can follow sooner.
const PAUSE_OFFER_INTERVAL: Span = Span::hours(1);

/// The waiting player's choice once the other's time has run out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Claim,
    Extend,
    Cancel,
}

impl Service {
    pub async fn rule_on_lateness(
        &self,
        visitor: &Visitor,
        id: GameId,
        verdict: Verdict,
    ) -> Result<()> {
        let (mut tx, now) = (self.db.write().await?, self.now());
        let (mut duel, seat) = seated(&mut tx, visitor, id).await?;
        require(duel.is_overdue(), Refusal::NotOverdue)?;
        require(duel.turn != seat, Refusal::NotWaiting)?;
        require_playable(&mut tx, id).await?;
        match verdict {
            Verdict::Claim => finish(&mut tx, &mut duel, Cause::Timeout, Some(seat), now).await?,
            Verdict::Cancel => finish(&mut tx, &mut duel, Cause::Cancelled, None, now).await?,
            Verdict::Extend => {
                duel.timer.extend(now);
                save(&mut tx, &duel, Change::Ping(Audience::OnTurn), now).await?;
            }
        }
        self.commit(tx).await
    }

    /// Proposes to hold the clock for that long; a length of zero proposes to end a pause.
    pub async fn offer_pause(&self, visitor: &Visitor, id: GameId, length: Span) -> Result<()> {
        let (mut tx, now) = (self.db.write().await?, self.now());
        let (mut duel, seat) = seated(&mut tx, visitor, id).await?;
        require(duel.computer_level.is_none(), Refusal::NoClock)?;
        leagues::require_pause_fits(&duel, now + length)?;
        let ends_pause = length == Span::ZERO;
        require(
            !ends_pause || duel.timer.paused_until(now).is_some(),
            Refusal::NotPaused,
        )?;
        let repeats = |last: PauseOffer| {
            let takes_back = ends_pause && last.length != Span::ZERO;
            last.by == seat && !takes_back && now - last.made_at < PAUSE_OFFER_INTERVAL
        };
        require(
            !duel.pause_offer.is_some_and(repeats),
            Refusal::PauseOfferedLately,
        )?;

        duel.pause_offer = Some(PauseOffer {
            by: seat,
            length,
            made_at: now,
            answered: false,
        });
        let audience = if duel.turn == seat {
            Audience::Waiting
        } else {
            Audience::OnTurn
        };
        save(&mut tx, &duel, Change::Ping(audience), now).await?;
        self.commit(tx).await
    }

    /// Either player may turn an offer down; only the other can agree to it.
    pub async fn answer_pause(&self, visitor: &Visitor, id: GameId, agreed: bool) -> Result<()> {
        let (mut tx, now) = (self.db.write().await?, self.now());
        let (mut duel, seat) = seated(&mut tx, visitor, id).await?;
        let offer = duel.open_pause_offer(now).ok_or(Refusal::NoPauseOffer)?;
        duel.close_pause_offer();
        if agreed {
            require(offer.by != seat, Refusal::OwnPauseOffer)?;
            self.note_unseen_outage(&mut tx).await?;
            give_back_outages(&mut tx, &mut duel).await?;
            duel.timer.pause(now, now + offer.length);
            duel.reminder = None;
        }
        let change = match (offer.by == seat, offer.by == duel.turn) {
            (true, _) => Change::Edit,
            (false, true) => Change::Ping(Audience::OnTurn),
            (false, false) => Change::Ping(Audience::Waiting),
        };
        save(&mut tx, &duel, change, now).await?;
        self.commit(tx).await
    }
}

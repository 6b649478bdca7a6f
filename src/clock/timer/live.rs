//! What a live pace adds to a clock: each player's bank of time, and whether they are watching.

use super::Timer;
use super::live_state::Side;
use crate::clock::countdown::{Countdown, Outage};
use crate::clock::pace::Pace;
use crate::clock::time::{Span, Time};

/// For this long after a tap, a player is taken to be watching the board, and is not pinged.
const WATCHING: Span = Span::minutes(2);

impl Timer {
    /// What that player's clock shows in a live game.
    pub fn time_left(&self, side: Side, now: Time) -> Option<Span> {
        let live = self.live?;
        Some(match side {
            Side::OnTurn => self.remaining(now).max(Span::ZERO),
            Side::Waiting => live.waiting.bank,
        })
    }

    /// Called after [`Timer::moved`] if the next decision is the other player's.
    pub fn pass_turn(&mut self, now: Time) {
        if let Some(live) = &mut self.live {
            std::mem::swap(&mut live.on_turn, &mut live.waiting);
            self.countdown = Countdown::new(self.countdown.counted_to, live.on_turn.bank);
        }
        self.plan_late_ping(now);
    }

    /// Only a live game keeps track of taps.
    pub fn last_tap(&self, side: Side) -> Option<Time> {
        self.live?.player(side).last_tap
    }

    pub fn note_tap(&mut self, side: Side, at: Time) {
        let Some(live) = &mut self.live else { return };
        let player = match side {
            Side::OnTurn => {
                live.late_ping = None;
                &mut live.on_turn
            }
            Side::Waiting => &mut live.waiting,
        };
        player.last_tap = player.last_tap.max(Some(at));
    }

    /// Whether that player has tapped so lately that they need no ping.
    pub fn is_watching(&self, side: Side, now: Time) -> bool {
        self.last_tap(side).is_some_and(|tap| now - tap <= WATCHING)
    }

    /// A turn begins now. If its player is watching they get no ping, but they may be just leaving.
    /// So one is planned for the moment at which they no longer count as watching.
    pub fn plan_late_ping(&mut self, now: Time) {
        let is_watching = self.is_watching(Side::OnTurn, now);
        if let Some(live) = &mut self.live {
            let last_tap = live.on_turn.last_tap.filter(|_| is_watching);
            live.late_ping = last_tap.map(|tap| tap + WATCHING + Span(1));
        }
    }

    /// The player on turn tapped at `tapped_at`, and has waited for the bot since. They get exactly
    /// that time back.
    pub fn give_back_wait(&mut self, tapped_at: Time, now: Time) {
        self.give_back(&[Outage {
            began_at: tapped_at,
            ended_at: now,
        }]);
    }

    /// Takes a finished decision's time out of its player's bank, and adds the increment.
    pub(super) fn charge_move(&mut self, now: Time) {
        let used = self.used(now);
        if let (Some(live), Pace::Live { increment, .. }) = (&mut self.live, self.pace) {
            live.on_turn.bank = (live.on_turn.bank - used).max(Span::ZERO) + increment;
            live.late_ping = None;
        }
    }
}

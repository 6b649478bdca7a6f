//! The clock of one game.

use serde::{Deserialize, Serialize};

use super::{Alarm, Countdown, Outage, Pace, QuietHours, RoundClock, Span, Time};

/// What the present countdown leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    /// The player on turn is in time.
    Running,
    /// Their time has run out, and the waiting player may decide what follows.
    Overdue,
    /// Both seem to have left, and have been warned that the game will close.
    Closing,
}

/// A clock runs only while the board that shows it is there to be seen: each change stops it, and
/// publishing the board starts it again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timer {
    pace: Pace,
    stage: Stage,
    countdown: Countdown,
    /// The time that this decision took in earlier stages.
    spent: Span,
    reminders_sent: usize,
    paused_until: Option<Time>,
    stop: Option<Stop>,
    /// Only a league's game has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    round: Option<RoundClock>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Stop {
    since: Time,
    patience: Countdown,
}

impl Timer {
    /// How long each of the overdue and closing stages lasts.
    const GRACE: Span = Span::days(7);
    /// How long a game waits for a place.
    const PLACELESS_LIMIT: Span = Span::days(14);

    pub fn new(pace: Pace, now: Time) -> Timer {
        let mut timer = Timer {
            pace,
            stage: Stage::Running,
            countdown: Countdown::new(now, pace.allowance()),
            spent: Span::ZERO,
            reminders_sent: 0,
            paused_until: None,
            stop: None,
            round: None,
        };
        timer.stop(now);
        timer
    }

    /// Sets the deadline of a league's round, which starts with the first board.
    pub fn join_round(&mut self, length: Span, now: Time) {
        self.round = Some(RoundClock::new(length, now));
    }

    pub fn extend_round(&mut self, by: Span) {
        self.round.iter_mut().for_each(|round| round.extend(by));
    }

    pub fn round(&self) -> Option<&RoundClock> {
        self.round.as_ref()
    }

    /// Whether the turn's time, or a round that has been warned of, is over.
    pub fn has_run_out(&self, now: Time) -> bool {
        let turn = self.deadline().filter(|_| self.stage == Stage::Running);
        let round = self.round.filter(RoundClock::is_warned);
        let mut deadlines = turn.into_iter().chain(round.map(|round| round.deadline()));
        !self.is_stopped() && deadlines.any(|deadline| deadline <= now)
    }

    pub fn pace(&self) -> Pace {
        self.pace
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// When the present stage ends, unless nothing is to be shown: a running game with no clock.
    pub fn deadline(&self) -> Option<Time> {
        (self.pace.has_clock() || self.stage != Stage::Running).then_some(self.countdown.ends)
    }

    pub fn paused_until(&self, now: Time) -> Option<Time> {
        self.paused_until.filter(|&until| until > now)
    }

    /// Whether the clock waits for its board to be shown.
    pub fn is_stopped(&self) -> bool {
        self.stop.is_some()
    }

    pub fn stopped_for(&self, now: Time) -> Span {
        self.stop.map_or(Span::ZERO, |stop| now - stop.since)
    }

    /// Outages that ended before this moment do not concern it.
    pub fn counted_to(&self) -> Time {
        let own = self.countdown.counted_to;
        self.round.map_or(own, |round| own.min(round.counted_to()))
    }

    /// The time that the pending decision has taken, less pauses and time given back.
    pub fn used(&self, now: Time) -> Span {
        (self.spent + self.stage_length() - self.remaining(now)).max(Span::ZERO)
    }

    /// Starts the time for the next decision. A follow-up choice shares its turn's two reminders.
    pub fn moved(&mut self, now: Time, new_turn: bool) {
        self.enter(Stage::Running, now);
        self.spent = Span::ZERO;
        if new_turn {
            self.reminders_sent = 0;
        }
    }

    /// Gives the late player a whole turn's time again.
    pub fn extend(&mut self, now: Time) {
        self.enter(Stage::Running, now);
    }

    /// Lets the waiting player decide at once, as when the other has left the server.
    pub fn expire(&mut self, now: Time) {
        self.enter(Stage::Overdue, now);
    }

    /// Holds the clock until then; `now` ends a pause. Moves stay possible throughout.
    pub fn pause(&mut self, now: Time, until: Time) {
        let until = self
            .round
            .map_or(until, |round| until.min(round.deadline()).max(now));
        if self.stage != Stage::Running {
            self.extend(now);
        }
        let remaining = self.remaining(now);
        self.paused_until = Some(until);
        self.countdown = Countdown::new(until, remaining);
        self.stop = None;
        self.stop(now);
    }

    pub fn stop(&mut self, now: Time) {
        self.round.iter_mut().for_each(|round| round.stop(now));
        let patience = Countdown::new(self.running_from(now), Timer::PLACELESS_LIMIT);
        self.stop.get_or_insert(Stop {
            since: now,
            patience,
        });
    }

    /// The board is shown: the time since the stop is given back.
    pub fn start(&mut self, now: Time) {
        self.round.iter_mut().for_each(|round| round.start(now));
        if self.stop.is_some() {
            self.countdown = Countdown::new(self.running_from(now), self.remaining(now));
            self.stop = None;
        }
    }

    pub fn give_back(&mut self, outages: &[Outage]) {
        self.round
            .iter_mut()
            .for_each(|round| round.give_back(outages));
        let stopped_since = self.stop.map(|stop| stop.since);
        self.countdown.give_back(outages, stopped_since);
        if let Some(stop) = &mut self.stop {
            stop.patience.give_back(outages, None);
        }
    }

    /// When [`Timer::ring`] next has something to say. `quiet` is that of the player on turn.
    pub fn next_alarm(&self, quiet: Option<&QuietHours>) -> Time {
        match self.stop {
            Some(stop) => stop.patience.ends,
            None => self
                .reminders(quiet)
                .into_iter()
                .skip(self.reminders_sent)
                .flatten()
                .chain(self.round.map(|round| round.next_alarm()))
                .fold(self.countdown.ends, Time::min),
        }
    }

    /// Moves on to whatever is due. Outages must have been given back first.
    pub fn ring(&mut self, now: Time, quiet: Option<&QuietHours>) -> Option<Alarm> {
        if now < self.next_alarm(quiet) {
            return None;
        }
        if self.stop.is_some() {
            return Some(Alarm::Unplaced);
        }
        // Of two deadlines that have both passed, the earlier decides.
        let turn_ends = self.countdown.ends;
        if let Some(round) = &mut self.round
            && round.next_alarm() <= now
            && (now < turn_ends || round.deadline() < turn_ends)
        {
            let alarm = round.ring(now);
            self.stop(now);
            return Some(alarm);
        }
        if now < self.countdown.ends {
            // Reminders that have fallen due together count as sent with this one.
            let passed = |time: &Option<Time>| time.is_some_and(|time| time <= now);
            self.reminders_sent = self.reminders(quiet).iter().rposition(passed)? + 1;
            return Some(Alarm::Remind);
        }
        let (next, alarm) = match self.stage {
            Stage::Running if self.pace.has_clock() => (Stage::Overdue, Alarm::Overdue),
            // In a league, only the round's deadline ends a game with no clock.
            Stage::Running if self.round.is_some() => {
                self.spent = self.used(now);
                self.countdown = Countdown::new(now, self.stage_length());
                return None;
            }
            Stage::Running | Stage::Overdue => (Stage::Closing, Alarm::Warn),
            Stage::Closing => return Some(Alarm::Abandoned),
        };
        self.enter(next, now);
        Some(alarm)
    }

    /// Each planned reminder's time, or `None` if quiet hours leave it no room.
    fn reminders(&self, quiet: Option<&QuietHours>) -> Vec<Option<Time>> {
        if self.stage != Stage::Running {
            return Vec::new();
        }
        let ends = self.countdown.ends;
        let turn = ends - self.pace.allowance()..ends;
        let adjusted = |time| quiet.map_or(Some(time), |quiet| quiet.adjust(time, turn.clone()));
        let after_pause = |time: Time| self.running_from(time);
        self.pace
            .reminders(ends)
            .into_iter()
            .map(|time| adjusted(time).map(after_pause))
            .collect()
    }

    fn enter(&mut self, stage: Stage, now: Time) {
        self.spent = self.used(now);
        self.stage = stage;
        self.countdown = Countdown::new(self.running_from(now), self.stage_length());
        self.stop = None;
        self.stop(now);
    }

    fn stage_length(&self) -> Span {
        match self.stage {
            Stage::Running => self.pace.allowance(),
            Stage::Overdue | Stage::Closing => Timer::GRACE,
        }
    }

    fn remaining(&self, now: Time) -> Span {
        self.countdown.ends - self.running_from(self.stop.map_or(now, |stop| stop.since))
    }

    fn running_from(&self, time: Time) -> Time {
        self.paused_until(time).unwrap_or(time)
    }
}

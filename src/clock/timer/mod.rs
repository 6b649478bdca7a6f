//! The clock of one game. This file has its state, and how it is stopped and started. The others
//! each add one subject.

mod access;
mod alarms;
mod live;
mod live_state;
mod outages;
mod pauses;
mod reminders;

use serde::{Deserialize, Serialize};

use self::live_state::Live;
pub use self::live_state::Side;
use super::countdown::Countdown;
use super::notice::Notice;
use super::pace::Pace;
use super::round::RoundClock;
use super::time::{Span, Time};

/// How long each of the overdue and closing stages lasts.
const GRACE: Span = Span::days(7);
/// How long a stopped clock waits to be started before its game is closed.
const LONGEST_STOP: Span = Span::days(14);
/// After a stop this long, the player may have forgotten the game.
const LONG_STOP: Span = Span::hours(1);
/// A player who has been kept waiting this long may have given up and gone.
const NOTICEABLE_DELAY: Span = Span(30);
/// The least time that a player has after being called back to a game.
const TIME_TO_REACT: Span = Span::minutes(1);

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

/// A clock runs only while its player can move and has been told so. Each change therefore stops
/// it, and it starts again when the board that tells of the change has been posted.
///
/// It is stored as JSON, so a new field needs a default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timer {
    pace: Pace,
    stage: Stage,
    countdown: Countdown,
    /// The time that the pending decision took in earlier stages.
    spent: Span,
    reminders_sent: usize,
    paused_until: Option<Time>,
    stop: Option<Stop>,
    /// Only a league's game has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    round: Option<RoundClock>,
    /// How long before the deadline one more reminder is due, beyond those of the pace.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    extra_reminder: Option<Span>,
    /// The deadline that the player was last told, if time has been given back since.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    told_deadline: Option<Time>,
    /// When the bot first failed to take this decision from its player.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    first_failure: Option<Time>,
    /// Nothing until the deadline comes, when it is checked.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    access: Option<Access>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    notice: Option<Notice>,
    /// Only a game at a live pace has this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    live: Option<Live>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Stop {
    since: Time,
    /// When it ends, the game is closed.
    #[serde(rename = "patience")]
    limit: Countdown,
}

/// Whether the player on turn can get at the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Access {
    /// They can, so their time may run out.
    Confirmed,
    /// They can neither use the game's channel nor be sent a direct message.
    Blocked { next_check: Time },
}

impl Timer {
    /// A stopped clock, which waits for the first board.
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
            extra_reminder: None,
            told_deadline: None,
            first_failure: None,
            access: None,
            notice: None,
            live: Live::new(pace),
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

    pub fn pace(&self) -> Pace {
        self.pace
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// What the next board must tell, besides the position.
    pub fn notice(&self) -> Option<Notice> {
        self.notice
    }

    /// In a game with two boards, a notice stands until both have been shown.
    pub fn set_notice(&mut self, notice: Option<Notice>) {
        self.notice = notice;
    }

    /// When the present stage ends. A running game with no clock has no deadline to show.
    pub fn deadline(&self) -> Option<Time> {
        (self.pace.has_clock() || self.stage != Stage::Running).then_some(self.countdown.ends)
    }

    /// Whether the turn's time is over, or that of a round whose players have been warned.
    pub fn has_run_out(&self, now: Time) -> bool {
        (self.is_turn_over(now) || self.is_round_over(now)) && !self.is_player_blocked()
    }

    /// The time that the pending decision has taken, less pauses and time given back.
    pub fn used(&self, now: Time) -> Span {
        (self.spent + self.stage_length() - self.remaining(now)).max(Span::ZERO)
    }

    /// Starts the time for the next decision. A follow-up choice shares its turn's reminders.
    pub fn moved(&mut self, now: Time, new_turn: bool) {
        self.charge_move(now);
        self.enter(Stage::Running, now);
        self.spent = Span::ZERO;
        if new_turn {
            self.reminders_sent = 0;
        }
    }

    /// Gives the late player a whole turn's time again, with its reminders.
    pub fn give_more_time(&mut self, now: Time) {
        self.enter(Stage::Running, now);
        self.reminders_sent = 0;
        self.notice = Some(Notice::MoreTime);
    }

    /// Ends the turn's time early, so that the waiting player can decide what follows.
    pub fn expire(&mut self, now: Time) {
        self.enter(Stage::Overdue, now);
    }

    /// Whether the clock waits for its player to be shown the board.
    pub fn is_stopped(&self) -> bool {
        self.stop.is_some()
    }

    /// Whether the clock has been stopped for so long that the player must be pinged when it starts
    /// again: for an hour, or until after the deadline that they knew.
    pub fn needs_ping_to_start(&self, now: Time) -> bool {
        let stopped_for = self.stopped_for(now);
        stopped_for >= LONG_STOP || (stopped_for >= NOTICEABLE_DELAY && self.countdown.ends <= now)
    }

    pub fn stop(&mut self, now: Time) {
        self.round.iter_mut().for_each(|round| round.stop(now));
        let limit = Countdown::new(self.running_from(now).max(now), LONGEST_STOP);
        self.stop.get_or_insert(Stop { since: now, limit });
    }

    /// Starts a stopped clock with the time that it had left. No board helps a player who cannot
    /// get at the game, so their clock stays stopped.
    pub fn start(&mut self, now: Time) {
        if self.is_player_blocked() {
            return;
        }
        self.round.iter_mut().for_each(|round| round.start(now));
        if self.is_stopped() {
            if self.stopped_for(now) >= NOTICEABLE_DELAY && self.remaining(now) > Span::ZERO {
                self.leave_time_to_react(now);
            }
            // `now` is rounded down. A live clock starts with the next whole second, so that a
            // player never pays for the part of this one that has passed.
            let from = now + Span(self.pace.is_live().into());
            self.countdown = Countdown::new(self.running_from(from), self.remaining(now));
            self.stop = None;
        }
    }

    /// The board that was drawn at `drawn_at` has been posted, with its notice. It shows a deadline
    /// that counts from then, so the clock does too, unless Discord was slow to take the board. In
    /// a live game every second matters, so its clock always counts from now.
    pub fn board_shown(&mut self, drawn_at: Time, now: Time) {
        const SLOW: Span = Span(5);
        // A request times out sooner, so anything longer is an outage and is given back as one.
        const SLOWEST: Span = Span::minutes(1);
        let is_slow = (SLOW..=SLOWEST).contains(&(now - drawn_at));
        let counts_from_now = is_slow || self.pace.is_live();
        self.start(if counts_from_now { now } else { drawn_at });
        self.notice = None;
    }

    /// Begins a stage with its whole time, and stops the clock until the board shows that.
    fn enter(&mut self, stage: Stage, now: Time) {
        self.spent = self.used(now);
        self.stage = stage;
        self.paused_until = self.paused_until(now);
        self.countdown = Countdown::new(self.paused_until.unwrap_or(now), self.stage_length());
        self.extra_reminder = None;
        self.told_deadline = None;
        self.first_failure = None;
        self.access = None;
        self.notice = None;
        self.stop = None;
        self.stop(now);
    }

    fn leave_time_to_react(&mut self, now: Time) {
        self.countdown.ends += (TIME_TO_REACT - self.remaining(now)).max(Span::ZERO);
    }

    fn stage_length(&self) -> Span {
        match self.stage {
            Stage::Running => self.live.map_or(self.pace.allowance(), Live::bank_on_turn),
            Stage::Overdue | Stage::Closing => GRACE,
        }
    }

    fn is_turn_over(&self, now: Time) -> bool {
        self.stage == Stage::Running && self.pace.has_clock() && self.remaining(now) <= Span::ZERO
    }

    fn is_round_over(&self, now: Time) -> bool {
        self.round.is_some_and(|round| round.is_over(now))
    }

    fn stopped_for(&self, now: Time) -> Span {
        self.stop.map_or(Span::ZERO, |stop| now - stop.since)
    }

    fn remaining(&self, now: Time) -> Span {
        let mut until = self.stop.map_or(now, |stop| stop.since);
        if self.pace.is_live() {
            // Its countdown may begin only with the next second.
            until = until.max(self.countdown.counted_to);
        }
        self.countdown.ends - self.running_from(until)
    }

    /// Where a countdown that is set at `time` begins: then, or at the end of the pause.
    fn running_from(&self, time: Time) -> Time {
        self.pause_end().unwrap_or(time)
    }
}

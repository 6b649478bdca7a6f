//! When the player on turn is reminded.

use std::ops::Range;

use super::{Stage, Timer};
use crate::clock::pace::Pace;
use crate::clock::quiet_hours::QuietHours;
use crate::clock::time::{Span, Time};

impl Timer {
    pub(super) fn next_reminder(&self, quiet: Option<&QuietHours>) -> Option<Time> {
        let unsent = self.reminders(quiet).into_iter().skip(self.reminders_sent);
        unsent.flatten().min()
    }

    /// Counts every reminder that is due as sent, so that several missed ones become one message.
    pub(super) fn skip_due_reminders(&mut self, now: Time, quiet: Option<&QuietHours>) {
        let is_due = |time: &Option<Time>| time.is_some_and(|time| time <= now);
        if let Some(last) = self.reminders(quiet).iter().rposition(is_due) {
            self.reminders_sent = self.reminders_sent.max(last + 1);
        }
    }

    /// If the turn's reminders are all spent, plans another for when half of the time that is left
    /// has passed.
    pub(super) fn ensure_one_more_reminder(&mut self, now: Time) {
        self.extra_reminder = None;
        self.skip_due_reminders(now, None);
        let planned = self.reminders(None).len();
        if matches!(self.pace, Pace::PerTurn(_)) && self.reminders_sent >= planned {
            self.reminders_sent = planned;
            self.extra_reminder = Some(Span(self.remaining(now).0 / 2));
        }
    }

    /// The time of each of this turn's reminders, or `None` if quiet hours leave it no room.
    fn reminders(&self, quiet: Option<&QuietHours>) -> Vec<Option<Time>> {
        if self.stage != Stage::Running {
            return Vec::new();
        }
        if let Some(live) = self.live {
            return vec![live.late_ping];
        }
        let adjust = |time, turn: Range<Time>| quiet.map_or(Some(time), |it| it.adjust(time, turn));
        let ends = self.countdown.ends;
        let of_the_pace = self.pace.reminders(ends).into_iter();
        let extra = self.extra_reminder;
        of_the_pace
            .map(|time| adjust(time, ends - self.pace.allowance()..ends))
            .chain(extra.map(|left| adjust(ends - left, ends - left - left..ends)))
            .collect()
    }
}

//! Remembers the latest private panel of each user in each channel, so that it can be deleted.
//!
//! Discord lets a bot delete a private message only with the token of an interaction that showed
//! it. The tokens are secrets and expire in 15 minutes, so they are kept in memory alone.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::api::ReplyTarget;
use crate::clock::{Span, Time};
use crate::ids::{ChannelId, PlayerId};

/// A minute less than Discord allows, to leave time for the deletion itself.
const TOKEN_LIFE: Span = Span::minutes(14);

/// Who sees a panel, and where.
pub type Viewer = (PlayerId, ChannelId);

struct Panel {
    target: ReplyTarget,
    issued_at: Time,
}

#[derive(Default)]
pub struct OpenPanels(Mutex<HashMap<Viewer, Panel>>);

impl OpenPanels {
    /// Records a panel whose token was issued `now`, and returns the panel before it if that can
    /// still be deleted.
    pub fn replace(&self, viewer: Viewer, target: ReplyTarget, now: Time) -> Option<ReplyTarget> {
        let mut panels = self.lock();
        panels.retain(|_, panel| now - panel.issued_at < TOKEN_LIFE);
        // Answers can overtake each other, and a late one must not remove a newer panel.
        let is_newer = |panel: &Panel| panel.target.id > target.id;
        if panels.get(&viewer).is_some_and(is_newer) {
            return None;
        }
        let panel = Panel {
            target,
            issued_at: now,
        };
        panels.insert(viewer, panel).map(|earlier| earlier.target)
    }

    /// Forgets a panel. It returns false if a later tap has changed or replaced the panel.
    pub fn close(&self, viewer: Viewer, target: &ReplyTarget) -> bool {
        let mut panels = self.lock();
        let is_latest = |panel: &Panel| panel.target.id == target.id;
        panels.get(&viewer).is_some_and(is_latest) && panels.remove(&viewer).is_some()
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<Viewer, Panel>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

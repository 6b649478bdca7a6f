//! Deletes private answers that have served their purpose, so that a game does not fill the chat.

use std::sync::{Arc, Weak};
use std::time::Duration;

use tracing::Instrument;

use crate::clock::Time;
use crate::discord::Bot;
use crate::discord::api::{ReplyMode, ReplyTarget, code};
use crate::discord::open_panels::Viewer;
use crate::discord::text::Retention;

/// Long enough to read one line.
const BRIEF: Duration = Duration::from_secs(3);

/// To be called once Discord has accepted an answer.
pub fn clean_up(
    bot: &Arc<Bot>,
    viewer: Viewer,
    target: ReplyTarget,
    mode: ReplyMode,
    retention: Retention,
    arrived_at: Time,
) {
    let record = |target| bot.open_panels.replace(viewer, target, arrived_at);
    // A wait must not keep a stopped bot, and with it the database, open.
    let weak = Arc::downgrade(bot);
    match (retention, mode) {
        (Retention::Kept, _) => {}
        (Retention::UntilReplaced, ReplyMode::NewPanel) => {
            if let Some(earlier) = record(target) {
                tokio::spawn(delete(weak, earlier).in_current_span());
            }
        }
        // It is the same message as before, with a newer token.
        (Retention::UntilReplaced, ReplyMode::SamePanel) => drop(record(target)),
        (Retention::Brief, _) => {
            let was_panel = mode == ReplyMode::SamePanel;
            if was_panel {
                record(target.clone());
            }
            let later = async move {
                tokio::time::sleep(BRIEF).await;
                let is_unchanged = |bot: Arc<Bot>| bot.open_panels.close(viewer, &target);
                if !was_panel || weak.upgrade().is_some_and(is_unchanged) {
                    delete(weak, target).await;
                }
            };
            tokio::spawn(later.in_current_span());
        }
    }
}

async fn delete(bot: Weak<Bot>, target: ReplyTarget) {
    let Some(bot) = bot.upgrade() else { return };
    let _shutdown_waits = bot.answering.token();
    if bot.answering.is_closed() {
        return;
    }
    match bot.api.delete_answer(&target).await {
        // An unknown message is one that its reader has dismissed already.
        Err(failure) if !failure.is(code::UNKNOWN_MESSAGE) => {
            tracing::warn!("a finished panel could not be deleted: {failure}");
        }
        _ => {}
    }
}

//! Sends a private answer, or something in its place if Discord refuses it.

use crate::discord::api::{Api, Failure, Reason, ReplyMode, ReplyTarget, code};
use crate::discord::text::Message;
use crate::i18n::{Locale, t};

/// Where the answer to one interaction goes.
pub struct Sender<'a> {
    pub api: &'a Api,
    pub target: &'a ReplyTarget,
    pub mode: ReplyMode,
    /// Whether the interaction has been acknowledged already.
    pub is_deferred: bool,
}

impl Sender<'_> {
    /// Leaves out the files if Discord refuses them. If the answer still cannot be sent, the user gets
    /// an apology, and the answer's failure is returned.
    pub async fn answer(&self, message: &Message, locale: Locale) -> Result<(), Failure> {
        let mut sent = self.send(message).await;
        if sent.as_ref().is_err_and(|it| it.is_for(Reason::Upload)) {
            let note = t!(locale, "answer-without-files");
            sent = self
                .send(&message.clone().without_files().with_first_line(&note))
                .await;
        }
        // The tapped panel can have been deleted while the tap was on its way.
        if sent.as_ref().is_err_and(|it| it.is(code::UNKNOWN_MESSAGE)) {
            sent = self.new_panel(message).await;
        }
        if sent.as_ref().is_err_and(|it| self.can_apologise_for(it)) {
            // If this fails too, it has been logged.
            self.new_panel(&Message::text(t!(locale, "answer-refused")))
                .await
                .ok();
        }
        sent
    }

    /// Never replaces the tapped panel. An apology is sent this way, so that the tap can be repeated.
    pub async fn new_panel(&self, message: &Message) -> Result<(), Failure> {
        match (self.is_deferred, self.mode) {
            (false, _) => {
                self.api
                    .respond(self.target, ReplyMode::NewPanel, message)
                    .await
            }
            (true, ReplyMode::NewPanel) => self.api.complete(self.target, message).await,
            (true, ReplyMode::SamePanel) => self.api.follow_up(self.target, message).await,
        }
    }

    async fn send(&self, message: &Message) -> Result<(), Failure> {
        if self.is_deferred {
            self.api.complete(self.target, message).await
        } else {
            self.api.respond(self.target, self.mode, message).await
        }
    }

    fn can_apologise_for(&self, failure: &Failure) -> bool {
        match failure.reason() {
            Some(reason) => reason != Reason::InteractionGone,
            // The retries have used up the three seconds for a first response. A deferred answer
            // has fifteen minutes, and would otherwise show "thinking" for all of them.
            None => self.is_deferred,
        }
    }
}

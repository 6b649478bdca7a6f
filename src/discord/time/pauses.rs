//! Proposing a pause, and answering the proposal.

use super::custom_id::{Consent, TimeButton};
use crate::clock::Span;
use crate::discord::interaction::Interaction;
use crate::discord::text::{Message, Retention, button, timestamp};
use crate::i18n::{Locale, t};
use crate::ids::GameId;
use crate::service::{self, Result};

/// The lengths on offer, in days. `/duel pause` has the same.
const LENGTHS: [u8; 5] = [1, 3, 7, 14, 30];

pub fn lengths(game: GameId, locale: Locale) -> Message {
    let length = |days| {
        button(
            TimeButton::ProposePause(game, days),
            t!(locale, "span-days", n = days),
        )
    };
    Message::text(t!(locale, "pause-how-long")).buttons(LENGTHS.map(length))
}

/// Proposes a pause of that many days or, with 0, to end the pause.
pub async fn propose(interaction: &Interaction, game: GameId, days: u8) -> Result<Message> {
    let length = Span::days(days.into());
    service::time::propose_pause(interaction.service(), &interaction.caller, game, length).await?;
    Ok(Message::text(t!(interaction.locale, "pause-offered")))
}

pub async fn answer(interaction: &Interaction, game: GameId, consent: Consent) -> Result<Message> {
    let (service, caller, locale) = (
        interaction.service(),
        &interaction.caller,
        interaction.locale,
    );
    let is_agreed = consent == Consent::Agree;
    let duel = service::time::answer_pause(service, caller, game, is_agreed).await?;
    let proposer = duel.pause_offer.map(|offer| duel.player(offer.by).id);
    let receipt = if proposer == Some(caller.user.id) {
        t!(locale, "pause-withdrawn")
    } else if !is_agreed {
        t!(locale, "pause-declined")
    } else if let Some(until) = duel.timer.paused_until(service.now()) {
        t!(locale, "pause-agreed", time = timestamp(until))
    } else {
        t!(locale, "pause-ended")
    };
    Ok(Message::text(receipt).retained(Retention::Brief))
}

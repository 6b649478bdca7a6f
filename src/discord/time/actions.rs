//! Deciding about a late opponent, and pausing.

use super::custom_id::{Consent, Ruling, TimeButton};
use crate::clock::Span;
use crate::discord::interaction::Interaction;
use crate::discord::text::Message;
use crate::i18n::t;
use crate::ids::GameId;
use crate::service::time::TimeoutChoice;
use crate::service::{self, Result};

pub async fn tapped(interaction: &Interaction, button: TimeButton) -> Result<Message> {
    match button {
        TimeButton::Late(game, ruling) => rule(interaction, game, ruling).await,
        TimeButton::Pause(game, consent) => answer_pause(interaction, game, consent).await,
    }
}

pub async fn rule(interaction: &Interaction, game: GameId, ruling: Ruling) -> Result<Message> {
    let (verdict, text) = match ruling {
        Ruling::Claim => (TimeoutChoice::Claim, t!(interaction.locale, "late-claimed")),
        Ruling::Extend => (
            TimeoutChoice::Extend,
            t!(interaction.locale, "late-extended"),
        ),
        Ruling::Cancel => (
            TimeoutChoice::Cancel,
            t!(interaction.locale, "late-cancelled"),
        ),
    };
    service::time::decide_timeout(interaction.service(), &interaction.caller, game, verdict)
        .await?;
    Ok(Message::text(text))
}

pub async fn offer_pause(interaction: &Interaction, game: GameId, length: Span) -> Result<Message> {
    service::time::offer_pause(interaction.service(), &interaction.caller, game, length).await?;
    Ok(Message::text(t!(interaction.locale, "pause-offered")))
}

pub async fn answer_pause(
    interaction: &Interaction,
    game: GameId,
    consent: Consent,
) -> Result<Message> {
    service::time::answer_pause(
        interaction.service(),
        &interaction.caller,
        game,
        consent == Consent::Agree,
    )
    .await?;
    Ok(Message::text(match consent {
        Consent::Agree => t!(interaction.locale, "pause-agreed"),
        Consent::Refuse => t!(interaction.locale, "pause-refused"),
    }))
}

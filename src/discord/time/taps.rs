//! What the clock's buttons do.

use super::custom_id::{LateChoice, TimeButton};
use super::{pauses, timeouts};
use crate::discord::interaction::Interaction;
use crate::discord::text::Message;
use crate::service::Result;

pub async fn tapped(interaction: &Interaction, button: TimeButton) -> Result<Message> {
    match button {
        TimeButton::Late(game, LateChoice::Claim) => {
            timeouts::ask_to_claim(interaction, game).await
        }
        TimeButton::Late(game, LateChoice::Cancel) => {
            timeouts::ask_to_cancel(interaction, game).await
        }
        TimeButton::Late(game, choice @ LateChoice::Extend)
        | TimeButton::ConfirmLate(game, choice) => {
            timeouts::decide(interaction, game, choice).await
        }
        TimeButton::ChoosePause(game) => Ok(pauses::lengths(game, interaction.locale)),
        TimeButton::ProposePause(game, days) => pauses::propose(interaction, game, days).await,
        TimeButton::AnswerPause(game, consent) => pauses::answer(interaction, game, consent).await,
    }
}

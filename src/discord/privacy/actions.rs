//! Being forgotten.

use serenity::all::ButtonStyle;

use super::custom_id::PrivacyButton;
use crate::discord::interaction::Interaction;
use crate::discord::text::{Message, button};
use crate::i18n::t;
use crate::service::{self, Result};

pub async fn tapped(interaction: &Interaction, button: PrivacyButton) -> Result<Message> {
    match button {
        PrivacyButton::Forget => confirm(interaction).await,
    }
}

pub async fn ask(interaction: &Interaction) -> Result<Message> {
    let locale = interaction.locale;
    let question =
        match service::players::games_at_stake(interaction.service(), &interaction.caller).await? {
            0 => t!(locale, "forget-question"),
            n => t!(locale, "forget-question-playing", n = n),
        };
    let confirm = button(PrivacyButton::Forget, t!(locale, "forget-confirm"));
    Ok(Message::text(question).buttons([confirm.style(ButtonStyle::Danger)]))
}

pub async fn confirm(interaction: &Interaction) -> Result<Message> {
    let wiped = service::players::forget(interaction.service(), interaction.caller.user.id).await?;
    Ok(Message::text(if wiped {
        t!(interaction.locale, "forget-done")
    } else {
        t!(interaction.locale, "forget-not-wiped")
    }))
}

//! What the guide's buttons do.

use super::custom_id::GuideButton;
use super::rules::rules_page;
use crate::discord::interaction::Interaction;
use crate::discord::text::Message;
use crate::service::Result;

pub async fn tapped(interaction: &Interaction, button: GuideButton) -> Result<Message> {
    match button {
        GuideButton::Rules(page) => Ok(rules_page(page, interaction.locale)),
    }
}

//! What the guide's buttons do.

use super::custom_id::GuideButton;
use super::pictures::illustrated_page;
use crate::discord::interaction::Interaction;
use crate::discord::text::Message;
use crate::i18n::t;
use crate::service::Result;

pub async fn tapped(interaction: &Interaction, button: GuideButton) -> Result<Message> {
    match button {
        GuideButton::Rules(page) => Ok(illustrated_page(interaction, page).await),
        GuideButton::FairDeal(hash) => {
            let text = t!(
                interaction.locale,
                "fair-deal-text",
                hash = hash.to_string()
            );
            Ok(Message::text(text))
        }
    }
}

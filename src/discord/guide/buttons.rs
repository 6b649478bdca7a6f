//! The guide's buttons that stand on other features' messages.

use serenity::all::CreateButton;

use super::custom_id::{GuideButton, LearnOffer};
use crate::discord::text::button;
use crate::i18n::{Locale, t};

pub fn rules_button(locale: Locale) -> CreateButton {
    button(GuideButton::Rules(0), t!(locale, "rules-button"))
}

pub fn learn_button(locale: Locale) -> CreateButton {
    button(LearnOffer, t!(locale, "learn-button")).emoji('🎓')
}

/// The button that carries a deal's hash; none if the stored hash is damaged.
pub fn fair_deal_button(commitment: &str, locale: Locale) -> Option<CreateButton> {
    let id = GuideButton::FairDeal(commitment.parse().ok()?);
    Some(button(id, t!(locale, "fair-deal-button")))
}

//! The buttons that decide about a timeout or a pause.

use serenity::all::{ButtonStyle, CreateButton};

use super::custom_id::{Consent, Ruling, TimeButton};
use crate::clock::Time;
use crate::discord::text::button;
use crate::i18n::{Locale, t};
use crate::service::Duel;

/// The waiting player's choices, if the clock has run out.
pub fn ruling_buttons(duel: &Duel, locale: Locale) -> Vec<CreateButton> {
    if !duel.is_overdue() {
        return Vec::new();
    }
    let ruling = |ruling, label| button(TimeButton::Late(duel.id, ruling), label);
    vec![
        ruling(Ruling::Extend, t!(locale, "late-extend")).style(ButtonStyle::Success),
        ruling(Ruling::Cancel, t!(locale, "late-cancel")),
        ruling(Ruling::Claim, t!(locale, "late-claim")).style(ButtonStyle::Danger),
    ]
}

pub fn pause_buttons(duel: &Duel, locale: Locale, now: Time) -> Vec<CreateButton> {
    if duel.open_pause_offer(now).is_none() {
        return Vec::new();
    }
    vec![
        button(
            TimeButton::Pause(duel.id, Consent::Agree),
            t!(locale, "pause-agree"),
        )
        .style(ButtonStyle::Success),
        button(
            TimeButton::Pause(duel.id, Consent::Refuse),
            t!(locale, "pause-refuse"),
        ),
    ]
}

//! The sign-up sheet: who is in, when it starts, and what they agree to.

use serenity::all::{ButtonStyle, CreateButton};

use super::custom_id::{LeagueButton, LeagueControl};
use super::{phrases, terms};
use crate::clock::Span;
use crate::discord::text::{Message, button, role_mention, timestamp, titled_embed};
use crate::i18n::{Locale, t};
use crate::league::MOST_ENTRANTS;
use crate::service::leagues::{CHECK_IN, LeagueDetails};
use crate::service::{League, LeagueState};

pub fn sign_up_sheet(details: &LeagueDetails, locale: Locale) -> Message {
    let (league, count) = (&details.league, details.entrants.len());
    let heading = match league.state {
        LeagueState::SigningUp => {
            let open = t!(locale, "league-signing-up", n = count, most = MOST_ENTRANTS);
            let role = league
                .terms
                .entry_role
                .map(|role| t!(locale, "league-entry-role", role = role_mention(role)));
            let lines = [Some(open), start_line(league, locale), role];
            Vec::from_iter(lines.into_iter().flatten()).join("\n")
        }
        LeagueState::Running => t!(locale, "league-pairing"),
        LeagueState::Finished => t!(locale, "league-no-winner"),
        LeagueState::Cancelled => t!(locale, "league-is-cancelled"),
    };
    let name = |seed| {
        let is_there = league.is_checking_in() && details.checked_in[seed];
        format!(
            "{}{}",
            if is_there { "✅ " } else { "" },
            phrases::name(details, seed, locale)
        )
    };
    let names = Vec::from_iter((0..count).map(name)).join(" · ");
    let title = format!("🏆 {}", phrases::title(league));
    let message = Message::default().embed(titled_embed(
        title,
        [heading, names],
        terms::in_full(details, locale),
    ));
    if league.state != LeagueState::SigningUp {
        return message;
    }
    let control = |control, label| button(LeagueButton(league.id, control), label);
    let join = control(LeagueControl::Join, t!(locale, "league-join")).style(ButtonStyle::Success);
    let leave = control(LeagueControl::Leave, t!(locale, "league-leave"));
    let check_in = league
        .is_checking_in()
        .then(|| check_in_button(league, locale));
    message.buttons([join, leave].into_iter().chain(check_in))
}

pub fn check_in_button(league: &League, locale: Locale) -> CreateButton {
    let id = LeagueButton(league.id, LeagueControl::CheckIn);
    button(id, t!(locale, "league-check-in")).style(ButtonStyle::Primary)
}

/// When it starts by itself, and what its players must do before then.
pub fn start_line(league: &League, locale: Locale) -> Option<String> {
    let time = timestamp(league.starts_at?);
    Some(if league.is_checking_in() {
        t!(locale, "league-checking-in", time = time)
    } else if league.has_check_in() {
        let minutes = CHECK_IN.in_units_of(Span::minutes(1));
        t!(
            locale,
            "league-starts-with-check-in",
            time = time,
            minutes = minutes
        )
    } else {
        t!(locale, "league-starts", time = time)
    })
}

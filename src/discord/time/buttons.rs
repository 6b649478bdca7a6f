//! The buttons that decide about a timeout or a pause.

use serenity::all::{ButtonStyle, CreateButton};

use super::custom_id::{Consent, LateChoice, TimeButton};
use super::lines::locale_of_seat;
use crate::clock::Time;
use crate::discord::text::button;
use crate::i18n::{Locale, t};
use crate::ids::GameId;
use crate::rules::Seat;
use crate::service::Duel;

/// The questions that are open on the public board, each in the language of whoever must answer it.
pub fn board_buttons(duel: &Duel, now: Time) -> Vec<CreateButton> {
    let mut buttons = Vec::new();
    let is_reader = |seat: Seat| !duel.player(seat).is_elsewhere;
    if duel.is_overdue() && is_reader(duel.turn.other()) {
        buttons.extend(timeout_choices(
            duel.id,
            locale_of_seat(duel, duel.turn.other()),
        ));
    }
    if let Some(offer) = duel.open_pause_offer(now)
        && is_reader(offer.by.other())
    {
        buttons.extend(pause_answers(
            duel.id,
            locale_of_seat(duel, offer.by.other()),
        ));
    }
    buttons
}

/// All that the player in this seat can do about the clock, for a private panel. The player on turn
/// gets two at most, so that they fit the one row that their hand leaves free.
pub fn player_buttons(duel: &Duel, seat: Seat, now: Time, locale: Locale) -> Vec<CreateButton> {
    let (id, mut buttons) = (duel.id, Vec::new());
    if duel.is_overdue() && seat != duel.turn {
        buttons.extend(timeout_choices(id, locale));
    }
    match duel.open_pause_offer(now) {
        Some(offer) if offer.by == seat => {
            let withdraw = TimeButton::AnswerPause(id, Consent::Refuse);
            buttons.push(button(withdraw, t!(locale, "pause-withdraw")));
        }
        Some(_) => buttons.extend(pause_answers(id, locale)),
        None if duel.level().is_some() => {}
        None => {
            buttons.push(button(
                TimeButton::ChoosePause(id),
                t!(locale, "pause-propose"),
            ));
            if duel.timer.paused_until(now).is_some() {
                buttons.push(button(
                    TimeButton::ProposePause(id, 0),
                    t!(locale, "choice-pause-end"),
                ));
            }
        }
    }
    buttons
}

fn timeout_choices(game: GameId, locale: Locale) -> [CreateButton; 3] {
    let choice = |choice, label| button(TimeButton::Late(game, choice), label);
    [
        choice(LateChoice::Extend, t!(locale, "late-extend")).style(ButtonStyle::Success),
        choice(LateChoice::Cancel, t!(locale, "late-cancel")),
        choice(LateChoice::Claim, t!(locale, "late-claim")).style(ButtonStyle::Danger),
    ]
}

fn pause_answers(game: GameId, locale: Locale) -> [CreateButton; 2] {
    let answer = |consent, label| button(TimeButton::AnswerPause(game, consent), label);
    [
        answer(Consent::Agree, t!(locale, "pause-agree")).style(ButtonStyle::Success),
        answer(Consent::Refuse, t!(locale, "pause-refuse")),
    ]
}

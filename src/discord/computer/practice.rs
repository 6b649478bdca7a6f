//! Practice in a game that is not rated: take-backs, playing a deal again, and agreeing on hints.

use serenity::all::{ButtonStyle, CreateButton};

use super::custom_id::PracticeButton;
use crate::discord::interaction::Interaction;
use crate::discord::invitations;
use crate::discord::text::{Message, Retention, button, wording};
use crate::i18n::{Locale, Narrator, t};
use crate::ids::PlayerId;
use crate::rules::Seat;
use crate::service::game::GameView;
use crate::service::{Duel, Result, computer};

pub async fn tapped(interaction: &Interaction, button: PracticeButton) -> Result<Message> {
    let (service, caller, locale) = (
        interaction.service(),
        &interaction.caller,
        interaction.locale,
    );
    Ok(match button {
        PracticeButton::PlayOn(game, ply, seat) => {
            let language = interaction.public_locale().code().to_owned();
            let duel = computer::play_on(service, caller, game, ply, seat, language).await?;
            invitations::started(interaction, &duel)
        }
        PracticeButton::TakeBack(game, stamp) => {
            computer::take_back(service, caller, game, stamp).await?;
            Message::text(t!(locale, "take-back-done")).retained(Retention::Brief)
        }
        PracticeButton::HintTerms(game) => {
            let (duel, seat) = computer::hint_terms(service, caller, game).await?;
            hint_terms(&duel, seat, locale)
        }
        PracticeButton::AllowHints(game, allows) => {
            let (duel, seat) = computer::allow_hints(service, caller, game, allows).await?;
            hint_terms(&duel, seat, locale)
        }
    })
}

/// What stands on the board beside the hand's button.
pub fn board_buttons(
    view: &GameView,
    locale: Locale,
) -> impl Iterator<Item = CreateButton> + use<> {
    let (duel, id) = (&view.duel, view.duel.id);
    let terms = button(PracticeButton::HintTerms(id), t!(locale, "hints-button"));
    let terms = (duel.may_agree_on_hints() && !duel.allows_hints()).then_some(terms);
    let take_back = button(
        PracticeButton::TakeBack(id, view.stamp()),
        t!(locale, "take-back-button"),
    );
    terms
        .into_iter()
        .chain(computer::may_take_back(view).then_some(take_back))
}

/// What an open game's board says of its marks, and of a wish for hints that is not yet answered.
pub fn board_lines(duel: &Duel, narrator: &Narrator) -> impl Iterator<Item = String> + use<> {
    let locale = narrator.locale;
    let asker = Seat::BOTH
        .into_iter()
        .find(|&seat| duel.aids.allows_hints[seat] && !duel.allows_hints());
    let wish = asker.map(|seat| t!(locale, "hints-wished", name = narrator.name(seat)));
    wording::marks(duel, locale).into_iter().chain(wish)
}

/// For the result of a game against the computer: the same deal again, from the same seat.
pub fn same_deal_button(duel: &Duel, locale: Locale) -> Option<CreateButton> {
    let seat = duel.seat_of(PlayerId::COMPUTER)?.other();
    Some(button(
        PracticeButton::PlayOn(duel.id, 0, seat),
        t!(locale, "same-deal-button"),
    ))
}

fn hint_terms(duel: &Duel, seat: Seat, locale: Locale) -> Message {
    let narrator = wording::narrator(duel, locale);
    let (name, allows) = (narrator.name(seat.other()), duel.aids.allows_hints);
    let state = match (allows[seat], allows[seat.other()]) {
        (true, true) => return Message::text(t!(locale, "hints-both")),
        (true, false) => t!(locale, "hints-only-you", name = name),
        (false, true) => t!(locale, "hints-only-they", name = name),
        (false, false) => t!(locale, "hints-neither"),
    };
    let change = PracticeButton::AllowHints(duel.id, !allows[seat]);
    let change = if allows[seat] {
        button(change, t!(locale, "hints-withdraw"))
    } else {
        button(change, t!(locale, "hints-allow")).style(ButtonStyle::Success)
    };
    Message::text(format!("**{state}**\n{}", t!(locale, "hints-terms")))
        .buttons([change])
        .retained(Retention::UntilReplaced)
}

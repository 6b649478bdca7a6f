//! The invitation, the notice of the game's start that it turns into, and that of a move elsewhere.

use serenity::all::ButtonStyle;

use super::custom_id::InvitationButton;
use crate::clock::Pace;
use crate::discord::guide;
use crate::discord::leagues::game_lines;
use crate::discord::text::{Message, button, channel_link, escape, mention, timestamp, wording};
use crate::i18n::{Locale, t};
use crate::rules::Seat;
use crate::service::publishing::PostContext;
use crate::service::{Duel, Invitation, InvitationState, Player};

pub fn invitation(
    context: &PostContext,
    invitation: &Invitation,
    challenger: &Player,
    opponent: Option<&Player>,
) -> Message {
    let public = Locale::closest(context.language.as_ref().unwrap_or(&invitation.locale));
    let locale = opponent.and_then(wording::locale_of).unwrap_or(public);
    let challenger = escape(&wording::name(challenger, locale));
    let opponent = invitation.opponent.map(mention);

    let challenge = match (invitation.state, opponent) {
        (InvitationState::Declined, opponent) => {
            let opponent = opponent.unwrap_or_default();
            return Message::text(t!(
                locale,
                "invitation-declined",
                opponent = opponent,
                challenger = challenger
            ));
        }
        (InvitationState::Withdrawn, _) => {
            return Message::text(t!(locale, "invitation-withdrawn", challenger = challenger));
        }
        (InvitationState::Expired, _) => {
            return Message::text(t!(locale, "invitation-expired", challenger = challenger));
        }
        (InvitationState::Open, None) => {
            t!(locale, "invitation-open-seat", challenger = challenger)
        }
        (InvitationState::Open, Some(opponent)) if invitation.rematch_of.is_some() => {
            t!(
                locale,
                "invitation-rematch",
                opponent = opponent,
                challenger = challenger
            )
        }
        (InvitationState::Open, Some(opponent)) => {
            t!(
                locale,
                "invitation-challenge",
                opponent = opponent,
                challenger = challenger
            )
        }
    };
    let terms = terms(invitation.pace, invitation.rated, locale);
    let expiry = t!(
        locale,
        "invitation-expires",
        time = timestamp(invitation.due_at)
    );

    let id = invitation.id;
    let accept = button(
        InvitationButton::Accept(id),
        t!(locale, "invitation-accept"),
    )
    .style(ButtonStyle::Success);
    let decline = invitation.opponent.map(|_| {
        button(
            InvitationButton::Decline(id),
            t!(locale, "invitation-decline"),
        )
    });
    let withdraw = button(
        InvitationButton::Withdraw(id),
        t!(locale, "invitation-withdraw"),
    );
    Message::text(format!("{challenge}\n{terms}\n{expiry}"))
        .pinging(context.row.ping.and(invitation.opponent))
        .buttons(
            [
                Some(accept),
                decline,
                Some(withdraw),
                Some(guide::rules_button(locale)),
            ]
            .into_iter()
            .flatten(),
        )
}

/// It stays when the boards have gone, and so its button holds the hash of the deal.
pub fn opening(context: &PostContext, duel: &Duel) -> Message {
    let locale = wording::shared_locale(duel, context.language.as_deref());
    let narrator = wording::narrator(duel, locale);
    let terms = match duel.level() {
        Some(level) => t!(
            locale,
            "computer-terms",
            level = t!(locale, format!("choice-level-{level}"))
        ),
        None => terms(duel.timer.pace(), duel.rated, locale),
    };
    let notice = Message::text(t!(
        locale,
        "opening-notice",
        first = narrator.name(Seat::First),
        second = narrator.name(Seat::Second),
        terms = terms,
    ))
    .buttons(guide::fair_deal_button(&duel.commitment, locale));
    game_lines::heading(duel, locale)
        .iter()
        .fold(notice, |message, line| message.with_first_line(line))
}

/// What a game leaves behind in a channel that it was taken from.
pub fn moved(context: &PostContext, duel: &Duel) -> Message {
    let locale = wording::shared_locale(duel, context.language.as_deref());
    let [first, second] =
        Seat::BOTH.map(|seat| wording::mention_or_name(duel.player(seat), locale));
    let link = channel_link(duel.location.channel);
    Message::text(t!(
        locale,
        "opening-moved",
        first = first,
        second = second,
        link = link
    ))
    .pinging(Seat::BOTH.map(|seat| duel.player(seat).id))
}

pub fn thread_name(context: &PostContext, duel: &Duel) -> String {
    let locale = wording::shared_locale(duel, context.language.as_deref());
    let [first, second] = wording::names(duel, locale);
    game_lines::thread_name(
        duel,
        t!(locale, "opening-thread", first = first, second = second),
    )
}

fn terms(pace: Pace, rated: bool, locale: Locale) -> String {
    let pace = wording::pace(pace, locale);
    if rated {
        t!(locale, "invitation-terms-rated", pace = pace)
    } else {
        t!(locale, "invitation-terms-casual", pace = pace)
    }
}

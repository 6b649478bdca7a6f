//! The public invitation, while it is open and after it has closed without a game.

use serenity::all::ButtonStyle;

use super::custom_id::InvitationButton;
use super::terms::invitation_terms;
use crate::discord::guide;
use crate::discord::text::{Message, button, escape, mention, timestamp, wording};
use crate::i18n::{Locale, t};
use crate::service::InvitationState;
use crate::service::invitations::InvitationDetails;
use crate::service::publishing::PostContext;

pub fn invitation(context: &PostContext, details: &InvitationDetails) -> Message {
    let invitation = &details.invitation;
    let (locale, second_locale) = languages(context, details);
    if invitation.state != InvitationState::Open {
        return Message::text(headline(details, locale));
    }
    let locales = || [locale].into_iter().chain(second_locale);
    let offer = |locale| {
        let terms = invitation_terms(invitation, locale);
        format!("{}\n{terms}", headline(details, locale))
    };
    let expiry = t!(
        locale,
        "invitation-expires",
        time = timestamp(invitation.due_at)
    );
    let course = details
        .may_reach_first_timer
        .then(|| t!(locale, "learn-offer"));
    let lines = Vec::from_iter(locales().map(offer).chain(course).chain([expiry]));

    let id = invitation.id;
    let label = |text: fn(Locale) -> String| Vec::from_iter(locales().map(text)).join(" / ");
    let accept = button(
        InvitationButton::Accept(id),
        label(|it| t!(it, "invitation-accept")),
    );
    let mut buttons = vec![accept.style(ButtonStyle::Success)];
    if invitation.opponent.is_some() {
        buttons.push(button(
            InvitationButton::Decline(id),
            label(|it| t!(it, "invitation-decline")),
        ));
    }
    let challengers_locale = wording::locale_of(&details.challenger).unwrap_or(locale);
    buttons.push(button(
        InvitationButton::Withdraw(id),
        t!(challengers_locale, "invitation-withdraw"),
    ));
    buttons.push(guide::rules_button(locale));
    buttons.extend(
        details
            .may_reach_first_timer
            .then(|| guide::learn_button(locale)),
    );
    let mut message = Message::text(lines.join("\n"));
    if let Some(role) = details.role.filter(|_| context.row.ping.is_some()) {
        message = message.pinging_role(role);
    }
    message
        .pinging(context.row.ping.and(invitation.opponent))
        .buttons(buttons)
}

/// The invited person's language. Discord tells it only when they use the bot, so for a newcomer it
/// is a guess, and English is added unless the server has chosen its language.
fn languages(context: &PostContext, details: &InvitationDetails) -> (Locale, Option<Locale>) {
    let known = details.opponent.as_ref().and_then(wording::locale_of);
    if let Some(locale) = known.or(context.language.as_deref().map(Locale::closest)) {
        return (locale, None);
    }
    let guess = Locale::closest(&details.invitation.locale);
    let adds_english = details.invitation.opponent.is_some() && guess != Locale::default();
    (guess, adds_english.then(Locale::default))
}

fn headline(details: &InvitationDetails, locale: Locale) -> String {
    let invitation = &details.invitation;
    let challenger = escape(&wording::name(&details.challenger, locale));
    let opponent = match invitation.opponent {
        Some(opponent) if opponent.is_forgotten() => t!(locale, "name-forgotten"),
        opponent => opponent.map(mention).unwrap_or_default(),
    };
    match invitation.state {
        InvitationState::Open if invitation.opponent.is_none() => {
            t!(locale, "invitation-open-seat", challenger = challenger)
        }
        InvitationState::Open if invitation.rematch_of.is_some() => t!(
            locale,
            "invitation-rematch",
            opponent = opponent,
            challenger = challenger
        ),
        InvitationState::Open => t!(
            locale,
            "invitation-challenge",
            opponent = opponent,
            challenger = challenger
        ),
        InvitationState::Declined => t!(
            locale,
            "invitation-declined",
            opponent = opponent,
            challenger = challenger
        ),
        InvitationState::Withdrawn => t!(locale, "invitation-withdrawn", challenger = challenger),
        InvitationState::Expired => t!(locale, "invitation-expired", challenger = challenger),
        InvitationState::Replaced => t!(locale, "invitation-replaced", challenger = challenger),
        InvitationState::Disallowed => t!(locale, "invitation-disallowed", challenger = challenger),
    }
}

//! The offer of a rematch across servers, which each of the two players gets under their own board.

use serenity::all::ButtonStyle;

use super::custom_id::InvitationButton;
use super::terms::invitation_terms;
use crate::discord::text::{Message, button, escape, timestamp, wording};
use crate::i18n::t;
use crate::ids::PlayerId;
use crate::service::InvitationState;
use crate::service::invitations::InvitationDetails;
use crate::service::publishing::PostContext;

pub fn rematch_offer(
    context: &PostContext,
    details: &InvitationDetails,
    reader: PlayerId,
) -> Message {
    let (offer, challenger) = (&details.invitation, &details.challenger);
    let is_own = reader == challenger.id;
    // Someone who has been forgotten is no longer stored as the invited player.
    let invited = details.opponent.as_ref().filter(|it| it.id.is_user());
    let reading_player = if is_own { Some(challenger) } else { invited };
    let locale = reading_player
        .and_then(wording::locale_of)
        .unwrap_or_default();
    let name = |player| escape(&wording::name(player, locale));
    let (InvitationState::Open, Some(invited)) = (offer.state, invited) else {
        return Message::text(match offer.state {
            InvitationState::Declined => t!(locale, "rematch-declined"),
            InvitationState::Withdrawn => t!(locale, "rematch-withdrawn"),
            _ => t!(locale, "rematch-expired"),
        });
    };

    let (headline, buttons) = if is_own {
        let withdraw = button(
            InvitationButton::Withdraw(offer.id),
            t!(locale, "invitation-withdraw"),
        );
        (
            t!(locale, "rematch-asked", opponent = name(invited)),
            vec![withdraw],
        )
    } else {
        let accept = button(
            InvitationButton::Accept(offer.id),
            t!(locale, "invitation-accept"),
        );
        let decline = button(
            InvitationButton::Decline(offer.id),
            t!(locale, "invitation-decline"),
        );
        let opponent = wording::mention_or_name(invited, locale);
        let headline = t!(
            locale,
            "invitation-rematch",
            opponent = opponent,
            challenger = name(challenger)
        );
        (headline, vec![accept.style(ButtonStyle::Success), decline])
    };
    let lines = [
        headline,
        invitation_terms(offer, locale),
        t!(locale, "invitation-expires", time = timestamp(offer.due_at)),
    ];
    let pinged = context.row.ping.filter(|_| !is_own).map(|_| reader);
    Message::text(lines.join("\n"))
        .pinging(pinged)
        .buttons(buttons)
}

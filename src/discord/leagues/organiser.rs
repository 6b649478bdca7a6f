//! What an organiser's commands share: who is asking, the question before an act, and its receipt.

use serenity::all::ButtonStyle;

use super::custom_id::{LeagueButton, LeagueControl};
use super::phrases;
use crate::discord::interaction::Interaction;
use crate::discord::text::{Message, button, channel_link};
use crate::i18n::t;
use crate::ids::LeagueId;
use crate::service::League;
use crate::service::leagues::Organiser;

pub fn organiser(interaction: &Interaction) -> Organiser<'_> {
    Organiser {
        caller: &interaction.caller,
        manages_server: interaction.manages_server,
        roles: &interaction.roles,
    }
}

/// A question with a button that does the thing, and one that goes back to the standings.
pub fn confirmation(
    interaction: &Interaction,
    id: LeagueId,
    question: String,
    yes: LeagueControl,
    label: String,
) -> Message {
    let back = LeagueButton(id, LeagueControl::Standings(0));
    Message::text(question).buttons([
        button(back, t!(interaction.locale, "league-keep")).style(ButtonStyle::Primary),
        button(LeagueButton(id, yes), label).style(ButtonStyle::Danger),
    ])
}

/// The organiser's receipt for something that is announced in public.
pub fn recorded(interaction: &Interaction, league: &League) -> Message {
    let (name, link) = (phrases::title(league), channel_link(league.channel));
    Message::text(t!(
        interaction.locale,
        "league-recorded",
        league = name,
        link = link
    ))
}

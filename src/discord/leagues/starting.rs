//! Starting a league now, or at a time that the organiser types.

use super::custom_id::LeagueControl;
use super::organiser::{confirmation, organiser, recorded};
use super::phrases;
use super::sign_up::start_line;
use crate::clock::{Time, TypedTimeError, read_time};
use crate::discord::interaction::Interaction;
use crate::discord::text::{Message, channel_link};
use crate::i18n::t;
use crate::ids::LeagueId;
use crate::service::leagues::Starting;
use crate::service::{self, League, LeagueRefusal, Result};

pub async fn start(interaction: &Interaction, id: LeagueId, confirmed: bool) -> Result<Message> {
    let (service, by, locale) = (
        interaction.service(),
        organiser(interaction),
        interaction.locale,
    );
    Ok(
        match service::leagues::start_league(service, &by, id, confirmed).await? {
            Starting::Done(league) => {
                let (name, link) = (phrases::title(&league), channel_link(league.channel));
                Message::text(t!(locale, "league-started", league = name, link = link))
            }
            Starting::NeedsConfirming(league, absent) => {
                let question = t!(
                    locale,
                    "league-start-question",
                    league = phrases::title(&league),
                    n = absent
                );
                confirmation(
                    interaction,
                    id,
                    question,
                    LeagueControl::Start,
                    t!(locale, "league-start-now"),
                )
            }
        },
    )
}

pub async fn schedule(interaction: &Interaction, id: LeagueId, typed: &str) -> Result<Message> {
    let (service, by) = (interaction.service(), organiser(interaction));
    let league =
        service::leagues::schedule_start(service, &by, id, start_time(interaction, typed)?).await?;
    Ok(with_start(
        recorded(interaction, &league),
        interaction,
        &league,
    ))
}

/// Shows the organiser how their start time was read.
fn with_start(answer: Message, interaction: &Interaction, league: &League) -> Message {
    let line = start_line(league, interaction.locale);
    line.iter()
        .fold(answer, |answer, line| answer.with_first_line(line))
}

/// It is read in the organiser's own time zone.
pub fn start_time(interaction: &Interaction, typed: &str) -> Result<Time> {
    let (zone, now) = (interaction.preferences.zone(), interaction.service().now());
    Ok(
        read_time(typed, zone.as_ref(), now).map_err(|error| match error {
            TypedTimeError::Unreadable => LeagueRefusal::UnreadableStart,
            TypedTimeError::NeedsZone => LeagueRefusal::StartNeedsZone,
        })?,
    )
}

//! The organiser takes a player out of a league, or takes that back. Both ask first.

use super::custom_id::LeagueControl;
use super::organiser::{confirmation, organiser, recorded};
use super::phrases;
use crate::discord::interaction::Interaction;
use crate::discord::text::{Message, mention};
use crate::i18n::t;
use crate::ids::{LeagueId, PlayerId};
use crate::league::Format;
use crate::service::leagues::Leaving;
use crate::service::{self, Result};

pub async fn remove(
    interaction: &Interaction,
    id: LeagueId,
    player: PlayerId,
    confirmed: bool,
) -> Result<Message> {
    let (service, by, locale) = (
        interaction.service(),
        organiser(interaction),
        interaction.locale,
    );
    Ok(
        match service::leagues::remove_entrant(service, &by, id, player, confirmed).await? {
            Leaving::Done(league) => recorded(interaction, &league),
            Leaving::NeedsConfirming(league) => {
                let question = t!(
                    locale,
                    "league-remove-question",
                    player = mention(player),
                    league = phrases::title(&league)
                );
                let way_back = match league.terms.format {
                    Format::Knockout => t!(locale, "league-remove-undo-knockout"),
                    _ => t!(locale, "league-remove-undo"),
                };
                let (yes, label) = (LeagueControl::Remove(player), t!(locale, "league-remove"));
                confirmation(
                    interaction,
                    id,
                    format!("{question}\n{way_back}"),
                    yes,
                    label,
                )
            }
        },
    )
}

pub async fn ask_to_reinstate(
    interaction: &Interaction,
    id: LeagueId,
    player: PlayerId,
) -> Result<Message> {
    let (service, by, locale) = (
        interaction.service(),
        organiser(interaction),
        interaction.locale,
    );
    let plan = service::leagues::plan_reinstatement(service, &by, id, player).await?;
    let details = &plan.details;
    let mut consequences = vec![t!(locale, "league-reinstate-games", n = plan.restored())];
    consequences.extend(plan.called_off().into_iter().map(|position| {
        t!(
            locale,
            "league-ruling-calls-off",
            game = phrases::game(details, position, locale)
        )
    }));
    if details.tournament.format == Format::Swiss {
        consequences.push(t!(locale, "league-reinstate-swiss"));
    }
    if details.league.is_over() {
        consequences.push(t!(locale, "league-reinstate-reopens"));
    }
    let question = t!(
        locale,
        "league-reinstate-question",
        player = phrases::name(details, plan.player, locale),
        league = phrases::title(&details.league),
    );
    let question = format!("{question}\n- {}", consequences.join("\n- "));
    let (yes, label) = (
        LeagueControl::Reinstate(player),
        t!(locale, "league-reinstate"),
    );
    Ok(confirmation(interaction, id, question, yes, label))
}

pub async fn reinstate(
    interaction: &Interaction,
    id: LeagueId,
    player: PlayerId,
) -> Result<Message> {
    let (service, by) = (interaction.service(), organiser(interaction));
    let league = service::leagues::reinstate_entrant(service, &by, id, player).await?;
    Ok(recorded(interaction, &league))
}

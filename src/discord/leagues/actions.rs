//! What a league's buttons do. Its commands share these.

use super::custom_id::{LeagueButton, LeagueControl};
use super::organiser::{organiser, recorded};
use super::{entry, export, games, lists, overview, record, removal, rulings, starting, terms};
use crate::discord::interaction::Interaction;
use crate::discord::text::Message;
use crate::service::{self, Result};

pub async fn tapped(interaction: &Interaction, button: LeagueButton) -> Result<Message> {
    let LeagueButton(id, control) = button;
    let (service, caller, locale) = (
        interaction.service(),
        &interaction.caller,
        interaction.locale,
    );
    let details = |id| service::leagues::league_details(service, caller, id);
    match control {
        LeagueControl::Join => entry::join(interaction, id).await,
        LeagueControl::CheckIn => entry::check_in(interaction, id).await,
        LeagueControl::Leave => entry::leave(interaction, id, false).await,
        LeagueControl::Withdraw => entry::leave(interaction, id, true).await,

        LeagueControl::Add => entry::add(interaction, id, &interaction.selected_users).await,
        LeagueControl::Remove(player) => removal::remove(interaction, id, player, true).await,
        LeagueControl::Reinstate(player) => removal::reinstate(interaction, id, player).await,
        LeagueControl::Start => starting::start(interaction, id, true).await,
        LeagueControl::Cancel => {
            let league =
                service::leagues::cancel_league(service, &organiser(interaction), id).await?;
            Ok(recorded(interaction, &league))
        }
        LeagueControl::Rule(position, ruling, fingerprint) => {
            rulings::confirm(interaction, id, position, ruling, fingerprint).await
        }

        LeagueControl::Standings(page) => {
            overview::standings(interaction, &details(id).await?, page).await
        }
        LeagueControl::PickStandings => {
            overview::standings(interaction, &details(id).await?, interaction.selection()?).await
        }
        LeagueControl::Results(page) => {
            overview::results(interaction, &details(id).await?, page).await
        }
        LeagueControl::PickResults => {
            overview::results(interaction, &details(id).await?, interaction.selection()?).await
        }
        LeagueControl::Games(page) => Ok(games::games(
            &details(id).await?,
            caller.user.id,
            page,
            locale,
        )),
        LeagueControl::Terms => Ok(terms::view(&details(id).await?, locale)),
        LeagueControl::Record(page) => {
            let (details, log) = service::leagues::league_log(service, caller, id).await?;
            Ok(record::record(&details, &log, page, locale))
        }
        LeagueControl::Seasons(page) => lists::seasons(interaction, id, page).await,
        LeagueControl::PickSeason => {
            overview::standings(interaction, &details(interaction.selection()?).await?, 0).await
        }
        LeagueControl::Export => export::export(&details(id).await?, locale),
    }
}

//! What a league's buttons do. Its commands share these.

use super::custom_id::{LeagueButton, LeagueControl};
use super::organiser::{confirmation, organiser, recorded};
use super::{export, games, news, overview, phrases, rulings};
use crate::discord::interaction::Interaction;
use crate::discord::text::{Message, channel_link, titled_embed};
use crate::i18n::t;
use crate::ids::LeagueId;
use crate::service::leagues::Leaving;
use crate::service::{self, League, LeagueRefusal, Result};

const MOST_LISTED: usize = 15;

pub async fn tapped(interaction: &Interaction, button: LeagueButton) -> Result<Message> {
    let LeagueButton(id, control) = button;
    let (service, caller, locale) = (
        interaction.service(),
        &interaction.caller,
        interaction.locale,
    );
    let details = || service::leagues::league_details(service, caller, id);
    match control {
        LeagueControl::Join => {
            let league = phrases::title(&service::leagues::join_league(service, caller, id).await?);
            Ok(Message::text(t!(locale, "league-joined", league = league)))
        }
        LeagueControl::Leave => leave(interaction, id, false).await,
        LeagueControl::Withdraw => leave(interaction, id, true).await,
        LeagueControl::Cancel => {
            let league =
                service::leagues::cancel_league(service, &organiser(interaction), id).await?;
            Ok(recorded(interaction, &league))
        }
        LeagueControl::Standings(page) => {
            Ok(overview::private_overview(&details().await?, page, locale))
        }
        LeagueControl::Games(page) => Ok(games::games(
            &details().await?,
            caller.user.id,
            page,
            locale,
        )),
        LeagueControl::Record(page) => {
            let (details, record) = service::leagues::league_log(service, caller, id).await?;
            Ok(news::record(&details, &record, page, locale))
        }
        LeagueControl::Rule(position, ruling, fingerprint) => {
            rulings::confirm(interaction, id, position, ruling, fingerprint).await
        }
        LeagueControl::Export => export::export(&details().await?, locale),
    }
}

pub async fn list(interaction: &Interaction) -> Result<Message> {
    let (leagues, locale) = (
        service::leagues::list_leagues(interaction.service(), &interaction.caller).await?,
        interaction.locale,
    );
    let line = |league: &League| {
        let (name, link) = (phrases::title(league), channel_link(league.channel));
        let (format, state) = (
            phrases::format(league, locale),
            phrases::state(league, locale),
        );
        format!("**{name}**\n{format} · {state} · {link}")
    };
    let lines = leagues.iter().take(MOST_LISTED).map(line);
    let text = lines.reduce(|text, line| format!("{text}\n{line}"));
    let text = text.ok_or(LeagueRefusal::NoLeagues)?;
    let title = t!(locale, "league-list-title", n = leagues.len());
    Ok(Message::default().embed(titled_embed(
        title,
        [text, t!(locale, "league-list-hint")],
        [],
    )))
}

/// A league as autocomplete offers it.
pub fn label(interaction: &Interaction, league: &League) -> String {
    format!(
        "{} · {}",
        league.terms.name,
        phrases::state(league, interaction.locale)
    )
}

pub async fn ask_to_cancel(interaction: &Interaction, id: LeagueId) -> Result<Message> {
    let league =
        service::leagues::may_cancel_league(interaction.service(), &organiser(interaction), id)
            .await?;
    let question = t!(
        interaction.locale,
        "league-cancel-question",
        league = phrases::title(&league)
    );
    Ok(confirmation(
        interaction,
        id,
        question,
        LeagueControl::Cancel,
        t!(interaction.locale, "league-cancel"),
    ))
}

pub fn created(interaction: &Interaction, league: &League) -> Message {
    Message::text(t!(
        interaction.locale,
        "league-created",
        league = phrases::title(league)
    ))
}

pub fn started(interaction: &Interaction, league: &League) -> Message {
    let (name, link) = (phrases::title(league), channel_link(league.channel));
    Message::text(t!(
        interaction.locale,
        "league-started",
        league = name,
        link = link
    ))
}

pub fn brought(interaction: &Interaction, league: &League) -> Message {
    Message::text(t!(
        interaction.locale,
        "league-brought",
        league = phrases::title(league)
    ))
}

async fn leave(interaction: &Interaction, id: LeagueId, confirmed: bool) -> Result<Message> {
    let locale = interaction.locale;
    Ok(
        match service::leagues::leave_league(
            interaction.service(),
            &interaction.caller,
            id,
            confirmed,
        )
        .await?
        {
            Leaving::Done(league) => {
                Message::text(t!(locale, "league-left", league = phrases::title(&league)))
            }
            Leaving::NeedsConfirming(league) => {
                let question = t!(
                    locale,
                    "league-withdraw-question",
                    league = phrases::title(&league)
                );
                confirmation(
                    interaction,
                    id,
                    question,
                    LeagueControl::Withdraw,
                    t!(locale, "league-withdraw"),
                )
            }
        },
    )
}

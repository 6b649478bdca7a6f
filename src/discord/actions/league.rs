//! What a league's buttons do. Its commands share these.

use serenity::all::ButtonStyle;

use crate::discord::call::Call;
use crate::discord::custom_id::{CustomId, LeagueControl};
use crate::discord::league::{export, games, news, overview, words};
use crate::discord::markup::channel_link;
use crate::discord::view::{View, button, sheet};
use crate::i18n::t;
use crate::ids::LeagueId;
use crate::service::{League, LeagueRefusal, Leaving, Organiser, Result};

const MOST_LISTED: usize = 15;

pub async fn tapped(call: &Call, id: LeagueId, control: LeagueControl) -> Result<View> {
    let (service, visitor, locale) = (call.service(), &call.visitor, call.locale);
    let dossier = || service.dossier(visitor, id);
    match control {
        LeagueControl::Join => {
            let league = words::title(&service.join_league(visitor, id).await?);
            Ok(View::text(t!(locale, "league-joined", league = league)))
        }
        LeagueControl::Leave => leave(call, id, false).await,
        LeagueControl::Withdraw => leave(call, id, true).await,
        LeagueControl::Cancel => {
            let league = service.cancel_league(&organiser(call), id).await?;
            Ok(recorded(call, &league))
        }
        LeagueControl::Standings(page) => {
            Ok(overview::private_overview(&dossier().await?, page, locale))
        }
        LeagueControl::Games(page) => Ok(games::games(
            &dossier().await?,
            visitor.person.id,
            page,
            locale,
        )),
        LeagueControl::Record(page) => {
            let (dossier, record) = service.league_record(visitor, id).await?;
            Ok(news::record(&dossier, &record, page, locale))
        }
        LeagueControl::Export => export::export(&dossier().await?, locale),
    }
}

pub fn organiser(call: &Call) -> Organiser<'_> {
    Organiser {
        visitor: &call.visitor,
        manages_server: call.manages_server,
        roles: &call.roles,
    }
}

pub async fn list(call: &Call) -> Result<View> {
    let (leagues, locale) = (call.service().leagues(&call.visitor).await?, call.locale);
    let line = |league: &League| {
        let (name, link) = (words::title(league), channel_link(league.channel));
        let (format, state) = (words::format(league, locale), words::state(league, locale));
        format!("**{name}**\n{format} · {state} · {link}")
    };
    let lines = leagues.iter().take(MOST_LISTED).map(line);
    let text = lines.reduce(|text, line| format!("{text}\n{line}"));
    let text = text.ok_or(LeagueRefusal::NoLeagues)?;
    let title = t!(locale, "league-list-title", n = leagues.len());
    Ok(View::default().embed(sheet(title, [text, t!(locale, "league-list-hint")], [])))
}

/// A league as autocomplete offers it.
pub fn label(call: &Call, league: &League) -> String {
    format!(
        "{} · {}",
        league.terms.name,
        words::state(league, call.locale)
    )
}

pub async fn ask_to_cancel(call: &Call, id: LeagueId) -> Result<View> {
    let league = call
        .service()
        .may_cancel_league(&organiser(call), id)
        .await?;
    let question = t!(
        call.locale,
        "league-cancel-question",
        league = words::title(&league)
    );
    Ok(confirmation(
        call,
        id,
        question,
        LeagueControl::Cancel,
        t!(call.locale, "league-cancel"),
    ))
}

pub fn created(call: &Call, league: &League) -> View {
    View::text(t!(
        call.locale,
        "league-created",
        league = words::title(league)
    ))
}

pub fn started(call: &Call, league: &League) -> View {
    let (name, link) = (words::title(league), channel_link(league.channel));
    View::text(t!(
        call.locale,
        "league-started",
        league = name,
        link = link
    ))
}

pub fn brought(call: &Call, league: &League) -> View {
    View::text(t!(
        call.locale,
        "league-brought",
        league = words::title(league)
    ))
}

/// The organiser's receipt for a deed that is announced in public.
pub fn recorded(call: &Call, league: &League) -> View {
    let (name, link) = (words::title(league), channel_link(league.channel));
    View::text(t!(
        call.locale,
        "league-recorded",
        league = name,
        link = link
    ))
}

async fn leave(call: &Call, id: LeagueId, confirmed: bool) -> Result<View> {
    let locale = call.locale;
    Ok(
        match call
            .service()
            .leave_league(&call.visitor, id, confirmed)
            .await?
        {
            Leaving::Done(league) => {
                View::text(t!(locale, "league-left", league = words::title(&league)))
            }
            Leaving::NeedsConfirming(league) => {
                let question = t!(
                    locale,
                    "league-withdraw-question",
                    league = words::title(&league)
                );
                confirmation(
                    call,
                    id,
                    question,
                    LeagueControl::Withdraw,
                    t!(locale, "league-withdraw"),
                )
            }
        },
    )
}

fn confirmation(
    call: &Call,
    id: LeagueId,
    question: String,
    yes: LeagueControl,
    label: String,
) -> View {
    let back = CustomId::League(id, LeagueControl::Standings(0));
    View::text(question).buttons([
        button(back, t!(call.locale, "league-keep")).style(ButtonStyle::Primary),
        button(CustomId::League(id, yes), label).style(ButtonStyle::Danger),
    ])
}

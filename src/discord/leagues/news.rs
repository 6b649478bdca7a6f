//! A league's record: each entry as a public post, all of them as a list, and the call for a ruling.

use serenity::all::CreateEmbed;

use super::custom_id::LeagueControl;
use super::pages::tabs;
use super::{overview, phrases};
use crate::discord::text::{Message, Page, escape, timestamp, titled_embed, wording};
use crate::i18n::{Locale, t};
use crate::league::{Format, MOST_ENTRANTS, Round, Seed};
use crate::service::{Deed, Dossier, Job, Member, News, Status};

const ENTRIES_PER_PAGE: usize = 10;
const PODIUM: usize = 3;
/// Shared places can make it long.
const MOST_ON_PODIUM: usize = 10;
/// The most games that a call for the organiser names; the list of games has all.
const MOST_NAMED: usize = 10;

pub fn post(job: &Job, dossier: &Dossier, news: &News) -> Message {
    let locale = phrases::public_locale(job, &dossier.league);
    let address = |member: &Member| wording::mention_or_name(member, locale);
    let (league, sentence) = (
        phrases::title(&dossier.league),
        sentence(dossier, news, address, locale),
    );
    let headline = t!(locale, "league-news", league = league, news = sentence);
    match news.deed {
        Deed::Paired { round } => pairings(dossier, round, &headline, locale),
        Deed::Finished => finale(dossier, &headline, locale),
        Deed::Added | Deed::Removed => {
            Message::text(headline).pinging(news.player.iter().map(|member| member.id))
        }
        Deed::Awarded { pairing } | Deed::Voided { pairing, .. } => {
            let pairing = dossier.tournament.pairings.get(pairing);
            let seeds = pairing.iter().flat_map(|pairing| pairing.players);
            let seeds: Vec<_> = seeds.collect();
            let text = format!("{headline}\n-# {}", addresses(dossier, &seeds, locale));
            pinging(dossier, text, &seeds)
        }
        Deed::Withdrew | Deed::Extended { .. } | Deed::Cancelled => Message::text(headline),
    }
}

/// The whole record, newest first.
pub fn record(dossier: &Dossier, record: &[News], page: u16, locale: Locale) -> Message {
    let page = Page::of(record, ENTRIES_PER_PAGE, page);
    let name = |member: &Member| escape(&wording::name(member, locale));
    let lines = page.items.iter();
    let lines = lines.map(|news| {
        format!(
            "{}\n{}",
            timestamp(news.at),
            sentence(dossier, news, name, locale)
        )
    });
    let text = lines.reduce(|text, line| format!("{text}\n\n{line}"));
    let text = text.unwrap_or_else(|| t!(locale, "league-nothing-yet"));
    let league = phrases::title(&dossier.league);
    let embed = titled_embed(
        t!(locale, "league-record-title", league = league),
        [text],
        [],
    );
    page.frame(embed, &dossier.league, LeagueControl::Record, locale)
}

/// Tells the organiser of the games that cannot go on.
pub fn alert(job: &Job, dossier: &Dossier) -> Message {
    let locale = phrases::public_locale(job, &dossier.league);
    let statuses = dossier.statuses().enumerate();
    let referred: Vec<_> = statuses
        .filter(|&(_, status)| status == Status::Referred)
        .collect();
    let games = referred.iter().take(MOST_NAMED);
    let games =
        games.map(|&(position, _)| format!("- {}", phrases::game(dossier, position, locale)));
    Message::text(t!(
        locale,
        "league-alert",
        organiser = wording::mention_or_name(&dossier.organiser, locale),
        league = phrases::title(&dossier.league),
        n = referred.len(),
        games = Vec::from_iter(games).join("\n"),
    ))
    .pinging([dossier.organiser.id])
}

fn sentence(
    dossier: &Dossier,
    news: &News,
    name_of: impl Fn(&Member) -> String,
    locale: Locale,
) -> String {
    let [actor, player] =
        [&news.actor, &news.player].map(|who| who.as_ref().map(&name_of).unwrap_or_default());
    let game = |position| phrases::game(dossier, position, locale);
    match news.deed {
        Deed::Added => t!(locale, "league-news-added", actor = actor, player = player),
        Deed::Removed => t!(
            locale,
            "league-news-removed",
            actor = actor,
            player = player
        ),
        Deed::Withdrew => t!(locale, "league-news-withdrew", player = player),
        Deed::Paired { .. } if dossier.tournament.format.is_round_robin() => {
            t!(locale, "league-news-begins")
        }
        Deed::Paired { round } => {
            t!(
                locale,
                "league-news-round",
                round = round,
                rounds = dossier.tournament.rounds
            )
        }
        Deed::Extended { pairing, by } => {
            let length = wording::span(by, locale);
            match pairing.map(game) {
                Some(game) => t!(
                    locale,
                    "league-news-extended",
                    actor = actor,
                    game = game,
                    length = length
                ),
                None => t!(
                    locale,
                    "league-news-extended-all",
                    actor = actor,
                    length = length
                ),
            }
        }
        Deed::Awarded { pairing } => {
            t!(
                locale,
                "league-news-awarded",
                actor = actor,
                game = game(pairing),
                player = player
            )
        }
        Deed::Voided {
            pairing,
            replay: true,
        } => {
            t!(
                locale,
                "league-news-replay",
                actor = actor,
                game = game(pairing)
            )
        }
        Deed::Voided {
            pairing,
            replay: false,
        } => {
            t!(
                locale,
                "league-news-voided",
                actor = actor,
                game = game(pairing)
            )
        }
        Deed::Cancelled => t!(locale, "league-news-cancelled", actor = actor),
        Deed::Finished => t!(locale, "league-news-finished"),
    }
}

/// Those with a game hear of it from its thread, so only those with a bye are pinged.
fn pairings(dossier: &Dossier, round: Round, headline: &str, locale: Locale) -> Message {
    let tournament = &dossier.tournament;
    let buttons = tabs(&dossier.league, None, locale);
    if tournament.format.is_round_robin() {
        return Message::text(headline).buttons(buttons);
    }
    let byes = tournament.byes.iter().filter(|bye| bye.round == round);
    let byes: Vec<_> = byes.map(|bye| bye.player).collect();
    let players = addresses(dossier, &byes, locale);
    let text = match tournament.format {
        _ if byes.is_empty() => headline.to_owned(),
        Format::Swiss => format!(
            "{headline}\n{}",
            t!(locale, "league-bye-swiss", players = players)
        ),
        _ => format!(
            "{headline}\n{}",
            t!(locale, "league-bye-knockout", players = players)
        ),
    };
    let games = tournament.pairings.iter().enumerate();
    let games = games
        .filter(|(_, pairing)| pairing.round == round)
        // Replays that were ordered before this could be posted would not fit.
        .take(MOST_ENTRANTS / 2)
        .map(|(position, _)| phrases::game(dossier, position, locale));
    let embed = CreateEmbed::new().description(Vec::from_iter(games).join("\n"));
    pinging(dossier, text, &byes).embed(embed).buttons(buttons)
}

fn finale(dossier: &Dossier, headline: &str, locale: Locale) -> Message {
    let winners = dossier.tournament.winners();
    let verdict = match addresses(dossier, &winners, locale) {
        _ if winners.is_empty() => t!(locale, "league-no-winner"),
        players => t!(
            locale,
            "league-congratulations",
            n = winners.len(),
            players = players
        ),
    };
    let standings = dossier.tournament.standings();
    let podium = standings.iter().take_while(|row| row.place <= PODIUM);
    let podium = podium
        .take(MOST_ON_PODIUM)
        .map(|row| overview::row(dossier, row, locale));
    pinging(dossier, format!("{headline}\n{verdict}"), &winners)
        .embed(CreateEmbed::new().description(Vec::from_iter(podium).join("\n")))
        .buttons(tabs(&dossier.league, None, locale))
}

fn addresses(dossier: &Dossier, seeds: &[Seed], locale: Locale) -> String {
    let address = |&seed: &Seed| wording::mention_or_name(&dossier.entrants[seed], locale);
    locale.list(seeds.iter().map(address))
}

fn pinging(dossier: &Dossier, text: String, seeds: &[Seed]) -> Message {
    Message::text(text).pinging(seeds.iter().map(|&seed| dossier.entrants[seed].id))
}

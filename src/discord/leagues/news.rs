//! A league's log, which players know as its Record: each entry as a public post, and all of them as
//! a list. Also the post that calls the organiser to a game that cannot go on.

use serenity::all::CreateEmbed;

use super::custom_id::LeagueControl;
use super::pages::tabs;
use super::{overview, phrases};
use crate::discord::text::{Message, Page, escape, timestamp, titled_embed, wording};
use crate::i18n::{Locale, t};
use crate::league::{Format, MOST_ENTRANTS, Round, Seed};
use crate::service::leagues::{LeagueDetails, LeagueNews, PairingStatus};
use crate::service::publishing::PostContext;
use crate::service::{LeagueEvent, Player};

const ENTRIES_PER_PAGE: usize = 10;
const PODIUM: usize = 3;
/// Shared places can put many more than three players on the podium.
const MOST_ON_PODIUM: usize = 10;
/// The most games that a call for the organiser names; the list of games has all.
const MOST_NAMED: usize = 10;

pub fn post(context: &PostContext, details: &LeagueDetails, news: &LeagueNews) -> Message {
    let locale = phrases::public_locale(context, &details.league);
    let mention = |player: &Player| wording::mention_or_name(player, locale);
    let (league, sentence) = (
        phrases::title(&details.league),
        sentence(details, news, mention, locale),
    );
    let headline = t!(locale, "league-news", league = league, news = sentence);
    match news.event {
        LeagueEvent::Paired { round } => pairings(details, round, &headline, locale),
        LeagueEvent::Finished => winners_post(details, &headline, locale),
        LeagueEvent::Added | LeagueEvent::Removed => {
            Message::text(headline).pinging(news.player.iter().map(|player| player.id))
        }
        LeagueEvent::Awarded { pairing }
        | LeagueEvent::Voided { pairing, .. }
        | LeagueEvent::RulingUndone { pairing, .. } => {
            let pairing = details.tournament.pairings.get(pairing);
            let seeds = pairing.iter().flat_map(|pairing| pairing.players);
            let seeds: Vec<_> = seeds.collect();
            let text = format!("{headline}\n-# {}", mentions(details, &seeds, locale));
            pinging(details, text, &seeds)
        }
        LeagueEvent::Withdrew | LeagueEvent::Extended { .. } | LeagueEvent::Cancelled => {
            Message::text(headline)
        }
    }
}

/// The whole log, newest first.
pub fn record(
    details: &LeagueDetails,
    record: &[LeagueNews],
    page: u16,
    locale: Locale,
) -> Message {
    let page = Page::of(record, ENTRIES_PER_PAGE, page);
    let name = |player: &Player| escape(&wording::name(player, locale));
    let lines = page.items.iter();
    let lines = lines.map(|news| {
        format!(
            "{}\n{}",
            timestamp(news.at),
            sentence(details, news, name, locale)
        )
    });
    let text = lines.reduce(|text, line| format!("{text}\n\n{line}"));
    let text = text.unwrap_or_else(|| t!(locale, "league-nothing-yet"));
    let league = phrases::title(&details.league);
    let embed = titled_embed(
        t!(locale, "league-record-title", league = league),
        [text],
        [],
    );
    page.frame(embed, &details.league, LeagueControl::Record, locale)
}

/// Tells the organiser of the games that cannot go on.
pub fn alert(context: &PostContext, details: &LeagueDetails) -> Message {
    let locale = phrases::public_locale(context, &details.league);
    let statuses = details.statuses().enumerate();
    let needs_organiser: Vec<_> = statuses
        .filter(|&(_, status)| status == PairingStatus::NeedsOrganiser)
        .collect();
    let games = needs_organiser.iter().take(MOST_NAMED);
    let games =
        games.map(|&(position, _)| format!("- {}", phrases::game(details, position, locale)));
    Message::text(t!(
        locale,
        "league-alert",
        organiser = wording::mention_or_name(&details.organiser, locale),
        league = phrases::title(&details.league),
        n = needs_organiser.len(),
        games = Vec::from_iter(games).join("\n"),
    ))
    .pinging([details.organiser.id])
}

fn sentence(
    details: &LeagueDetails,
    news: &LeagueNews,
    name_of: impl Fn(&Player) -> String,
    locale: Locale,
) -> String {
    let [actor, player] =
        [&news.actor, &news.player].map(|who| who.as_ref().map(&name_of).unwrap_or_default());
    let game = |position| phrases::game(details, position, locale);
    match news.event {
        LeagueEvent::Added => t!(locale, "league-news-added", actor = actor, player = player),
        LeagueEvent::Removed => t!(
            locale,
            "league-news-removed",
            actor = actor,
            player = player
        ),
        LeagueEvent::Withdrew => t!(locale, "league-news-withdrew", player = player),
        LeagueEvent::Paired { .. } if details.tournament.format.is_round_robin() => {
            t!(locale, "league-news-begins")
        }
        LeagueEvent::Paired { round } => {
            t!(
                locale,
                "league-news-round",
                round = round,
                rounds = details.tournament.rounds
            )
        }
        LeagueEvent::Extended { pairing, by } => {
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
        LeagueEvent::Awarded { pairing } => {
            t!(
                locale,
                "league-news-awarded",
                actor = actor,
                game = game(pairing),
                player = player
            )
        }
        LeagueEvent::Voided {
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
        LeagueEvent::Voided {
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
        LeagueEvent::RulingUndone { pairing, replay } => {
            let game = game(pairing);
            if replay {
                t!(
                    locale,
                    "league-news-undone-replay",
                    actor = actor,
                    game = game
                )
            } else {
                t!(locale, "league-news-undone", actor = actor, game = game)
            }
        }
        LeagueEvent::Cancelled => t!(locale, "league-news-cancelled", actor = actor),
        LeagueEvent::Finished => t!(locale, "league-news-finished"),
    }
}

/// Those with a game hear of it from its thread, so only those with a bye are pinged.
fn pairings(details: &LeagueDetails, round: Round, headline: &str, locale: Locale) -> Message {
    let tournament = &details.tournament;
    let buttons = tabs(&details.league, None, locale);
    if tournament.format.is_round_robin() {
        return Message::text(headline).buttons(buttons);
    }
    let byes = tournament.byes.iter().filter(|bye| bye.round == round);
    let byes: Vec<_> = byes.map(|bye| bye.player).collect();
    let players = mentions(details, &byes, locale);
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
        .map(|(position, _)| phrases::game(details, position, locale));
    let embed = CreateEmbed::new().description(Vec::from_iter(games).join("\n"));
    pinging(details, text, &byes).embed(embed).buttons(buttons)
}

fn winners_post(details: &LeagueDetails, headline: &str, locale: Locale) -> Message {
    let winners = details.tournament.winners();
    let winner_line = match mentions(details, &winners, locale) {
        _ if winners.is_empty() => t!(locale, "league-no-winner"),
        players => t!(
            locale,
            "league-congratulations",
            n = winners.len(),
            players = players
        ),
    };
    let standings = details.tournament.standings();
    let podium = standings.iter().take_while(|row| row.place <= PODIUM);
    let podium = podium
        .take(MOST_ON_PODIUM)
        .map(|row| overview::row(details, row, locale));
    pinging(details, format!("{headline}\n{winner_line}"), &winners)
        .embed(CreateEmbed::new().description(Vec::from_iter(podium).join("\n")))
        .buttons(tabs(&details.league, None, locale))
}

fn mentions(details: &LeagueDetails, seeds: &[Seed], locale: Locale) -> String {
    let mention = |&seed: &Seed| wording::mention_or_name(&details.entrants[seed], locale);
    locale.list(seeds.iter().map(mention))
}

fn pinging(details: &LeagueDetails, text: String, seeds: &[Seed]) -> Message {
    Message::text(text).pinging(seeds.iter().map(|&seed| details.entrants[seed].id))
}

//! A league's log, which players know as its Record, in words.

use super::custom_id::LeagueControl;
use super::phrases;
use crate::discord::text::{Message, Page, escape, timestamp, titled_embed, wording};
use crate::i18n::{Locale, t};
use crate::service::leagues::{LeagueDetails, LeagueNews};
use crate::service::{LeagueEvent, Player};

const ENTRIES_PER_PAGE: usize = 10;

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
            sentence(details, news, news.player.as_slice(), name, locale)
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

/// What has happened, to all of these `players`.
pub fn sentence(
    details: &LeagueDetails,
    news: &LeagueNews,
    players: &[Player],
    name_of: impl Fn(&Player) -> String,
    locale: Locale,
) -> String {
    let actor = news.actor.as_ref().map(&name_of).unwrap_or_default();
    let player = locale.list(players.iter().map(&name_of));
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
        LeagueEvent::Reinstated => t!(
            locale,
            "league-news-reinstated",
            actor = actor,
            player = player
        ),
        LeagueEvent::Absent => t!(locale, "league-news-absent", player = player),
        LeagueEvent::SeasonOpened => t!(
            locale,
            "league-news-season",
            actor = actor,
            season = details.league.season
        ),
        LeagueEvent::Scheduled { start } => t!(
            locale,
            "league-news-scheduled",
            actor = actor,
            time = timestamp(start)
        ),
        LeagueEvent::CheckInCalled => t!(locale, "league-news-check-in"),
        LeagueEvent::StartCalledOff => t!(locale, "league-news-start-called-off"),
        LeagueEvent::Paired { .. } if details.tournament.format.is_round_robin() => {
            t!(locale, "league-news-begins")
        }
        LeagueEvent::Paired { round } => {
            t!(
                locale,
                "league-news-round",
                round = round,
                rounds = details.tournament.rounds()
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

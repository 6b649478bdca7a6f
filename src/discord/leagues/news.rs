//! The public post for each entry of a league's log, and the one that calls the organiser to a game
//! that cannot go on.

use serenity::all::ButtonStyle;

use super::custom_id::{LeagueButton, LeagueControl};
use super::record::sentence;
use super::sign_up::{check_in_button, start_line};
use super::{phrases, round_posts};
use crate::discord::text::{Message, button, wording};
use crate::i18n::{Locale, t};
use crate::service::leagues::{Announcement, LeagueDetails, PairingStatus};
use crate::service::publishing::PostContext;
use crate::service::{League, LeagueEvent, Player};

/// The most games that a call for the organiser names; the list of games has all.
const MOST_NAMED: usize = 10;

pub fn post(
    context: &PostContext,
    Announcement {
        details,
        news,
        players,
    }: &Announcement,
) -> Message {
    let (league, locale) = (
        &details.league,
        phrases::public_locale(context, &details.league),
    );
    let mention = |player: &Player| wording::mention_or_name(player, locale);
    let sentence = sentence(details, news, players, mention, locale);
    let headline = t!(
        locale,
        "league-news",
        league = phrases::title(league),
        news = sentence
    );
    match news.event {
        LeagueEvent::Paired { round } => round_posts::round(details, round, &headline, locale),
        LeagueEvent::Finished => round_posts::finale(details, &headline, locale),
        LeagueEvent::Added
        | LeagueEvent::Removed
        | LeagueEvent::Reinstated
        | LeagueEvent::Absent => {
            Message::text(headline).pinging(players.iter().map(|player| player.id))
        }
        LeagueEvent::Awarded { pairing }
        | LeagueEvent::Voided { pairing, .. }
        | LeagueEvent::RulingUndone { pairing, .. } => {
            let pairing = details.tournament.pairings.get(pairing);
            let seeds = pairing.iter().flat_map(|pairing| pairing.players);
            calling(
                vec![headline],
                seeds.map(|seed| &details.entrants[seed]),
                locale,
            )
        }
        LeagueEvent::SeasonOpened => next_season(league, headline, players, locale),
        LeagueEvent::CheckInCalled => {
            let lines = [headline].into_iter().chain(start_line(league, locale));
            let absent = details.absent();
            let absent = details.entrants.iter().filter(|it| absent.contains(&it.id));
            calling(lines.collect(), absent, locale).buttons([check_in_button(league, locale)])
        }
        LeagueEvent::Scheduled { .. } => calling(vec![headline], &details.entrants, locale),
        LeagueEvent::StartCalledOff => calling(vec![headline], [&details.organiser], locale),
        LeagueEvent::Withdrew | LeagueEvent::Extended { .. } | LeagueEvent::Cancelled => {
            Message::text(headline)
        }
    }
}

/// These lines, and under them in small print the players whom they notify.
fn calling<'a>(
    mut lines: Vec<String>,
    players: impl IntoIterator<Item = &'a Player>,
    locale: Locale,
) -> Message {
    let players: Vec<_> = players.into_iter().collect();
    if !players.is_empty() {
        let mentions = players
            .iter()
            .map(|it| wording::mention_or_name(it, locale));
        lines.push(format!("-# {}", Vec::from_iter(mentions).join(" ")));
    }
    Message::text(lines.join("\n")).pinging(players.iter().map(|player| player.id))
}

fn next_season(
    league: &League,
    headline: String,
    last_players: &[Player],
    locale: Locale,
) -> Message {
    let mut lines = vec![headline, t!(locale, "league-stay-in-question")];
    lines.extend(start_line(league, locale));
    let stay = button(
        LeagueButton(league.id, LeagueControl::Join),
        t!(locale, "league-stay-in"),
    );
    calling(lines, last_players, locale).buttons([stay.style(ButtonStyle::Success)])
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

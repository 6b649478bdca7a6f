//! A league's own message: the sign-up sheet, which becomes the standings.

use serenity::all::{ButtonStyle, CreateEmbed};

use super::custom_id::{LeagueButton, LeagueControl};
use super::pages::tabs;
use super::phrases;
use crate::discord::text::{Message, Page, button, escape, timestamp, wording};
use crate::i18n::{Locale, t};
use crate::league::{Format, MOST_ENTRANTS, Standing};
use crate::service::LeagueState;
use crate::service::leagues::{LeagueDetails, PairingStatus};
use crate::service::publishing::PostContext;

/// So many rows fit an embed, whatever the names.
const ROWS_PER_PAGE: usize = 32;

pub fn public_overview(context: &PostContext, details: &LeagueDetails) -> Message {
    overview(
        details,
        0,
        phrases::public_locale(context, &details.league),
        None,
    )
}

pub fn private_overview(details: &LeagueDetails, page: u16, locale: Locale) -> Message {
    overview(details, page, locale, Some(LeagueControl::Standings))
}

fn overview(
    details: &LeagueDetails,
    page: u16,
    locale: Locale,
    paged_by: Option<fn(u16) -> LeagueControl>,
) -> Message {
    let league = &details.league;
    let embed = CreateEmbed::new().title(format!("🏆 {}", phrases::title(league)));
    if !details.has_pairings() {
        let own_tabs = paged_by.map(|control| tabs(league, Some(control(0)), locale));
        return sign_up_sheet(embed, details, locale).buttons(own_tabs.unwrap_or_default());
    }
    let standings = details.tournament.standings();
    let page = Page::of(&standings, ROWS_PER_PAGE, page);
    let mut lines = progress(details, locale);
    lines.push(String::new());
    lines.extend(page.items.iter().map(|each| row(details, each, locale)));
    let hidden = standings.len() - page.items.len();
    if hidden > 0 && paged_by.is_none() {
        lines.push(t!(locale, "league-more-rows", n = hidden));
    }
    let embed = with_terms(embed.description(lines.join("\n")), details, locale);
    match paged_by {
        Some(control) => page.frame(embed, league, control, locale),
        None => Message::default()
            .embed(embed)
            .buttons(tabs(league, None, locale)),
    }
}

fn sign_up_sheet(embed: CreateEmbed, details: &LeagueDetails, locale: Locale) -> Message {
    let (league, count) = (&details.league, details.entrants.len());
    let heading = match league.state {
        LeagueState::SigningUp => t!(locale, "league-signing-up", n = count, most = MOST_ENTRANTS),
        LeagueState::Running => t!(locale, "league-pairing"),
        LeagueState::Finished => t!(locale, "league-no-winner"),
        LeagueState::Cancelled => t!(locale, "league-is-cancelled"),
    };
    let names: Vec<_> = (0..count)
        .map(|seed| phrases::name(details, seed, locale))
        .collect();
    let embed = embed.description(format!("{heading}\n\n{}", names.join(" · ")).trim_end());
    let message = Message::default().embed(with_terms(embed, details, locale));
    if league.state != LeagueState::SigningUp {
        return message;
    }
    let control = |control, label| button(LeagueButton(league.id, control), label);
    message.buttons([
        control(LeagueControl::Join, t!(locale, "league-join")).style(ButtonStyle::Success),
        control(LeagueControl::Leave, t!(locale, "league-leave")),
    ])
}

/// The lines above the table.
fn progress(details: &LeagueDetails, locale: Locale) -> Vec<String> {
    let tournament = &details.tournament;
    match details.league.state {
        LeagueState::Finished => return vec![winner_line(details, locale)],
        LeagueState::Cancelled => return vec![t!(locale, "league-is-cancelled")],
        LeagueState::SigningUp | LeagueState::Running => {}
    }
    let count =
        |fits: fn(PairingStatus) -> bool| details.statuses().filter(|&each| fits(each)).count();
    let open = count(|status| matches!(status, PairingStatus::Open { .. }));
    let mut lines = vec![if tournament.format.is_round_robin() {
        let done = count(|status| matches!(status, PairingStatus::Decided(_)));
        let all = tournament.pairings.len();
        t!(
            locale,
            "league-progress-games",
            done = done,
            all = all,
            open = open
        )
    } else {
        let (round, rounds) = (tournament.round(), tournament.rounds);
        t!(
            locale,
            "league-progress-round",
            round = round,
            rounds = rounds,
            open = open
        )
    }];

    let deadlines = details.statuses().filter_map(|status| match status {
        PairingStatus::Open { deadline } => deadline,
        _ => None,
    });
    let waiting = count(|status| status == PairingStatus::Waiting);
    let needs_organiser = count(|status| status == PairingStatus::NeedsOrganiser);
    let notes = [
        (deadlines.min()).map(|time| t!(locale, "league-next-deadline", time = timestamp(time))),
        (waiting > 0).then(|| t!(locale, "league-progress-waiting", n = waiting)),
        (needs_organiser > 0).then(|| {
            t!(
                locale,
                "league-progress-needs-organiser",
                n = needs_organiser
            )
        }),
    ];
    lines.extend(notes.into_iter().flatten());
    lines
}

fn winner_line(details: &LeagueDetails, locale: Locale) -> String {
    match details.tournament.winners()[..] {
        [] => t!(locale, "league-no-winner"),
        [winner] => t!(
            locale,
            "league-won-by",
            winner = phrases::name(details, winner, locale)
        ),
        ref winners => t!(locale, "league-title-shared", n = winners.len()),
    }
}

pub(super) fn row(details: &LeagueDetails, row: &Standing, locale: Locale) -> String {
    let name = phrases::name(details, row.player, locale);
    let score = match (details.tournament.format, row.out_in) {
        (Format::Knockout, Some(round)) => Some(t!(locale, "league-row-out", round = round)),
        (Format::Knockout, None) if row.withdrawn || details.league.is_over() => None,
        (Format::Knockout, None) => Some(t!(locale, "league-row-in")),
        _ => Some(score(row, locale)),
    };
    let withdrawn = row.withdrawn.then(|| t!(locale, "league-row-withdrawn"));
    let parts = [Some(format!("**{}.** {name}", row.place)), score, withdrawn];
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
}

fn score(row: &Standing, locale: Locale) -> String {
    let points = phrases::points(row.points, locale);
    let (wins, draws, losses) = (row.wins + row.byes, row.draws, row.losses);
    let tiebreaks = row
        .tiebreaks
        .iter()
        .map(|&each| phrases::points(each, locale));
    let tiebreaks = Vec::from_iter(tiebreaks).join(" · ");
    format!("**{points}** ({wins}–{losses}–{draws}) · {tiebreaks}")
}

/// Adds what a player agrees to by joining, and how the table is to be read.
fn with_terms(embed: CreateEmbed, details: &LeagueDetails, locale: Locale) -> CreateEmbed {
    let terms = &details.league.terms;
    let stakes = if terms.rated {
        t!(locale, "league-rated")
    } else {
        t!(locale, "league-casual")
    };
    let mut rules = t!(
        locale,
        "league-terms",
        stakes = stakes,
        pace = wording::pace(terms.pace, locale),
        length = wording::span(terms.round_length, locale),
        organiser = escape(&wording::name(&details.organiser, locale)),
    );
    let particular = match terms.swiss_rounds {
        _ if terms.format.is_round_robin() => Some(t!(locale, "league-at-once", n = terms.at_once)),
        Some(rounds) if !details.has_pairings() => Some(t!(locale, "league-rounds", n = rounds)),
        _ => None,
    };
    for line in particular
        .into_iter()
        .chain(wording::rules_sentence(terms.rules, locale))
    {
        rules = format!("{line}\n{rules}");
    }
    let ranking = match terms.format {
        Format::RoundRobin | Format::DoubleRoundRobin => t!(locale, "league-ranking-round-robin"),
        Format::Swiss => t!(locale, "league-ranking-swiss"),
        Format::Knockout => t!(locale, "league-ranking-knockout"),
    };
    embed
        .field(phrases::format(&details.league, locale), ranking, false)
        .field(t!(locale, "league-rules"), rules, false)
}

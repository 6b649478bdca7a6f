//! A league's own message: the sign-up sheet, which becomes the standings.

use serenity::all::{ButtonStyle, CreateEmbed};

use super::custom_id::{LeagueButton, LeagueControl};
use super::pages::tabs;
use super::phrases;
use crate::discord::text::{Message, Page, button, escape, timestamp, wording};
use crate::i18n::{Locale, t};
use crate::league::{Format, MOST_ENTRANTS, Standing};
use crate::service::{Dossier, Job, LeagueState, Status};

/// So many rows fit an embed, whatever the names.
const ROWS_PER_PAGE: usize = 32;

pub fn public_overview(job: &Job, dossier: &Dossier) -> Message {
    overview(
        dossier,
        0,
        phrases::public_locale(job, &dossier.league),
        None,
    )
}

pub fn private_overview(dossier: &Dossier, page: u16, locale: Locale) -> Message {
    overview(dossier, page, locale, Some(LeagueControl::Standings))
}

fn overview(
    dossier: &Dossier,
    page: u16,
    locale: Locale,
    paged_by: Option<fn(u16) -> LeagueControl>,
) -> Message {
    let league = &dossier.league;
    let embed = CreateEmbed::new().title(format!("🏆 {}", phrases::title(league)));
    if !dossier.has_pairings() {
        let own_tabs = paged_by.map(|control| tabs(league, Some(control(0)), locale));
        return sign_up_sheet(embed, dossier, locale).buttons(own_tabs.unwrap_or_default());
    }
    let standings = dossier.tournament.standings();
    let page = Page::of(&standings, ROWS_PER_PAGE, page);
    let mut lines = progress(dossier, locale);
    lines.push(String::new());
    lines.extend(page.items.iter().map(|each| row(dossier, each, locale)));
    let hidden = standings.len() - page.items.len();
    if hidden > 0 && paged_by.is_none() {
        lines.push(t!(locale, "league-more-rows", n = hidden));
    }
    let embed = with_terms(embed.description(lines.join("\n")), dossier, locale);
    match paged_by {
        Some(control) => page.frame(embed, league, control, locale),
        None => Message::default()
            .embed(embed)
            .buttons(tabs(league, None, locale)),
    }
}

fn sign_up_sheet(embed: CreateEmbed, dossier: &Dossier, locale: Locale) -> Message {
    let (league, count) = (&dossier.league, dossier.entrants.len());
    let heading = match league.state {
        LeagueState::SigningUp => t!(locale, "league-signing-up", n = count, most = MOST_ENTRANTS),
        LeagueState::Running => t!(locale, "league-pairing"),
        LeagueState::Finished => t!(locale, "league-no-winner"),
        LeagueState::Cancelled => t!(locale, "league-is-cancelled"),
    };
    let names: Vec<_> = (0..count)
        .map(|seed| phrases::name(dossier, seed, locale))
        .collect();
    let embed = embed.description(format!("{heading}\n\n{}", names.join(" · ")).trim_end());
    let message = Message::default().embed(with_terms(embed, dossier, locale));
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
fn progress(dossier: &Dossier, locale: Locale) -> Vec<String> {
    let tournament = &dossier.tournament;
    match dossier.league.state {
        LeagueState::Finished => return vec![verdict(dossier, locale)],
        LeagueState::Cancelled => return vec![t!(locale, "league-is-cancelled")],
        LeagueState::SigningUp | LeagueState::Running => {}
    }
    let count = |fits: fn(Status) -> bool| dossier.statuses().filter(|&each| fits(each)).count();
    let open = count(|status| matches!(status, Status::Open { .. }));
    let mut lines = vec![if tournament.format.is_round_robin() {
        let done = count(|status| matches!(status, Status::Decided(_)));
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

    let deadlines = dossier.statuses().filter_map(|status| match status {
        Status::Open { deadline } => deadline,
        _ => None,
    });
    let waiting = count(|status| status == Status::Waiting);
    let referred = count(|status| status == Status::Referred);
    let notes = [
        (deadlines.min()).map(|time| t!(locale, "league-next-deadline", time = timestamp(time))),
        (waiting > 0).then(|| t!(locale, "league-progress-waiting", n = waiting)),
        (referred > 0).then(|| t!(locale, "league-progress-referred", n = referred)),
    ];
    lines.extend(notes.into_iter().flatten());
    lines
}

fn verdict(dossier: &Dossier, locale: Locale) -> String {
    match dossier.tournament.winners()[..] {
        [] => t!(locale, "league-no-winner"),
        [winner] => t!(
            locale,
            "league-won-by",
            winner = phrases::name(dossier, winner, locale)
        ),
        ref winners => t!(locale, "league-title-shared", n = winners.len()),
    }
}

pub(super) fn row(dossier: &Dossier, row: &Standing, locale: Locale) -> String {
    let name = phrases::name(dossier, row.player, locale);
    let score = match (dossier.tournament.format, row.out_in) {
        (Format::Knockout, Some(round)) => Some(t!(locale, "league-row-out", round = round)),
        (Format::Knockout, None) if row.withdrawn || dossier.league.is_over() => None,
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
fn with_terms(embed: CreateEmbed, dossier: &Dossier, locale: Locale) -> CreateEmbed {
    let terms = &dossier.league.terms;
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
        organiser = escape(&wording::name(&dossier.organiser, locale)),
    );
    let particular = match terms.swiss_rounds {
        _ if terms.format.is_round_robin() => Some(t!(locale, "league-at-once", n = terms.at_once)),
        Some(rounds) if !dossier.has_pairings() => Some(t!(locale, "league-rounds", n = rounds)),
        _ => None,
    };
    if let Some(line) = particular {
        rules = format!("{line}\n{rules}");
    }
    let ranking = match terms.format {
        Format::RoundRobin | Format::DoubleRoundRobin => t!(locale, "league-ranking-round-robin"),
        Format::Swiss => t!(locale, "league-ranking-swiss"),
        Format::Knockout => t!(locale, "league-ranking-knockout"),
    };
    embed
        .field(phrases::format(&dossier.league, locale), ranking, false)
        .field(t!(locale, "league-rules"), rules, false)
}

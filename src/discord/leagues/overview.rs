//! A league's own message, and the private views of its tables.

use serenity::all::{CreateEmbed, CreateEmbedFooter, CreateSelectMenu};

use super::custom_id::{LeagueButton, LeagueControl};
use super::pages::tabs;
use super::sign_up::sign_up_sheet;
use super::standings::Table;
use super::table_page::{TablePage, division_menu};
use super::{bracket, cross_table, phrases, terms};
use crate::discord::Bot;
use crate::discord::interaction::Interaction;
use crate::discord::text::{Message, Page, timestamp, titled_embed};
use crate::i18n::{Locale, t};
use crate::league::Format;
use crate::service::leagues::{LeagueDetails, PairingStatus};
use crate::service::{LeagueState, Result};

/// The most pictures on the public message. The private views have the rest.
const MOST_PICTURES: usize = 6;
/// What the tables may take of a message's 6,000 characters when they stand in for the pictures.
const MOST_TEXT: usize = 4000;

/// The public message, with its tables as pictures.
pub async fn public_overview(
    bot: &Bot,
    details: &LeagueDetails,
    locale: Locale,
) -> Result<Message> {
    if !details.has_pairings() {
        return Ok(sign_up_sheet(details, locale));
    }
    let (pages, hidden) = public_pages(details, MOST_PICTURES, locale);
    let mut message = Message::default().embed(head(details, hidden, locale));
    let (legend, count) = (Table::new(details, locale).legend(), pages.len());
    for (number, page) in (1..).zip(pages) {
        let mut embed = CreateEmbed::new();
        if number == count && !legend.is_empty() {
            embed = embed.footer(CreateEmbedFooter::new(&legend));
        }
        message = page.drawn(bot, details, (message, embed), number).await?;
    }
    Ok(message.buttons(tabs(&details.league, None, locale)))
}

/// The public message for a server that takes no pictures.
pub fn public_overview_as_text(details: &LeagueDetails, locale: Locale) -> Message {
    if !details.has_pairings() {
        return sign_up_sheet(details, locale);
    }
    let (mut pages, mut hidden) = public_pages(details, MOST_PICTURES, locale);
    while pages
        .iter()
        .map(|page| page.text.chars().count())
        .sum::<usize>()
        > MOST_TEXT
    {
        pages.pop();
        hidden = true;
    }
    let tables = pages
        .into_iter()
        .map(|page| titled_embed(page.heading, [page.text], []));
    let message = Message::default()
        .embed(head(details, hidden, locale))
        .embeds(tables);
    message.buttons(tabs(&details.league, None, locale))
}

/// The first pages of the standings or of the bracket's present rounds, and whether there are more.
fn public_pages(details: &LeagueDetails, most: usize, locale: Locale) -> (Vec<TablePage>, bool) {
    if details.tournament.format == Format::Knockout {
        let mut parts = bracket::parts(details);
        parts.retain(|part| part.has_round(details.tournament.round()));
        let pages = parts
            .iter()
            .take(most)
            .map(|part| bracket::page(details, part, locale));
        return (pages.collect(), parts.len() > most);
    }
    let table = Table::new(details, locale);
    let rows = table.pages();
    (
        rows.iter()
            .take(most)
            .map(|&rows| table.page(rows))
            .collect(),
        rows.len() > most,
    )
}

fn head(details: &LeagueDetails, has_more: bool, locale: Locale) -> CreateEmbed {
    let mut lines = progress(details, locale);
    lines.push(terms::in_brief(details, locale));
    lines.extend(has_more.then(|| t!(locale, "league-more-pages")));
    titled_embed(
        format!("🏆 {}", phrases::title(&details.league)),
        [lines.join("\n")],
        [],
    )
}

pub async fn standings(
    interaction: &Interaction,
    details: &LeagueDetails,
    number: u16,
) -> Result<Message> {
    let (league, locale) = (&details.league, interaction.locale);
    let control = LeagueControl::Standings;
    if !details.has_pairings() {
        return Ok(sign_up_sheet(details, locale).buttons(tabs(league, Some(control(0)), locale)));
    }
    let table = Table::new(details, locale);
    let all = table.pages();
    let page = Page::of(&all, 1, number);
    let pick = LeagueButton(league.id, LeagueControl::PickStandings);
    let menu = division_menu(pick, all.iter().map(|&(division, _)| division), locale);
    let around = [progress(details, locale).join("\n"), table.legend()];
    let message = private_view(
        interaction,
        details,
        &page,
        table.page(page.items[0]),
        around,
        menu,
    )
    .await?;
    Ok(page.navigable(message, league, control, locale))
}

/// The cross table or, in a knockout, the bracket.
pub async fn results(
    interaction: &Interaction,
    details: &LeagueDetails,
    number: u16,
) -> Result<Message> {
    let (league, locale) = (&details.league, interaction.locale);
    let control = LeagueControl::Results;
    if !details.has_pairings() {
        return standings(interaction, details, 0).await;
    }
    if details.tournament.format == Format::Knockout {
        let parts = bracket::parts(details);
        let page = Page::of(&parts, 1, number);
        let shown = bracket::page(details, &page.items[0], locale);
        let message =
            private_view(interaction, details, &page, shown, Default::default(), None).await?;
        return Ok(page.navigable(message, league, control, locale));
    }
    let squares = cross_table::squares(details);
    let page = Page::of(&squares, 1, number);
    let pick = LeagueButton(league.id, LeagueControl::PickResults);
    let menu = division_menu(pick, squares.iter().map(|it| it.division), locale);
    let shown = cross_table::page(details, &page.items[0], locale);
    let around = [String::new(), t!(locale, "league-legend-cross-table")];
    let message = private_view(interaction, details, &page, shown, around, menu).await?;
    Ok(page.navigable(message, league, control, locale))
}

/// A page as text, between a paragraph above and a legend below, and as a picture unless the reader
/// has asked for text alone.
async fn private_view<T>(
    interaction: &Interaction,
    details: &LeagueDetails,
    page: &Page<'_, T>,
    shown: TablePage,
    [above, legend]: [String; 2],
    menu: Option<CreateSelectMenu>,
) -> Result<Message> {
    let title = format!("🏆 {} · {}", phrases::title(&details.league), shown.heading);
    let legend = if legend.is_empty() {
        legend
    } else {
        format!("-# {legend}")
    };
    let embed = titled_embed(title, [above, shown.text.clone(), legend], []);
    let embed = page.numbered(embed, interaction.locale);
    let message = menu.into_iter().fold(Message::default(), Message::menu);
    if interaction.preferences.text_board {
        return Ok(message.embed(embed));
    }
    shown
        .drawn(&interaction.bot, details, (message, embed), 1)
        .await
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
    let mut lines = vec![
        if tournament.format.is_round_robin() && tournament.has_matches() {
            let matches = tournament.matches();
            let done = matches.iter().filter(|it| it.outcome.is_some()).count();
            t!(
                locale,
                "league-progress-matches",
                done = done,
                all = matches.len(),
                open = open
            )
        } else if tournament.format.is_round_robin() {
            let done = count(|status| matches!(status, PairingStatus::Decided(_)));
            t!(
                locale,
                "league-progress-games",
                done = done,
                all = tournament.pairings.len(),
                open = open
            )
        } else {
            let (round, rounds) = (tournament.round(), tournament.rounds());
            t!(
                locale,
                "league-progress-round",
                round = round,
                rounds = rounds,
                open = open
            )
        },
    ];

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

//! The one post that opens a round, and the one that ends a season.

use std::ops::Range;

use serenity::all::CreateEmbed;

use super::pages::shortcuts;
use super::phrases;
use super::standings::Table;
use crate::discord::text::{Message, league_lines, truncate};
use crate::i18n::{Locale, t};
use crate::league::{Format, MOST_ENTRANTS, Movement, Round, Standing};
use crate::service::leagues::LeagueDetails;

const PODIUM: usize = 3;
/// Shared places can put many more than three players on the podium.
const MOST_ON_PODIUM: usize = 10;
/// Discord's limit. Only 64 players who all have long and awkward names can reach it.
const LONGEST_DESCRIPTION: usize = 4096;

/// Those with a game hear of it from its thread, so only those with a bye are pinged.
pub fn round(details: &LeagueDetails, round: Round, headline: &str, locale: Locale) -> Message {
    let tournament = &details.tournament;
    let byes = tournament.byes.iter().filter(|bye| bye.round == round);
    let byes: Vec<_> = byes.map(|bye| bye.player).collect();
    let players = phrases::mentions(details, &byes, locale);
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
    let lines = if tournament.format.is_round_robin() {
        members_of_divisions(details, locale)
    } else {
        games_of_round(details, round, locale)
    };
    with_lines(
        phrases::pinging(details, text, &byes),
        details,
        &lines,
        locale,
    )
}

pub fn finale(details: &LeagueDetails, headline: &str, locale: Locale) -> Message {
    let winners = details.tournament.winners();
    let winner_line = match phrases::mentions(details, &winners, locale) {
        _ if winners.is_empty() => t!(locale, "league-no-winner"),
        players => t!(
            locale,
            "league-congratulations",
            n = winners.len(),
            players = players
        ),
    };
    let table = Table::new(details, locale);
    let mut lines = if details.tournament.is_divided() {
        outcome_of_divisions(details, &table, locale)
    } else {
        let name = |seed| phrases::name(details, seed, locale);
        let podium = table.rows.iter().take_while(|row| row.place <= PODIUM);
        podium
            .take(MOST_ON_PODIUM)
            .map(|row| table.line(row, &name))
            .collect()
    };
    lines.push(t!(locale, "league-next-hint"));
    let message = phrases::pinging(details, format!("{headline}\n{winner_line}"), &winners);
    with_lines(message, details, &lines, locale)
}

fn with_lines(
    message: Message,
    details: &LeagueDetails,
    lines: &[String],
    locale: Locale,
) -> Message {
    let text = truncate(&lines.join("\n"), LONGEST_DESCRIPTION);
    let embed = (!text.is_empty()).then(|| CreateEmbed::new().description(text));
    message
        .embeds(embed)
        .buttons(shortcuts(&details.league, locale))
}

fn members_of_divisions(details: &LeagueDetails, locale: Locale) -> Vec<String> {
    let tournament = &details.tournament;
    let divisions = tournament
        .divisions
        .iter()
        .filter(|_| tournament.is_divided());
    let line = |(division, seeds): (_, &Range<_>)| {
        let name = league_lines::division(division, locale);
        format!(
            "**{name}:** {}",
            phrases::names(details, seeds.clone(), locale)
        )
    };
    divisions.enumerate().map(line).collect()
}

fn games_of_round(details: &LeagueDetails, round: Round, locale: Locale) -> Vec<String> {
    let tournament = &details.tournament;
    let games = tournament.pairings.iter().enumerate();
    let games = games.filter(|(_, it)| it.round == round && it.leg == 1);
    let (mut lines, mut last_division) = (Vec::new(), None);
    // Replays that were ordered before this could be posted would not fit.
    for (position, pairing) in games.take(MOST_ENTRANTS / 2) {
        let division = tournament.division_of(pairing.players[0]);
        if tournament.is_divided() && last_division.replace(division) != Some(division) {
            lines.push(format!("**{}**", league_lines::division(division, locale)));
        }
        lines.push(phrases::game(details, position, locale));
    }
    lines
}

/// Who has won each division, and who goes up and down.
fn outcome_of_divisions(details: &LeagueDetails, table: &Table, locale: Locale) -> Vec<String> {
    let mut lines = Vec::new();
    for rows in table
        .rows
        .chunk_by(|one, next| one.division == next.division)
    {
        let names = |fits: &dyn Fn(&Standing) -> bool| {
            let seeds = Vec::from_iter(rows.iter().filter(|row| fits(row)).map(|row| row.player));
            (!seeds.is_empty()).then(|| phrases::names(details, seeds, locale))
        };
        let moved = |movement| names(&|row| table.movement(row) == Some(movement));
        let parts = [
            Some(format!(
                "**{}**",
                league_lines::division(rows[0].division, locale)
            )),
            names(&Standing::is_first).map(|it| t!(locale, "league-division-won", players = it)),
            moved(Movement::Promoted)
                .map(|it| t!(locale, "league-division-promoted", players = it)),
            moved(Movement::Relegated)
                .map(|it| t!(locale, "league-division-relegated", players = it)),
        ];
        lines.extend(parts.into_iter().flatten());
    }
    lines
}

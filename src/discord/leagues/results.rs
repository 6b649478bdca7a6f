//! The post that tells the results which came in together.

use serenity::all::CreateEmbed;

use super::games::basis_word;
use super::phrases;
use crate::discord::text::{Message, league_lines};
use crate::i18n::{Locale, t};
use crate::league::{Basis, Decision, Match, Outcome};
use crate::rules::Seat;
use crate::service::leagues::{LeagueDetails, Results};

pub fn post(
    Results {
        details, positions, ..
    }: &Results,
    locale: Locale,
) -> Message {
    let tournament = &details.tournament;
    let matches = if tournament.has_matches() {
        tournament.matches()
    } else {
        Vec::new()
    };
    let division_of =
        |position: usize| tournament.division_of(tournament.pairings[position].players[0]);
    let mut positions = positions.clone();
    positions.sort_by_key(|&position| division_of(position));

    let mut lines = Vec::new();
    for group in positions.chunk_by(|&one, &next| division_of(one) == division_of(next)) {
        if tournament.is_divided() {
            lines.push(format!(
                "**{}**",
                league_lines::division(division_of(group[0]), locale)
            ));
        }
        for &position in group {
            lines.extend(game_line(details, position, locale));
            let ended = matches
                .iter()
                .find(|it| it.games.values().last() == Some(&position));
            lines.extend(ended.and_then(|it| match_line(details, it, locale)));
        }
    }
    let title = t!(
        locale,
        "league-results-title",
        league = phrases::title(&details.league)
    );
    Message::default().embed(
        CreateEmbed::new()
            .title(title)
            .description(lines.join("\n")),
    )
}

fn game_line(details: &LeagueDetails, position: usize, locale: Locale) -> Option<String> {
    let pairing = details.tournament.pairings[position];
    let Decision { outcome, basis } = pairing.decision?;
    let leading = match outcome {
        Outcome::Won(seat) => seat,
        Outcome::Drawn | Outcome::Void => Seat::First,
    };
    let seats = [leading, leading.other()];
    let [first, second] = seats.map(|seat| phrases::name(details, pairing.players[seat], locale));
    let result = match outcome {
        Outcome::Won(_) => t!(locale, "league-result-won", winner = first, loser = second),
        Outcome::Drawn => t!(
            locale,
            "league-result-drawn",
            first = first,
            second = second
        ),
        Outcome::Void => t!(locale, "league-result-void", first = first, second = second),
    };
    let how = match (pairing.deciding_scores(), details.victory(position)) {
        (Some(scores), _) => Some(format!("{}–{}", scores[seats[0]], scores[seats[1]])),
        (None, Some(victory)) => Some(phrases::victory(victory, locale)),
        (None, None) => (basis != Basis::Played).then(|| basis_word(basis, locale)),
    };
    let has_matches = details.tournament.has_matches();
    let parts = [
        Some(format!("{} {result}", linked_number(details, position))),
        how,
        has_matches.then(|| t!(locale, "league-leg", leg = pairing.leg)),
    ];
    Some(Vec::from_iter(parts.into_iter().flatten()).join(" · "))
}

/// A mention of the game's thread would show its name, and so repeat the players.
fn linked_number(details: &LeagueDetails, position: usize) -> String {
    let (number, guild) = (position + 1, details.league.guild);
    match details.channel_to_link(position) {
        Some(thread) => format!("[#{number}](https://discord.com/channels/{guild}/{thread})"),
        None => format!("#{number}"),
    }
}

/// Nothing while the match goes on.
fn match_line(details: &LeagueDetails, played: &Match, locale: Locale) -> Option<String> {
    let [first, second] = played.points;
    let score = format!(
        "{}–{}",
        first.max(second).as_fraction(),
        first.min(second).as_fraction()
    );
    Some(
        match (
            played.outcome?,
            played.winner().map(|it| phrases::name(details, it, locale)),
        ) {
            (_, Some(winner)) if played.is_won_on_tiebreak() => {
                t!(
                    locale,
                    "league-match-won-on-tiebreak",
                    winner = winner,
                    score = score
                )
            }
            (_, Some(winner)) => t!(locale, "league-match-won", winner = winner, score = score),
            (_, None) => t!(locale, "league-match-drawn", score = score),
        },
    )
}

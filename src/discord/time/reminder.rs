//! One reminder of all the games that await a player.

use crate::clock::Time;
use crate::discord::text::{Message, escape, wording};
use crate::i18n::t;
use crate::service::{Duel, Player};

/// As many as always fit in one message.
const MOST_LISTED: usize = 8;

pub fn reminder(player: &Player, games: &[Duel], now: Time) -> Message {
    let locale = wording::locale_of(player).unwrap_or_default();
    let line = |duel: &Duel| {
        let opponent = escape(&wording::name(duel.player(duel.turn.other()), locale));
        let (link, clock) = (
            wording::location(duel, locale),
            wording::clock(duel, now, locale),
        );
        let line = t!(locale, "reminder-game", opponent = opponent, link = link);
        format!("- {line} {}", clock.unwrap_or_default())
    };
    let mut lines = vec![t!(
        locale,
        "reminder-heading",
        player = wording::mention_or_name(player, locale),
        n = games.len()
    )];
    lines.extend(games.iter().take(MOST_LISTED).map(line));
    if games.len() > MOST_LISTED {
        lines.push(t!(locale, "reminder-more"));
    }
    Message::text(lines.join("\n")).pinging([player.id])
}

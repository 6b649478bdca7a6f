//! Players' names as they are shown: never invisible, never the same as the opponent's, and never
//! able to reorder the text around them.

use super::markup::{is_blank, isolate};
use crate::i18n::{Locale, t};
use crate::ids::PlayerId;
use crate::rules::Seat;
use crate::service::{Duel, Player};

/// A player's name as plain text.
pub fn name(player: &Player, locale: Locale) -> String {
    match &player.name {
        Some(name) => visible_name(name, locale),
        None if player.id == PlayerId::COMPUTER => t!(locale, "name-computer"),
        None => t!(locale, "name-forgotten"),
    }
}

/// A stored name as plain text. One that an earlier version stored may be blank.
pub fn visible_name(stored: &str, locale: Locale) -> String {
    if is_blank(stored) {
        t!(locale, "name-blank")
    } else {
        isolate(stored.to_owned())
    }
}

/// Both players' names as plain text. The names of a server's players differ already, but a player
/// may be called "Computer", and both may have been forgotten.
pub fn names(duel: &Duel, locale: Locale) -> [String; 2] {
    let [first, second] = Seat::BOTH.map(|seat| name(duel.player(seat), locale));
    if first.to_lowercase() == second.to_lowercase() {
        [format!("{first} (1)"), format!("{second} (2)")]
    } else {
        [first, second]
    }
}

//! Phrases about players and time that many messages share.

use super::markup::{channel_link, escape, mention, timestamp};
pub use super::names::{name, names, visible_name};
use crate::clock::{Pace, Span, Stage, Time};
use crate::i18n::{Locale, Narrator, t};
use crate::ids::PlayerId;
use crate::rules::{Expansion, RuleSet, Seat};
use crate::service::game::BoardLocation;
use crate::service::invitations::InvitationDetails;
use crate::service::{Duel, Player};

/// A narrator whose names are safe in a message.
pub fn narrator(duel: &Duel, locale: Locale) -> Narrator {
    Narrator {
        locale,
        names: names(duel, locale).map(|name| escape(&name)),
    }
}

/// A mention of a player, or their name if a mention would reach nobody.
pub fn mention_or_name(player: &Player, locale: Locale) -> String {
    if player.id.is_user() && !player.is_elsewhere {
        mention(player.id)
    } else {
        escape(&name(player, locale))
    }
}

/// Those of these seats' players who see the game's post, and so can be pinged by it.
pub fn readers(duel: &Duel, seats: impl IntoIterator<Item = Seat>) -> Vec<PlayerId> {
    let players = seats.into_iter().map(|seat| duel.player(seat));
    Vec::from_iter(players.filter(|it| !it.is_elsewhere).map(|it| it.id))
}

/// Where a game or a player's own board is, as a link unless that has been erased or hidden.
pub fn location(duel: &Duel, locale: Locale) -> String {
    if duel.location == BoardLocation::NOWHERE {
        t!(locale, "own-board-nowhere")
    } else if duel.unlinkable_threads.contains(&duel.location.channel) {
        t!(locale, "forget-thread-unlinked")
    } else {
        channel_link(duel.location.channel)
    }
}

/// Where an invitation stands, as a link unless that is hidden.
pub fn invitation_location(details: &InvitationDetails, locale: Locale) -> String {
    if details.is_linkable {
        channel_link(details.invitation.location.channel)
    } else {
        t!(locale, "forget-thread-unlinked")
    }
}

/// The language in which to address a player, if it is known.
pub fn locale_of(player: &Player) -> Option<Locale> {
    player.preferences.speaks().map(Locale::closest)
}

/// The language of a game's posts that are for neither player alone. A player's own board is in
/// their language, whatever its server has chosen.
pub fn shared_locale(duel: &Duel, chosen_by_server: Option<&str>) -> Locale {
    let spoken = match Seat::BOTH.map(|seat| locale_of(duel.player(seat))) {
        [Some(first), Some(second)] => (first == second).then_some(first),
        [first, second] => first.or(second),
    };
    chosen_by_server
        .filter(|_| duel.board_owner().is_none())
        .map(Locale::closest)
        .or(spoken)
        .unwrap_or_else(|| Locale::closest(&duel.locale))
}

pub fn span(span: Span, locale: Locale) -> String {
    if span > Span::hours(48) {
        t!(locale, "span-days", n = span.in_units_of(Span::days(1)))
    } else if span >= Span::hours(1) {
        t!(locale, "span-hours", n = span.in_units_of(Span::hours(1)))
    } else {
        t!(
            locale,
            "span-minutes",
            n = span.in_units_of(Span::minutes(1))
        )
    }
}

pub fn pace(pace: Pace, locale: Locale) -> String {
    match pace {
        Pace::Live { bank, increment } => t!(
            locale,
            "pace-live",
            bank = span(bank, locale),
            seconds = increment.0
        ),
        Pace::PerTurn(turn) => t!(locale, "pace-per-turn", time = span(turn, locale)),
        Pace::NoClock => t!(locale, "pace-no-clock"),
    }
}

/// What a rule set adds to the base game, if anything: "Pantheon, Agora and promo wonders".
pub fn rules(rules: RuleSet, locale: Locale) -> Option<String> {
    let names = [
        (
            Expansion::Pantheon,
            t!(locale, "choice-expansions-pantheon"),
        ),
        (Expansion::Agora, t!(locale, "choice-expansions-agora")),
        (Expansion::Promos, t!(locale, "rule-set-promos")),
    ];
    let used = names.into_iter().filter(|&(it, _)| rules.has(it));
    (!rules.is_base()).then(|| locale.list(used.map(|(_, name)| name)))
}

/// A rule set as a line of a list names it: "Base game", or "With Pantheon and Agora".
pub fn rule_set(rule_set: RuleSet, locale: Locale) -> String {
    match rules(rule_set, locale) {
        Some(rules) => t!(locale, "rule-set-with", rules = rules),
        None => t!(locale, "rule-set-base"),
    }
}

/// The sentence that names a game's expansions, if it has any.
pub fn rules_sentence(rule_set: RuleSet, locale: Locale) -> Option<String> {
    rules(rule_set, locale).map(|rules| t!(locale, "rule-set-sentence", rules = rules))
}

/// The sentence that names the help that a game's players have had, if they have had any.
pub fn marks(duel: &Duel, locale: Locale) -> Option<String> {
    let aids = duel.aids;
    let marks = [
        aids.chosen_seat.then(|| t!(locale, "mark-chosen-seat")),
        aids.replayed_from.map(|ply| match ply {
            0 => t!(locale, "mark-known-deal"),
            _ => t!(locale, "mark-played-on", n = ply + 1),
        }),
        (aids.take_backs > 0).then(|| t!(locale, "mark-take-backs", n = aids.take_backs)),
        aids.has_agreed_hints().then(|| t!(locale, "mark-hints")),
    ];
    let marks = locale.commas(marks.into_iter().flatten());
    aids.is_marked()
        .then(|| t!(locale, "mark-sentence", marks = marks))
}

/// Adds a game's marks to a sentence about it.
pub fn with_marks(sentence: String, duel: &Duel, locale: Locale) -> String {
    match marks(duel, locale) {
        Some(marks) => format!("{sentence} {marks}"),
        None => sentence,
    }
}

/// What the clock of an open game says, if anything.
pub fn clock(duel: &Duel, now: Time, locale: Locale) -> Option<String> {
    let timer = &duel.timer;
    let deadline = timer.deadline().map(timestamp);
    let state = match (timer.stage(), deadline) {
        (Stage::Overdue, _) if !timer.pace().has_clock() => Some(t!(locale, "clock-player-left")),
        (Stage::Overdue, _) => Some(t!(locale, "clock-overdue")),
        _ if timer.is_stopped() => None,
        (Stage::Running, deadline) => {
            deadline.map(|time| t!(locale, "clock-runs-out", time = time))
        }
        (Stage::Closing, deadline) => deadline.map(|time| t!(locale, "clock-closes", time = time)),
    };
    let pause = timer
        .paused_until(now)
        .map(|until| t!(locale, "clock-paused", time = timestamp(until)));
    pause
        .into_iter()
        .chain(state)
        .reduce(|pause, state| format!("{pause} {state}"))
}

/// The name of a stored choice of language.
pub fn language_name(code: Option<&str>, locale: Locale) -> String {
    code.map_or_else(
        || t!(locale, "language-automatic"),
        |code| Locale::closest(code).own_name(),
    )
}

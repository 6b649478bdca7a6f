//! Puts into words why one move is worse than another, and what is likely to follow a move.

use crate::ai::RankedMove;
use crate::i18n::{Locale, Named, Narrator, t};
use crate::reasons::{self, Component, Forecast, Reason};
use crate::rules::{Victory, View};

/// Chances that differ by fewer points than this are within the error of the search.
pub const CLEAR_DIFFERENCE: i32 = 3;

pub fn forecast(view: &View, ranked: &RankedMove) -> Forecast {
    let line = Vec::from_iter(ranked.line.iter().map(|&(_, action)| action));
    Forecast::new(view, ranked.action, &line)
}

/// The reasons as a list under a heading; nothing, where there is no short one.
pub fn against(
    narrator: &Narrator,
    heading: &str,
    view: &View,
    worse: &Forecast,
    better: &Forecast,
) -> Option<String> {
    let reasons = reasons::reasons(view, worse, better).into_iter();
    let opponent = narrator.name(view.seat().other());
    let items = reasons.map(|it| format!("- {}", sentence(it, opponent, narrator.locale)));
    let items = Vec::from_iter(items);
    (!items.is_empty()).then(|| format!("**{heading}**\n{}", items.join("\n")))
}

/// The moves that follow, after a heading; nothing, if already the first depends on a hidden card.
pub fn sequel(narrator: &Narrator, heading: &str, forecast: &Forecast) -> Option<String> {
    let moves = forecast.sequel().map(|(action, table)| {
        let deed = narrator.locale.action_phrase(action, table);
        format!("{}: {deed}", narrator.name(table.seat()))
    });
    let moves = Vec::from_iter(moves);
    (!moves.is_empty()).then(|| format!("**{heading}**\n{}", moves.join(" → ")))
}

fn sentence(reason: Reason, name: &str, locale: Locale) -> String {
    match reason {
        Reason::MissesWin => t!(locale, "reason-misses-win"),
        Reason::AllowsWin(by) => {
            let victory = match by {
                Victory::Military => t!(locale, "warning-military"),
                Victory::Political => t!(locale, "warning-political"),
                _ => t!(locale, "warning-science"),
            };
            t!(locale, "reason-allows-win", name = name, victory = victory)
        }
        Reason::Uncovers(card) => {
            let card = card.object(locale);
            t!(locale, "reason-uncovers", name = name, card = card)
        }
        Reason::Leaves(component) => {
            let what = object(component, locale);
            t!(locale, "reason-leaves", name = name, what = what)
        }
        Reason::ConcedesSymbol(n) => t!(locale, "reason-symbol", name = name, n = n),
        Reason::ConcedesPair => t!(locale, "reason-pair", name = name),
        Reason::ConcedesShields(n) => t!(locale, "reason-shields", name = name, n = n),
        Reason::ConcedesChamber(n) => t!(locale, "reason-chamber", name = name, n = n),
        Reason::ConcedesLastCard => t!(locale, "reason-last-card", name = name),
        Reason::TooFewCoins {
            wanted,
            price,
            coins,
        } => t!(
            locale,
            "reason-too-few-coins",
            what = object(wanted, locale),
            price = price,
            n = coins
        ),
        Reason::LosesWonder(wonder) => {
            t!(locale, "reason-loses-wonder", wonder = wonder.name(locale))
        }
        Reason::MissesExtraTurn => t!(locale, "reason-misses-extra-turn"),
        Reason::MissesPair => t!(locale, "reason-misses-pair"),
        Reason::TurnsUp(n) => t!(locale, "reason-turns-up", name = name, n = n),
    }
}

fn object(component: Component, locale: Locale) -> String {
    match component {
        Component::Card(card) => card.object(locale),
        Component::Wonder(wonder) => wonder.object(locale),
        Component::Token(token) => t!(locale, "reason-token", token = token.name(locale)),
        Component::Divinity(divinity) => divinity.object(locale),
    }
}

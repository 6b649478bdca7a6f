//! The senate in words, as the viewer sees it: their own cubes are counted first.

use std::cmp::Ordering;

use strum::VariantArray;

use super::PanelContext;
use crate::i18n::{Component, Locale, Named, Section, t};
use crate::rules::{Chamber, Decree, Seat, Senate};

/// A line for each chamber, and how far each player is from a political victory.
pub(super) fn chambers(context: &PanelContext, senate: &Senate) -> Vec<Section> {
    let (locale, narrator) = (context.locale, context.narrator());
    let (first, second) = (context.buyer(), context.buyer().other());
    let title = match context.viewer() {
        Some(_) => t!(locale, "senate-own-cubes"),
        None => t!(
            locale,
            "senate-cubes",
            first = narrator.name(first),
            second = narrator.name(second)
        ),
    };
    let lines = Chamber::VARIANTS.iter().map(|&chamber| {
        let [own, other] = cubes(senate, chamber, first);
        let sign = match own.cmp(&other) {
            Ordering::Greater => "✅",
            Ordering::Equal => "➖",
            Ordering::Less => "❌",
        };
        let decrees = decrees(senate, chamber, locale, |it| it.summary(locale));
        let points = t!(locale, "points", n = chamber.points());
        let name = t!(locale, "senate-chamber", chamber = chamber.to_string());
        format!("{sign} **{name}** · {own} : {other} · {points}\n-# {decrees}")
    });
    Section::fitted(&title, lines.chain([standing(context, senate)]))
}

/// The chambers and the supplies of both players, in one line.
pub(super) fn standing(context: &PanelContext, senate: &Senate) -> String {
    let seats = [context.buyer(), context.buyer().other()];
    let [own, other] = seats.map(|seat| senate.controlled_by(seat).len());
    let [own_supply, other_supply] = seats.map(|seat| senate.supply(seat));
    t!(
        context.locale,
        "senate-standing",
        chambers = format!("{own} : {other}"),
        supplies = format!("{own_supply} : {other_supply}")
    )
}

/// The names of a chamber's decrees.
pub(super) fn decree_names(senate: &Senate, chamber: Chamber, locale: Locale) -> String {
    decrees(senate, chamber, locale, |decree| decree.name(locale))
}

fn decrees(
    senate: &Senate,
    chamber: Chamber,
    locale: Locale,
    describe: impl Fn(Decree) -> String,
) -> String {
    let placed = senate.decrees.iter().filter(|it| it.chamber == chamber);
    let described = placed.map(|placed| match placed.face {
        Some(decree) => describe(decree),
        None => t!(locale, "senate-face-down-decree"),
    });
    let joined = described.reduce(|first, second| format!("{first}; {second}"));
    joined.unwrap_or_else(|| t!(locale, "senate-no-decree"))
}

/// What becomes of a chamber if the deciding player's cubes and the opponent's change by that much.
pub(super) fn change(
    context: &PanelContext,
    senate: &Senate,
    chamber: Chamber,
    by: [i8; 2],
) -> String {
    let locale = context.locale;
    let [own, other] = cubes(senate, chamber, context.table.seat());
    let after = (
        own.saturating_add_signed(by[0]),
        other.saturating_add_signed(by[1]),
    );
    let control = match (own.cmp(&other), after.0.cmp(&after.1)) {
        (Ordering::Greater, Ordering::Greater) => t!(locale, "senate-stays-yours"),
        (_, Ordering::Greater) => t!(locale, "senate-becomes-yours"),
        (Ordering::Less, Ordering::Less) => t!(locale, "senate-stays-theirs"),
        (_, Ordering::Less) => t!(locale, "senate-becomes-theirs"),
        (_, Ordering::Equal) => t!(locale, "senate-becomes-tied"),
    };
    format!("{} : {}, {control}", after.0, after.1)
}

/// Who would hold a decree in that chamber, said to the deciding player.
pub(super) fn holder(context: &PanelContext, senate: &Senate, chamber: Chamber) -> String {
    match senate.controller(chamber) {
        Some(seat) if seat == context.table.seat() => t!(context.locale, "senate-held-by-you"),
        Some(_) => t!(context.locale, "senate-held-by-opponent"),
        None => t!(context.locale, "senate-held-by-nobody"),
    }
}

/// The cubes of that seat in a chamber, and those of the other.
fn cubes(senate: &Senate, chamber: Chamber, seat: Seat) -> [u8; 2] {
    [seat, seat.other()].map(|seat| senate.cubes[seat][chamber as usize])
}

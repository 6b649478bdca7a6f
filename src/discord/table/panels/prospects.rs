//! What a divinity or a conspiracy would do in the present position.

use super::PanelContext;
use crate::i18n::{Component, t};
use crate::rules::{Back, Colour, Conspiracy, Divinity, Effect, ExpansionEffect, Seat, Table};

/// A divinity's effect, with Enki's tokens, or a note that it has nothing to act on.
pub(super) fn divinity(context: &PanelContext, divinity: Divinity) -> String {
    let locale = context.locale;
    let tokens = context.table.pantheon().map(|it| it.enki_tokens);
    match tokens.filter(|tokens| divinity == Divinity::Enki && !tokens.is_empty()) {
        Some(tokens) => t!(locale, "prospect-enki", tokens = locale.names(tokens)),
        None => noted(context, divinity.summary(locale), divinity.effects()),
    }
}

/// A conspiracy's effect, with a note if it has nothing to act on.
pub(super) fn conspiracy(context: &PanelContext, conspiracy: Conspiracy) -> String {
    noted(
        context,
        conspiracy.summary(context.locale),
        conspiracy.effects(),
    )
}

/// The main effect is always the first.
fn noted(context: &PanelContext, summary: String, effects: &[Effect]) -> String {
    let is_idle = |&effect: &Effect| !has_target(context.table, context.buyer(), effect);
    if effects.first().is_some_and(is_idle) {
        t!(context.locale, "prospect-no-target", effect = summary)
    } else {
        summary
    }
}

fn has_target(table: &Table, seat: Seat, effect: Effect) -> bool {
    let holds = |seat, colour: Colour| !table.city(seat).cards().is_disjoint(colour.cards());
    let opponent = seat.other();
    let effect = match effect {
        Effect::Destroy(colour) => return holds(opponent, colour),
        Effect::Revive => return !table.discards().is_empty(),
        Effect::Expansion(effect) => effect,
        _ => return true,
    };
    match effect {
        ExpansionEffect::CopySymbol => holds(opponent, Colour::Green),
        ExpansionEffect::StealProducer => {
            holds(opponent, Colour::Brown) || holds(opponent, Colour::Grey)
        }
        ExpansionEffect::SwapCards => [Colour::Blue, Colour::Green]
            .into_iter()
            .any(|colour| holds(seat, colour) && holds(opponent, colour)),
        ExpansionEffect::UnbuildWonder => !table.built_wonders().is_empty(),
        ExpansionEffect::DestroyWonder => !table.city(opponent).built_wonders().is_empty(),
        ExpansionEffect::StealWonder => !table.unbuilt_wonders(opponent).is_empty(),
        ExpansionEffect::WonderFromDiscards => {
            !table.discards().is_empty() && !table.unbuilt_wonders(seat).is_empty()
        }
        ExpansionEffect::DropAndApplyMilitaryToken => !table.track().tokens().is_empty(),
        ExpansionEffect::StealHalfCoins => table.city(opponent).coins() > 0,
        ExpansionEffect::BuildFromFarRow { senators } => {
            (table.structure().far_row()).any(|(_, card)| senators || card.back() != Back::Senator)
        }
        _ => true,
    }
}

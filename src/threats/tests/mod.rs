//! Warnings in positions that are built for them, and in random games.

mod base_game;
mod expansions;
mod random_games;

use super::{Lookout, Means, Route, Threat};
use crate::rules::{Card, Victory, View};

const FIVE_SYMBOLS: [Card; 5] = [
    Card::Scriptorium,
    Card::Pharmacist,
    Card::Workshop,
    Card::Apothecary,
    Card::Academy,
];

/// How much searching it takes to judge every move of a decision.
fn moves_played(view: &View) -> u32 {
    let mut lookout = Lookout::new(view);
    for action in view.legal_actions() {
        lookout.threat(action);
    }
    lookout.moves_played()
}

fn in_same_turn(by: Victory, means: Means) -> Option<Threat> {
    let route = Route::SameTurn;
    Some(Threat { by, means, route })
}

fn military(means: Means) -> Option<Threat> {
    in_same_turn(Victory::Military, means)
}

fn science(means: Means) -> Option<Threat> {
    in_same_turn(Victory::Science, means)
}

fn political(means: Means) -> Option<Threat> {
    in_same_turn(Victory::Political, means)
}

fn in_extra_turns(threat: Option<Threat>) -> Option<Threat> {
    let route = Route::ExtraTurns;
    Some(Threat { route, ..threat? })
}

fn with_luck(threat: Option<Threat>) -> Option<Threat> {
    let route = Route::LuckyDraw;
    Some(Threat { route, ..threat? })
}

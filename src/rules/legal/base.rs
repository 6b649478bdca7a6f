//! The legal moves of the base game.

use std::hint::select_unpredictable;

use enumset::EnumSet;

use crate::rules::components::{Seat, Token, Wonder};
use crate::rules::moves::{Move, Moves};
use crate::rules::position::{Phase, Table};

/// The answers to any of the base game's decisions but a turn. They are the same in every rule set.
#[inline(always)]
pub fn base_choices(
    table: &Table,
    seat: Seat,
    phase: Phase,
    drawn_tokens: EnumSet<Token>,
    add: impl FnMut(Move),
) {
    match phase {
        Phase::Draft => table
            .offer
            .into_iter()
            .flatten()
            .map(Move::Pick)
            .for_each(add),
        Phase::Token => table.tokens.iter().map(Move::Token).for_each(add),
        Phase::Library => drawn_tokens.iter().map(Move::Token).for_each(add),
        Phase::Destroy(colour) => {
            let targets = table.cities[seat.other()].cards & colour.cards();
            targets.iter().map(Move::Destroy).for_each(add);
        }
        Phase::Revive => table.discards.iter().map(Move::Revive).for_each(add),
        Phase::Start => Seat::BOTH.into_iter().map(Move::Start).for_each(add),
        Phase::Turn | Phase::Over(_) | Phase::Expansion(_) => {}
    }
}

/// The moves of a turn without expansions, in which a price depends on the buyer's city alone.
#[inline(always)]
pub fn base_turn_moves(table: &Table, moves: &mut Moves) {
    let city = &table.cities[table.seat];
    let mut wonders = EnumSet::empty();
    for wonder in table.unbuilt_wonders(table.seat) {
        let affordable = city.can_pay(city.wonder_bill(wonder));
        wonders |= select_unpredictable(affordable, wonder.into(), EnumSet::<Wonder>::empty());
    }
    let structure = &table.structure;
    for card in structure.free().filter_map(|slot| structure.card(slot)) {
        if city.can_pay(city.card_bill(card)) {
            moves.push(Move::Build(card));
        }
        moves.push(Move::Discard(card));
        for wonder in wonders {
            moves.push(Move::Wonder(wonder, card));
        }
    }
}

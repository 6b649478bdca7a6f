//! Which moves are allowed, and why the others are not.

use std::hint::select_unpredictable;

use enumset::EnumSet;

use super::State;
use super::components::{Seat, Wonder};
use super::moves::{IllegalMove, Move, Moves};
use super::position::{Bill, Phase};

impl State {
    /// Every move that the deciding player may make; none once the game is over.
    #[inline(always)]
    pub fn legal_moves(&self) -> Moves {
        let mut moves = Moves::default();
        match self.table.phase {
            Phase::Turn => self.add_turn_moves(&mut moves),
            _ => self.add_choices(&mut moves),
        }
        moves
    }

    #[inline(always)]
    pub(super) fn add_choices(&self, moves: &mut Moves) {
        let table = &self.table;
        match table.phase {
            Phase::Draft => {
                for place in table.offer {
                    let wonder = place.unwrap_or(Wonder::AppianWay);
                    moves.push_if(place.is_some(), Move::Pick(wonder));
                }
            }
            Phase::Token => moves.extend(table.tokens.iter().map(Move::Token)),
            Phase::Library => moves.extend(self.drawn_tokens.iter().map(Move::Token)),
            Phase::Destroy(colour) => {
                let targets = table.cities[table.seat.other()].cards & colour.cards();
                moves.extend(targets.iter().map(Move::Destroy));
            }
            Phase::Revive => moves.extend(table.discards.iter().map(Move::Revive)),
            Phase::Start => moves.extend(Seat::BOTH.map(Move::Start)),
            Phase::Turn | Phase::Over(_) => {}
        }
    }

    #[inline(always)]
    fn add_turn_moves(&self, moves: &mut Moves) {
        let table = &self.table;
        let city = &table.cities[table.seat];
        let mut wonders = EnumSet::empty();
        for wonder in table.unbuilt_wonders(table.seat) {
            let affordable = city.can_pay(city.wonder_bill(wonder));
            wonders |= select_unpredictable(affordable, wonder.into(), EnumSet::<Wonder>::empty());
        }
        for card in table
            .structure
            .free()
            .filter_map(|slot| table.structure.card(slot))
        {
            moves.push_if(city.can_pay(city.card_bill(card)), Move::Build(card));
            moves.push_if(true, Move::Discard(card));
            for wonder in wonders {
                moves.push_if(true, Move::Wonder(wonder, card));
            }
        }
    }

    /// Says whether the deciding player may make a move.
    ///
    /// # Errors
    /// The reason why not.
    pub fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        if self.legal_moves().contains(&mv) {
            Ok(())
        } else {
            Err(self.why_illegal(mv))
        }
    }

    fn why_illegal(&self, mv: Move) -> IllegalMove {
        let table = &self.table;
        let city = &table.cities[table.seat];
        let too_dear = |bill: Bill| IllegalMove::TooDear {
            price: bill.total(),
            coins: city.coins,
        };
        match (table.phase, mv) {
            (Phase::Over(_), _) => IllegalMove::GameOver,
            (Phase::Turn, Move::Build(card) | Move::Discard(card) | Move::Wonder(_, card))
                if table.structure.free_slot_of(card).is_none() =>
            {
                IllegalMove::NotFree(card)
            }
            (Phase::Turn, Move::Build(card)) => too_dear(city.card_bill(card)),
            (Phase::Turn, Move::Wonder(wonder, _)) => {
                if table.unbuilt_wonders(table.seat).contains(wonder) {
                    too_dear(city.wonder_bill(wonder))
                } else {
                    IllegalMove::NotBuildable(wonder)
                }
            }
            (Phase::Draft, Move::Pick(_))
            | (Phase::Token | Phase::Library, Move::Token(_))
            | (Phase::Destroy(_), Move::Destroy(_))
            | (Phase::Revive, Move::Revive(_)) => IllegalMove::NotOffered,
            (phase, _) => IllegalMove::WrongPhase(phase),
        }
    }
}

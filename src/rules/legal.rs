//! Which moves are allowed, and why the others are not.

use std::hint::select_unpredictable;

use enumset::EnumSet;

use super::{Bill, Card, Move, Moves, Phase, Seat, State, Wonder};

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game is already over")]
    GameOver,
    /// Another kind of decision is due.
    #[error("the decision due is to {}", due(*.0))]
    WrongPhase(Phase),
    /// The card is covered, face down or not on the table.
    #[error("{0} is not a free card")]
    NotFree(Card),
    /// The wonder is built, lost or not the player's.
    #[error("{0} is not an unbuilt wonder of this player's")]
    NotBuildable(Wonder),
    /// The player has too few coins.
    #[error("it costs {price} and the player has {coins}")]
    TooDear {
        /// The coins that it takes.
        price: u16,
        /// The coins that the player has.
        coins: u16,
    },
    /// The wonder, token or card is not among those to choose from.
    #[error("that is not among the choices")]
    NotOffered,
}

fn due(phase: Phase) -> &'static str {
    match phase {
        Phase::Draft => "pick a wonder",
        Phase::Turn => "take a card",
        Phase::Token | Phase::Library => "take a progress token",
        Phase::Destroy(_) => "destroy a card",
        Phase::Revive => "revive a card",
        Phase::Start => "say who starts",
        Phase::Over(_) => "do nothing",
    }
}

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
            Err(self.objection_to(mv))
        }
    }

    fn objection_to(&self, mv: Move) -> IllegalMove {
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

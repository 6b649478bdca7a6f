//! Tells the things that the mover knows from the stand-ins that the search plays with.

use enumset::EnumSet;

use crate::rules::{
    Action, Card, Choice, Conspiracy, Divinity, ExpansionMove, Memory, Move, Phase, Table, Token,
    View,
};

pub(super) struct Known {
    /// The cards that lie face up or were shown, and so could be built.
    pub cards: EnumSet<Card>,
    /// The conspiracies of which the mover knows where they are.
    pub conspiracies: EnumSet<Conspiracy>,
    /// The tokens that lie on Enki already, and so need no luck.
    enki_tokens: EnumSet<Token>,
    memory: Memory,
}

impl Known {
    pub fn new(view: &View) -> Known {
        let (table, memory) = (view.table(), *view.memory());
        let structure = table.structure();
        let face_up = structure.occupied().filter_map(|slot| structure.card(slot));
        let built = table.city(view.seat()).cards() | table.city(view.seat().other()).cards();
        Known {
            cards: EnumSet::from_iter(face_up)
                | table.discards()
                | table.spent_cards()
                | built
                | memory.left_out,
            conspiracies: memory.conspiracies.located(),
            enki_tokens: table
                .pantheon()
                .map(|it| it.enki_tokens)
                .unwrap_or_default(),
            memory,
        }
    }

    /// Whether the action would be there, and do the same, whatever the stand-ins really are.
    pub fn is_real(&self, table: &Table, action: Action) -> bool {
        let Action::Public(mv) = action else {
            return true;
        };
        match mv {
            Move::Build(card) | Move::Revive(card) => self.cards.contains(card),
            Move::Expansion(ExpansionMove::Seize(card)) => self.cards.contains(card),
            Move::Expansion(ExpansionMove::Trigger(conspiracy)) => {
                self.conspiracies.contains(conspiracy)
            }
            Move::Expansion(
                ExpansionMove::Activate(divinity, _) | ExpansionMove::Invoke(divinity),
            ) => self.is_on_offer(table, divinity),
            _ => true,
        }
    }

    /// Whether the decision is among tokens that are only drawn from the box during the search.
    pub fn is_drawn_later(&self, table: &Table) -> bool {
        match (table.phase(), table.pantheon()) {
            (Phase::Library, _) => true,
            (Phase::Expansion(Choice::EnkiToken), Some(pantheon)) => {
                pantheon.enki_tokens != self.enki_tokens
            }
            _ => false,
        }
    }

    /// The Divine Theater shows a whole deck, so there the order of its cards need not be known.
    fn is_on_offer(&self, table: &Table, divinity: Divinity) -> bool {
        let belief = &self.memory.divinities;
        match (table.phase(), table.pantheon()) {
            (Phase::Expansion(Choice::InvokeFromDeck(mythology)), Some(pantheon)) => belief
                .positions_of(divinity)
                .all(|position| pantheon.deck(mythology).contains(&position)),
            _ => divinity == Divinity::Gate || belief.located().contains(divinity),
        }
    }
}

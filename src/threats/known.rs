//! Tells the things that the mover knows from the stand-ins that the search plays with.

use enumset::EnumSet;
use strum::VariantArray;

use crate::rules::{
    Action, Card, Choice, Conspiracy, ConspiracyStatus, Divinity, ExpansionMove, Memory, Move,
    Phase, Seat, SecretMove, Senate, Table, Token, View,
};

pub(super) struct Known {
    /// The cards that lie face up or were shown, and so could be built.
    pub cards: EnumSet<Card>,
    /// Those of them that were left out of an age.
    pub left_out: EnumSet<Card>,
    /// The unused conspiracies that the opponent must be holding.
    pub opponents_conspiracies: EnumSet<Conspiracy>,
    /// The conspiracies whose place in the deck is known.
    pub conspiracies_in_deck: EnumSet<Conspiracy>,
    /// The divinities whose place is known.
    pub located_divinities: EnumSet<Divinity>,
    /// The divinities that must be somewhere in their deck.
    pub divinities_in_decks: EnumSet<Divinity>,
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
            left_out: memory.left_out,
            opponents_conspiracies: table
                .senate()
                .map(|it| unused_conspiracies(it, view.seat().other(), &memory))
                .unwrap_or_default(),
            conspiracies_in_deck: table
                .senate()
                .map(|it| conspiracies_in_deck(it, &memory))
                .unwrap_or_default(),
            located_divinities: memory.divinities.located(),
            divinities_in_decks: EnumSet::all()
                .iter()
                .filter(|&it| is_in_deck(table, &memory, it))
                .collect(),
            enki_tokens: table
                .pantheon()
                .map(|it| it.enki_tokens)
                .unwrap_or_default(),
            memory,
        }
    }

    /// Whether the action would be there, and do the same, whatever the stand-ins really are.
    pub fn is_real(&self, table: &Table, action: Action) -> bool {
        let is_located = |conspiracy| self.memory.conspiracies.located().contains(conspiracy);
        let mv = match action {
            Action::Public(mv) => mv,
            Action::Secret(SecretMove::Prepare(conspiracy, _)) => return is_located(conspiracy),
            Action::Secret(_) => return true,
        };
        match mv {
            Move::Build(card) | Move::Revive(card) => self.cards.contains(card),
            Move::Expansion(ExpansionMove::Seize(card)) => self.cards.contains(card),
            Move::Expansion(ExpansionMove::Trigger(conspiracy)) => is_located(conspiracy),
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
        match table.phase() {
            Phase::Expansion(Choice::InvokeFromDeck(_)) => {
                is_in_deck(table, &self.memory, divinity)
            }
            _ => divinity == Divinity::Gate || self.located_divinities.contains(divinity),
        }
    }
}

fn unused_conspiracies(senate: &Senate, seat: Seat, memory: &Memory) -> EnumSet<Conspiracy> {
    let row = senate.conspiracies(seat);
    let unused = row.filter(|(_, status)| !matches!(status, ConspiracyStatus::Used(_)));
    unused
        .filter_map(|(position, _)| memory.conspiracies.known(position))
        .collect()
}

fn conspiracies_in_deck(senate: &Senate, memory: &Memory) -> EnumSet<Conspiracy> {
    let deck = senate.deck_top()..Conspiracy::VARIANTS.len();
    deck.filter_map(|position| memory.conspiracies.known(position))
        .collect()
}

fn is_in_deck(table: &Table, memory: &Memory, divinity: Divinity) -> bool {
    let (Some(pantheon), Some(mythology)) = (table.pantheon(), divinity.mythology()) else {
        return false;
    };
    let mut positions = memory.divinities.positions_of(divinity);
    positions.all(|position| pantheon.deck(mythology).contains(&position))
}

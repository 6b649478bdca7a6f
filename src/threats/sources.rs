//! All that a player might use before the opponent's next turn, as far as that opponent knows.

use enumset::EnumSet;

use super::known::Known;
use crate::rules::{Age, Card, Colour, Conspiracy, Decree, Divinity, Effect, Table, Token, Wonder};

/// The Messe takes a second card from the structure, and so does the Divine Theater with Zeus.
const MOST_CARDS_IN_ONE_TURN: usize = 2;

/// For the player who is about to take a turn. Prices and covered cards are disregarded.
pub(super) struct Sources {
    /// As a rule only the last of a run of turns gains anything but a conspirator's cube, because
    /// the wonders that print an extra turn bring no supremacy nearer. Theology, a conspiracy and the
    /// end of an age are the exceptions.
    pub gains_add_up: bool,
    pub structure: EnumSet<Card>,
    /// The cards that could be built from the discard pile.
    pub discards: EnumSet<Card>,
    pub left_out: EnumSet<Card>,
    /// How many could each give an extra turn, by their decree.
    pub conspirators: usize,
    pub wonders: EnumSet<Wonder>,
    pub divinities: EnumSet<Divinity>,
    pub conspiracies: EnumSet<Conspiracy>,
}

impl Sources {
    pub fn new(table: &Table, known: &Known) -> Sources {
        let seat = table.seat();
        let sources = Sources::if_one_turn_gains(table, known);
        // A conspirator draws conspiracies, and Curia Julia triggers one that is not prepared.
        let may_trigger_from_deck = sources.conspirators > 0
            && sources.wonders.contains(Wonder::CuriaJulia)
            && !known.conspiracies_in_deck.is_empty();
        let gains_add_up = table.city(seat).tokens().contains(Token::Theology)
            || !known.opponents_conspiracies.is_empty()
            || may_trigger_from_deck
            || sources.may_begin_next_age(table);
        if gains_add_up {
            sources.widened(table, known)
        } else {
            sources
        }
    }

    fn if_one_turn_gains(table: &Table, known: &Known) -> Sources {
        let wonders = table.unbuilt_wonders(table.seat());
        let divinities = divinities(table, known, wonders, false);
        let face_up = table.structure().face_up_cards().map(|(_, card)| card);
        let structure = EnumSet::from_iter(face_up) & known.cards;
        let revivals = revivals(wonders, divinities);
        let discards = if revivals > 0 {
            table.discards() & known.cards
        } else {
            EnumSet::empty()
        };
        let conspirators = conspirators_in(structure) + conspirators_in(discards).min(revivals);
        let has_decree =
            (table.senate()).is_some_and(|it| it.holds(table.seat(), Decree::ConspiratorTurn));
        Sources {
            gains_add_up: false,
            structure,
            discards,
            left_out: known.left_out,
            conspirators: if has_decree { conspirators } else { 0 },
            wonders,
            divinities,
            conspiracies: EnumSet::empty(),
        }
    }

    /// Over several turns that gain, a player can also take or unbuild a wonder, put a card on the
    /// discard pile, win a decree and draw a conspiracy.
    fn widened(self, table: &Table, known: &Known) -> Sources {
        let seat = table.seat();
        let wonders = table.drafted_wonders();
        let divinities = divinities(table, known, wonders, table.structure().age() == Age::I);
        let unbuilt = known.cards - table.city(seat).cards() - table.city(seat.other()).cards();
        let discards = if revivals(wonders, divinities) > 0 {
            unbuilt
        } else {
            EnumSet::empty()
        };
        let conspirators = conspirators_in(self.structure | discards);
        let shows_decree = (table.senate()).is_some_and(|it| it.shows(Decree::ConspiratorTurn));
        let mut conspiracies = known.opponents_conspiracies;
        if wonders.contains(Wonder::CuriaJulia) {
            conspiracies |= known.conspiracies_in_deck;
        }
        Sources {
            gains_add_up: true,
            discards,
            conspirators: if shows_decree { conspirators } else { 0 },
            divinities,
            conspiracies,
            ..self
        }
    }

    /// Whether the player could take the age's last card, and then be the one to choose who begins.
    fn may_begin_next_age(&self, table: &Table) -> bool {
        let prints_extra_turn = |wonder: &Wonder| wonder.effects().contains(&Effect::ExtraTurn);
        let earlier_cards = match self.conspirators {
            0 => self.wonders.iter().filter(prints_extra_turn).count(),
            // A wonder that builds a conspirator gives an extra turn too.
            conspirators => conspirators + self.wonders.len(),
        };
        // The player can give the opponent shields: the decree's, or a card's with the Statue of
        // Liberty.
        let may_lose_lead =
            table.senate().is_some_and(|it| it.shows(Decree::Shield)) || !self.left_out.is_empty();
        let structure = table.structure();
        structure.age() != Age::III
            && structure.occupied().len() <= earlier_cards + MOST_CARDS_IN_ONE_TURN
            && (table.track().lead(table.seat()) <= 0 || may_lose_lead)
    }
}

/// The divinities on the spaces, and those that the Gate or one of these wonders could bring.
fn divinities(
    table: &Table,
    known: &Known,
    wonders: EnumSet<Wonder>,
    may_open_pantheon: bool,
) -> EnumSet<Divinity> {
    let Some(pantheon) = table.pantheon() else {
        return EnumSet::empty();
    };
    let mut divinities = EnumSet::from_iter(pantheon.face_up().map(|(_, it)| it));
    if may_open_pantheon || divinities.contains(Divinity::Gate) {
        divinities |= known.located_divinities;
    }
    if wonders.contains(Wonder::DivineTheater) {
        divinities |= known.divinities_in_decks;
    }
    let [first, second] = pantheon.holdings.map(|it| it.divinities);
    divinities - first - second
}

/// How many of these build a card of the discard pile.
fn revivals(wonders: EnumSet<Wonder>, divinities: EnumSet<Divinity>) -> usize {
    usize::from(wonders.contains(Wonder::Mausoleum))
        + usize::from(divinities.contains(Divinity::Hades))
}

fn conspirators_in(cards: EnumSet<Card>) -> usize {
    (cards & Colour::Black.cards()).len()
}

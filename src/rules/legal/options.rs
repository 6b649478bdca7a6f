//! The legal actions under any rule set.

use std::ops::Range;

use enumset::EnumSet;
use strum::VariantArray;

use super::base::base_choices;
use crate::rules::components::{
    Back, Card, Chamber, Colour, Conspiracy, Divinity, Mythology, Offering, Seat, Section, Wonder,
};
use crate::rules::hidden::Memory;
use crate::rules::moves::{Action, DeckEnd, ExpansionMove, Move, SecretMove};
use crate::rules::position::{Choice, ConspiracyStatus, Phase, Table, Track};

/// Lists one player's answers to a decision, by handing each to a callback.
pub struct Options<'a, F> {
    table: &'a Table,
    seat: Seat,
    memory: &'a Memory,
    found: F,
}

impl<'a, F: FnMut(Action)> Options<'a, F> {
    pub fn list(table: &'a Table, seat: Seat, memory: &'a Memory, phase: Phase, found: F) {
        let mut options = Options {
            table,
            seat,
            memory,
            found,
        };
        match phase {
            Phase::Turn => options.turn(),
            Phase::Expansion(choice) => options.choice(choice),
            _ => base_choices(table, seat, phase, memory.offered_tokens, |mv| {
                options.add(mv)
            }),
        }
    }

    fn add(&mut self, action: impl Into<Action>) {
        (self.found)(action.into());
    }

    fn add_each<T, A: Into<Action>>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        action: impl Fn(T) -> A,
    ) {
        items.into_iter().for_each(|item| self.add(action(item)));
    }

    fn turn(&mut self) {
        let (table, seat) = (self.table, self.seat);
        let funds = table.funds(seat);
        let unbuilt = table.unbuilt_wonders(seat).iter();
        let wonders: EnumSet<Wonder> = unbuilt
            .filter(|&it| table.wonder_bill(seat, it).total() <= funds)
            .collect();
        let unprepared = self.conspiracies(ConspiracyStatus::Unprepared);
        for card in self.free_cards() {
            if table.card_bill(seat, card).total() <= funds {
                self.add(Move::Build(card));
            }
            self.add(Move::Discard(card));
            self.add_each(wonders, |wonder| Move::Wonder(wonder, card));
            self.add_each(unprepared, |it| SecretMove::Prepare(it, card));
        }
        for (space, divinity) in table.pantheon.face_up() {
            for offerings in subsets(table.pantheon.holdings[seat].offerings) {
                if table.activation_price(seat, space, offerings) <= funds {
                    self.add(ExpansionMove::Activate(divinity, offerings));
                }
            }
        }
        if !table.senate.has_triggered {
            self.add_each(
                self.conspiracies(ConspiracyStatus::Prepared),
                ExpansionMove::Trigger,
            );
        }
    }

    fn choice(&mut self, choice: Choice) {
        let (table, seat, memory) = (self.table, self.seat, self.memory);
        let (pantheon, senate, opponent) =
            (&table.pantheon, &table.senate, &table.cities[seat.other()]);
        match choice {
            Choice::Enthrone(mythology) => {
                for divinity in self.divinities(pantheon.top_two(mythology)) {
                    self.add_each(pantheon.empty_spaces(), |it| {
                        SecretMove::Enthrone(divinity, it)
                    });
                }
            }
            Choice::Deck => {
                let decks = Mythology::VARIANTS.iter().copied();
                self.add_each(
                    decks.filter(|&it| !pantheon.deck(it).is_empty()),
                    ExpansionMove::Deck,
                );
            }
            Choice::InvokeFromTops | Choice::InvokeFromDeck(_) => {
                self.add_each(pantheon.shown, ExpansionMove::Invoke)
            }
            Choice::Top(mythology) => {
                self.add_each(self.divinities(pantheon.deck(mythology)), SecretMove::Top)
            }
            Choice::EnkiToken => self.add_each(pantheon.enki_tokens, Move::Token),
            Choice::Snake => {
                self.add_each(opponent.cards & Colour::Green.cards(), ExpansionMove::Snake)
            }
            Choice::StealCard => {
                let producers = Colour::Brown.cards() | Colour::Grey.cards();
                self.add_each(opponent.cards & producers, ExpansionMove::StealCard);
            }
            Choice::Smite => self.add_each(table.structure.occupied(), ExpansionMove::Smite),
            Choice::Unbuild => self.add_each(table.built_wonders(), ExpansionMove::Unbuild),
            Choice::WonderFromDiscards => {
                for wonder in table.unbuilt_wonders(seat) {
                    self.add_each(table.discards, |card| Move::Wonder(wonder, card));
                }
            }
            Choice::StealWonder => self.add_each(
                table.unbuilt_wonders(seat.other()),
                ExpansionMove::StealWonder,
            ),
            Choice::Minerva => {
                let capital = Track::CAPITAL as i8;
                let positions = (-capital..=capital).filter(|&it| it != table.track.pawn());
                self.add_each(positions, ExpansionMove::Minerva);
            }
            Choice::DropMilitaryToken => self.add_each(table.track.tokens(), ExpansionMove::Drop),
            Choice::ApplyMilitaryToken => self.add_each(table.track.tokens(), ExpansionMove::Apply),
            Choice::SenateAction { section, .. } => {
                self.cube_placements(Some(section));
                self.cube_moves();
            }
            Choice::PlaceCubeOrConspire => {
                self.cube_placements(None);
                self.add(ExpansionMove::Conspire);
            }
            Choice::PlaceCube => self.cube_placements(None),
            Choice::RemoveCube => {
                self.add_each(senate.occupied_by(seat.other()), ExpansionMove::RemoveCube)
            }
            Choice::MoveCube => self.cube_moves(),
            Choice::Keep => {
                let drawn = senate.deck_top()..senate.deck_top() + 2;
                let drawn: EnumSet<_> = drawn
                    .filter_map(|it| memory.conspiracies.known(it))
                    .collect();
                self.add_each(drawn, SecretMove::Keep);
            }
            Choice::Return => self.add_each([DeckEnd::Top, DeckEnd::Bottom], ExpansionMove::Return),
            Choice::TriggerUnprepared => self.add_each(
                self.conspiracies(ConspiracyStatus::Unprepared),
                ExpansionMove::Trigger,
            ),
            Choice::SeizeFromFarRow { senators } => {
                let cards = table.structure.far_row().map(|(_, card)| card);
                self.add_each(
                    cards.filter(|card| senators || card.back() != Back::Senator),
                    ExpansionMove::Seize,
                );
            }
            Choice::SeizeLeftOut => {
                self.add_each(memory.left_out - table.seen, ExpansionMove::Seize)
            }
            Choice::Scrap | Choice::ScrapAgain => {
                self.add_each(self.free_cards(), ExpansionMove::Scrap)
            }
            Choice::Lock => self.add_each(
                table.tokens | opponent.tokens | memory.offered_tokens,
                SecretMove::Lock,
            ),
            Choice::BoxToken => self.add_each(memory.offered_tokens, Move::Token),
            Choice::Swap => {
                for theirs in opponent.cards & (Colour::Blue.cards() | Colour::Green.cards()) {
                    let alike = table.cities[seat].cards & theirs.colour().cards();
                    self.add_each(alike, |own| ExpansionMove::Swap(theirs, own));
                }
            }
            Choice::MoveDecree => {
                for from in senate.decrees.map(|decree| decree.chamber) {
                    self.add_each(!EnumSet::only(from), |to| {
                        ExpansionMove::MoveDecree(from, to)
                    });
                }
            }
            Choice::DestroyWonder => {
                self.add_each(opponent.built_wonders, ExpansionMove::DestroyWonder)
            }
            Choice::Share => {
                let cards = memory.left_out & table.unseen(Back::Age(table.structure.age()));
                for kept in cards {
                    self.add_each(cards - kept, |given| ExpansionMove::Share(kept, given));
                }
            }
        }
        if choice.is_optional() {
            self.add(ExpansionMove::Skip);
        }
    }

    fn cube_placements(&mut self, section: Option<Section>) {
        if self.table.senate.supply(self.seat) > 0 {
            let chambers = Chamber::VARIANTS.iter().copied();
            let allowed =
                chambers.filter(|it| section.is_none_or(|section| it.section() == section));
            self.add_each(allowed, ExpansionMove::PlaceCube);
        }
    }

    fn cube_moves(&mut self) {
        for from in self.table.senate.occupied_by(self.seat) {
            let neighbours = Chamber::VARIANTS.iter().filter(|to| to.is_next_to(from));
            self.add_each(neighbours, |&to| ExpansionMove::MoveCube(from, to));
        }
    }

    fn free_cards(&self) -> impl Iterator<Item = Card> + use<'a, F> {
        let structure = &self.table.structure;
        structure.free().filter_map(|slot| structure.card(slot))
    }

    fn conspiracies(&self, wanted: ConspiracyStatus) -> EnumSet<Conspiracy> {
        own_conspiracies(self.table, self.seat, self.memory, wanted)
    }

    /// The divinities at these positions, which the player has been shown.
    fn divinities(&self, positions: Range<usize>) -> EnumSet<Divinity> {
        positions
            .filter_map(|it| self.memory.divinities.known(it))
            .collect()
    }
}

/// A player's own conspiracies that have this status.
#[inline]
pub(super) fn own_conspiracies(
    table: &Table,
    seat: Seat,
    memory: &Memory,
    wanted: ConspiracyStatus,
) -> EnumSet<Conspiracy> {
    let row = table.senate.conspiracies(seat);
    let positions = row.filter(|&(_, status)| status == wanted);
    positions
        .filter_map(|(position, _)| memory.conspiracies.known(position))
        .collect()
}

/// Every subset, the empty one first.
pub(super) fn subsets(offerings: EnumSet<Offering>) -> impl Iterator<Item = EnumSet<Offering>> {
    let all = (0..=offerings.as_u8()).map(EnumSet::from_u8);
    all.filter(move |subset| subset.is_subset(offerings))
}

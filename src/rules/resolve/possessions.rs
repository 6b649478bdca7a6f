//! The expansions' ways to gain cards and wonders without paying, and to take them from a city.

use super::FullResolution;
use super::agenda::{Agenda, Task};
use crate::rules::components::{Card, Seat, Wonder};
use crate::rules::moves::{Event, ExpansionEvent};
use crate::rules::position::Choice;

impl<R: FnMut(Event)> FullResolution<'_, R> {
    /// The Messe, Property Fraud and Treason.
    pub(super) fn seize(&mut self, card: Card) {
        let in_far_row = self.table.structure.far_row().find(|&(_, it)| it == card);
        if let Some((slot, _)) = in_far_row {
            self.table.structure.take_from(slot);
        }
        self.table.seen.insert(card);
        self.build_for_nothing(card);
    }

    pub(super) fn build_for_nothing(&mut self, card: Card) {
        let seat = self.seat;
        self.report_expansion(ExpansionEvent::Seized { seat, card });
        self.add_card(card);
    }

    pub(super) fn discard_for_nothing(&mut self, card: Card) {
        let seat = self.seat;
        self.table.discards.insert(card);
        self.report_expansion(ExpansionEvent::CardScrapped { seat, card });
    }

    /// The Statue of Liberty.
    pub(super) fn reveal_left_out_cards(&mut self) {
        let age = [self.table.structure.age()];
        let [cards, _] = Seat::BOTH.map(|seat| self.dealer.show_left_out(seat, &age, self.table));
        if !cards.is_empty() {
            let mut cards = cards.iter();
            self.report_expansion(ExpansionEvent::LeftOutCardsShown(
                [(); 3].map(|()| cards.next()),
            ));
            self.ask(Choice::Share);
        }
    }

    /// The Statue of Liberty's choice. The kept card's own choices come before the given card.
    pub(super) fn share(&mut self, kept: Card, given: Card) {
        let age = [self.table.structure.age()];
        let cards = self.dealer.show_left_out(self.seat, &age, self.table);
        self.table.seen |= cards;
        for third in cards - kept - given {
            self.discard_for_nothing(third);
        }
        self.build_for_nothing(kept);
        self.agenda.add(self.seat.other(), Task::BuildGiven(given));
    }

    /// Baal and Foreclosure.
    pub(super) fn steal_card(&mut self, card: Card) {
        let seat = self.seat;
        self.hand_over(card, seat);
        self.report_expansion(ExpansionEvent::CardStolen { seat, card });
    }

    /// Coercion. A card that makes a pair earns a token, for the triggering player first.
    pub(super) fn swap(&mut self, taken: Card, given: Card) {
        let seat = self.seat;
        self.report_expansion(ExpansionEvent::Swapped { seat, taken, given });
        let gains = [(seat, taken), (seat.other(), given)];
        for (seat, card) in gains {
            let snake = &mut self.table.pantheon.holdings[seat].snake;
            if snake.take_if(|marked| *marked == card).is_some() {
                self.report_expansion(ExpansionEvent::SnakeLost { seat });
            }
            self.hand_over(card, seat);
        }
        for (seat, card) in gains {
            let pairs = self.table.cities[seat].pairs;
            if let Some(symbol) = card.symbol().filter(|&it| pairs.contains(it)) {
                self.reward_pair(seat, symbol);
            }
        }
    }

    /// Moves a card from one city to the other. It is not built, so only its lasting effects count.
    fn hand_over(&mut self, card: Card, to: Seat) {
        self.table.cities[to.other()].cards.remove(card);
        self.table.cities[to].cards.insert(card);
        for seat in Seat::BOTH {
            self.table.recount(seat);
        }
    }

    /// Ra and Extortion.
    pub(super) fn steal_wonder(&mut self, wonder: Wonder) {
        let seat = self.seat;
        self.opponent().wonders.remove(wonder);
        self.city().wonders.insert(wonder);
        self.report_expansion(ExpansionEvent::WonderStolen { seat, wonder });
    }

    /// Anubis.
    pub(super) fn unbuild(&mut self, wonder: Wonder) {
        let seat = self.seat;
        self.report_expansion(ExpansionEvent::WonderUnbuilt { seat, wonder });
        self.tear_down(wonder);
    }

    /// Sabotage.
    pub(super) fn destroy_wonder(&mut self, wonder: Wonder) {
        let seat = self.seat;
        self.opponent().wonders.remove(wonder);
        self.report_expansion(ExpansionEvent::WonderDestroyed { seat, wonder });
        self.tear_down(wonder);
    }

    fn tear_down(&mut self, wonder: Wonder) {
        for seat in Seat::BOTH {
            if self.table.cities[seat].built_wonders.remove(wonder) {
                self.table.recount(seat);
            }
        }
        if let Some(card) = self.table.spent_cards[wonder as usize].take() {
            self.discard_for_nothing(card);
        }
    }
}

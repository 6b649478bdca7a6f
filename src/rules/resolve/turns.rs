//! The order of play that every rule set shares: the draft, turns, ages and the end.
//!
//! The functions that can begin an age take `lay_out`, which puts that age on the table.

use std::hint::select_unpredictable;

use super::Resolution;
use super::agenda::Agenda;
use crate::rules::components::{Age, Card, Seat, Slot, Wonder};
use crate::rules::hidden::{Dealer, draw_second_offer};
use crate::rules::moves::Event;
use crate::rules::position::{Outcome, Phase, Structure};

const DRAFT_ORDER: [Seat; 8] = {
    use Seat::{First, Second};
    [First, Second, Second, First, Second, First, First, Second]
};

impl<D: Dealer, A: Agenda, R: FnMut(Event)> Resolution<'_, D, A, R> {
    #[inline(always)]
    pub(super) fn pick(&mut self, wonder: Wonder) {
        let seat = self.seat;
        self.city().wonders.insert(wonder);
        for place in &mut self.table.offer {
            *place = select_unpredictable(*place == Some(wonder), None, *place);
        }
        (self.report)(Event::Picked { seat, wonder });
    }

    /// Hands the draft to the next picker, or begins age I.
    #[inline(always)]
    pub(super) fn next_pick(&mut self, lay_out: impl FnOnce(&mut Self, Age)) {
        let picked = self.table.drafted_wonders().len();
        if picked == self.table.offer.len() {
            let offer = draw_second_offer(self.dealer, self.table);
            self.table.offer = offer.map(Some);
            (self.report)(Event::WondersShown(offer));
        }
        if let Some(&next) = DRAFT_ORDER.get(picked) {
            (self.table.phase, self.table.seat) = (Phase::Draft, next);
        } else {
            (self.report)(Event::AgeBegan(Age::I));
            lay_out(self, Age::I);
            (self.table.phase, self.table.seat) = (Phase::Turn, Seat::First);
        }
    }

    pub(super) fn start(&mut self, starter: Seat) {
        (self.report)(Event::StarterChosen {
            seat: self.seat,
            starter,
        });
        (self.table.phase, self.table.seat) = (Phase::Turn, starter);
    }

    /// Turns up what has become free and says who is next, or ends the age.
    #[inline(always)]
    pub(super) fn end_turn(&mut self, lay_out: impl FnOnce(&mut Self, Age)) {
        let (seat, extra_turn) = (self.seat, std::mem::take(&mut self.table.extra_turn));
        if self.table.structure.occupied().is_empty() {
            if extra_turn {
                (self.report)(Event::ExtraTurnLost { seat });
            }
            return self.end_age(lay_out);
        }
        self.turn_up_free_cards();
        self.table.phase = Phase::Turn;
        self.table.seat = if extra_turn { seat } else { seat.other() };
        if extra_turn {
            (self.report)(Event::ExtraTurn { seat });
        }
    }

    #[inline(always)]
    fn end_age(&mut self, lay_out: impl FnOnce(&mut Self, Age)) {
        let Some(age) = self.table.structure.age().next() else {
            return self.end(self.table.outcome_by_points());
        };
        (self.report)(Event::AgeBegan(age));
        lay_out(self, age);
        self.table.phase = Phase::Start;
        self.table.seat = self.table.track.leader().map_or(self.seat, Seat::other);
    }

    /// Puts a face-down age on the table, and turns up the rows that are dealt face up.
    #[inline(always)]
    pub(super) fn deal_out(&mut self, structure: Structure) {
        self.table.structure = structure;
        for slot in structure.layout().dealt_face_up() {
            self.turn_up(slot);
        }
    }

    #[inline(always)]
    pub(super) fn turn_up_free_cards(&mut self) {
        for slot in self.table.structure.to_turn_up() {
            let card = self.turn_up(slot);
            (self.report)(Event::TurnedUp { slot, card });
        }
    }

    #[inline(always)]
    pub(super) fn turn_up(&mut self, slot: Slot) -> Card {
        let card = self.dealer.card(self.table, slot);
        self.table.structure.turn_up(slot, card);
        self.table.seen |= card.as_set();
        card
    }

    pub(super) fn end(&mut self, outcome: Outcome) {
        self.table.extra_turn = false;
        self.table.phase = Phase::Over(outcome);
        (self.report)(Event::Ended(outcome));
    }
}

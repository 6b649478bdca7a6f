//! Agora's conspiracies: drawing, preparing and triggering them, and what only they do.

use strum::VariantArray;

use super::FullResolution;
use super::agenda::Task;
use crate::rules::components::{Age, Card, Conspiracy, Seat, Token};
use crate::rules::moves::{DeckEnd, Event, ExpansionEvent, ExpansionMove, Income, Loss};
use crate::rules::position::{Choice, ConspiracyStatus};

impl<R: FnMut(Event)> FullResolution<'_, R> {
    pub(super) fn conspire(&mut self) {
        let (seat, top) = (self.seat, self.table.senate.deck_top());
        self.report_expansion(ExpansionEvent::Conspired { seat });
        for position in [top, top + 1] {
            self.dealer.show_conspiracy(seat, position);
        }
        if self.city().tokens.contains(Token::OrganizedCrime) {
            self.keep_top_cards(2);
        } else {
            self.ask(Choice::Keep);
        }
    }

    pub(super) fn keep(&mut self, conspiracy: Conspiracy) -> ExpansionMove {
        let top = self.table.senate.deck_top();
        self.dealer
            .conspiracies
            .choose_first(self.seat, conspiracy, top);
        self.keep_top_cards(1);
        self.ask(Choice::Return);
        ExpansionMove::Kept
    }

    fn keep_top_cards(&mut self, count: u8) {
        let (seat, senate) = (self.seat, &mut self.table.senate);
        for _ in 0..count {
            senate.set_conspiracy(senate.deck_top(), seat, ConspiracyStatus::Unprepared);
        }
        self.report_expansion(ExpansionEvent::ConspiraciesKept { seat, count });
    }

    pub(super) fn return_conspiracy(&mut self, end: DeckEnd) {
        let seat = self.seat;
        if end == DeckEnd::Bottom {
            self.dealer
                .conspiracies
                .move_to_end(self.table.senate.deck_top());
        }
        self.report_expansion(ExpansionEvent::ConspiracyReturned { seat, end });
    }

    pub(super) fn prepare(&mut self, conspiracy: Conspiracy, card: Card) -> ExpansionMove {
        let (seat, senate) = (self.seat, &mut self.table.senate);
        let position = self.dealer.conspiracies.position_of(conspiracy);
        senate.set_conspiracy(position, seat, ConspiracyStatus::Prepared);
        let earlier = senate.conspiracies(seat).filter(|&(it, _)| it < position);
        let place = earlier.count() as u8;
        self.table.structure.take(card);
        self.report_expansion(ExpansionEvent::Prepared { seat, place, card });
        ExpansionMove::Prepared(place, card)
    }

    pub(super) fn trigger(&mut self, conspiracy: Conspiracy) {
        let (seat, position) = (self.seat, self.dealer.conspiracies.position_of(conspiracy));
        self.dealer.conspiracies.reveal(position);
        self.table
            .senate
            .set_conspiracy(position, seat, ConspiracyStatus::Used(conspiracy));
        self.report_expansion(ExpansionEvent::Triggered { seat, conspiracy });
        self.apply(conspiracy.effects(), 0);
    }

    /// Blackmail.
    pub(super) fn steal_half_coins(&mut self) {
        let coins = self.opponent().coins.div_ceil(2);
        self.lose(self.seat.other(), coins, Loss::Effect);
        self.gain(self.seat, coins, Income::Effect);
    }

    /// Embezzlement.
    pub(super) fn embezzle(&mut self) {
        let (seat, cubes) = (
            self.seat,
            Seat::BOTH.map(|it| self.table.senate.cubes_placed(it)),
        );
        self.gain(seat, cubes[seat].into(), Income::Effect);
        if cubes[seat.other()] > 0 {
            self.lose(seat.other(), cubes[seat.other()].into(), Loss::Effect);
        }
    }

    /// Espionage and Obscurantism.
    pub(super) fn look_into_box(&mut self, choice: Choice) {
        *self.drawn_tokens = self.dealer.show_box(self.seat, self.table);
        self.ask(choice);
    }

    /// Obscurantism.
    pub(super) fn lock(&mut self, token: Token) -> ExpansionMove {
        let seat = self.seat;
        let is_boxed = std::mem::take(self.drawn_tokens).contains(token);
        if is_boxed {
            self.dealer.lock_in_box(seat, token, self.table);
        } else {
            self.table.locked_token = Some(token);
            self.table.tokens.remove(token);
            self.opponent().tokens.remove(token);
            self.table.recount(seat.other());
        }
        let token = self.table.locked_token;
        self.report_expansion(ExpansionEvent::TokenLocked { seat, token });
        ExpansionMove::Locked(token)
    }

    /// Treason.
    pub(super) fn look_at_left_out_cards(&mut self) {
        let ages = &Age::VARIANTS[..=self.table.structure.age() as usize];
        self.dealer.show_left_out(self.seat, ages, self.table);
        self.ask(Choice::SeizeLeftOut);
    }

    /// Turn of Events.
    pub(super) fn scrap(&mut self, card: Card) {
        self.table.structure.take(card);
        self.discard_for_nothing(card);
        self.later(Task::Uncover);
        if self.choice() == Some(Choice::Scrap) {
            self.ask(Choice::ScrapAgain);
        }
    }
}

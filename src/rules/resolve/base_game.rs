//! Runs a move of the base game, which needs no stack and no secret but what a dealer tells.

use super::Resolution;
use crate::rules::components::{Age, Slots};
use crate::rules::hidden::Dealer;
use crate::rules::moves::{Event, Move};
use crate::rules::position::{Phase, Structure};

impl<D: Dealer, R: FnMut(Event)> Resolution<'_, D, Option<Phase>, R> {
    #[inline(always)]
    pub fn play(mut self, mv: Move) {
        match mv {
            Move::Pick(wonder) => {
                self.pick(wonder);
                return self.next_pick(
                    #[inline(always)]
                    |it, age| it.lay_out_base_age(age),
                );
            }
            Move::Start(starter) => return self.start(starter),
            Move::Build(card) => {
                let bill = self.city().card_bill(card);
                self.table.structure.take(card);
                self.build(card, bill);
            }
            Move::Discard(card) => {
                self.table.structure.take(card);
                self.discard(card);
            }
            Move::Wonder(wonder, card) => {
                let bill = self.city().wonder_bill(wonder);
                self.table.structure.take(card);
                self.build_wonder(wonder, card, bill);
            }
            Move::Token(token) => self.take_token(token),
            Move::Destroy(card) => self.destroy(card),
            Move::Revive(card) => self.revive(card),
            Move::Expansion(mv) => panic!("\"{mv}\" is not a move of the base game"),
        }
        self.conclude();
    }

    /// Ends the game, raises a choice or passes the turn on.
    #[inline(always)]
    pub fn conclude(mut self) {
        if self.may_have_won
            && let Some(outcome) = self.table.supremacy()
        {
            self.end(outcome);
        } else if let Some(choice) = self.agenda
            && self.has_options(choice)
        {
            self.table.phase = choice;
        } else {
            self.end_turn(
                #[inline(always)]
                |it, age| it.lay_out_base_age(age),
            );
        }
    }

    #[inline(always)]
    fn has_options(&self, choice: Phase) -> bool {
        match choice {
            Phase::Token => !self.table.tokens.is_empty(),
            Phase::Destroy(colour) => !self.table.cities[self.seat.other()]
                .cards
                .is_disjoint(colour.cards()),
            Phase::Revive => !self.table.discards.is_empty(),
            _ => true,
        }
    }

    #[inline(always)]
    fn lay_out_base_age(&mut self, age: Age) {
        let guilds = match age {
            Age::I | Age::II => Slots::default(),
            Age::III => self.dealer.guild_slots(),
        };
        self.deal_out(Structure::face_down(
            self.table.rules,
            age,
            guilds,
            Slots::default(),
        ));
    }
}

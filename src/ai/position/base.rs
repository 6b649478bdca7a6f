//! A position of the base game.

use rand::Rng;

use super::Position;
use crate::ai::chance::ChanceDealer;
use crate::ai::features::Features;
use crate::ai::lookup::LOOKUP;
use crate::ai::playout::random_playout;
use crate::rules::{Action, Move, Moves, Outcome, State, Table, View};

impl Position for State {
    type Move = Move;
    type Moves = Moves;

    fn of(view: &View) -> State {
        view.state()
    }

    #[cfg(feature = "trainer")]
    fn awaiting(_: &View, deciding: &View) -> State {
        deciding.state()
    }

    #[inline(always)]
    fn table(&self) -> &Table {
        State::table(self)
    }

    #[inline(always)]
    fn moves(&self) -> Moves {
        self.legal_moves()
    }

    fn representative(&self, action: Action) -> Action {
        action
    }

    #[inline(always)]
    fn play(&mut self, action: Action, seed: u64, number: u32) -> u32 {
        match action {
            Action::Public(mv) => ChanceDealer::play(self, mv, seed, number),
            Action::Secret(_) => unreachable!("the base game has no secret move"),
        }
    }

    #[inline(always)]
    fn winning_move(&self) -> Option<Action> {
        LOOKUP.winning_move(self).map(Action::Public)
    }

    #[inline(always)]
    fn describe(&self, features: &mut Features) {
        features.describe_base_game(self);
    }

    #[inline(always)]
    fn describe_moves(&self, moves: &[Move], features: &mut Features) {
        features.describe_base_moves(self.table(), moves);
    }

    fn as_base(&self) -> Option<&State> {
        Some(self)
    }

    fn random_playout(&self, rng: &mut impl Rng) -> Option<Outcome> {
        random_playout(*self, rng.next_u64())
    }
}

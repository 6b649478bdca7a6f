//! Runs a move under any rule set: carries it out, and then works through the stack of tasks until
//! someone must decide.

use super::agenda::Task;
use super::{FullResolution, Stack};
use crate::rules::components::{Age, CardToken, Expansion, ExpansionEffect, Mythology};
use crate::rules::legal::Options;
use crate::rules::moves::{Action, Event, ExpansionEvent, ExpansionMove, Move, SecretMove};
use crate::rules::position::{Bill, Choice, Phase};

impl<R: FnMut(Event)> FullResolution<'_, R> {
    /// Lays out what Pantheon and Agora show before the draft.
    pub fn set_up(mut self, mythology_tokens: &[Mythology]) {
        let rules = self.table.rules;
        if rules.has(Expansion::Pantheon) || rules.has(Expansion::Agora) {
            self.lay_out(Age::I);
            self.put_tokens_on_cards(mythology_tokens.iter().map(|&it| CardToken::Mythology(it)));
            self.set_up_senate();
        }
    }

    /// Carries out a legal action, and returns what everyone sees of it.
    pub fn act(mut self, action: Action) -> Move {
        let phase = self.table.phase;
        let seen = match action {
            Action::Public(mv) => {
                self.make_public_move(mv);
                mv
            }
            Action::Secret(mv) => Move::Expansion(self.make_secret_move(mv)),
        };
        match (phase, seen) {
            (Phase::Draft, _) => self.later(Task::NextPick),
            (Phase::Turn, Move::Expansion(ExpansionMove::Trigger(_))) => {
                self.table.senate.has_triggered = true;
                self.later(Task::ResumeTurn);
            }
            (Phase::Turn, _) => self.finish_turn(),
            _ => {}
        }
        self.run_tasks();
        seen
    }

    fn finish_turn(&mut self) {
        self.later(Task::Uncover);
        self.later(Task::EndTurn);
    }

    fn run_tasks(&mut self) {
        while let Some((seat, task)) = self.agenda.pop() {
            if let Some(outcome) = self.table.supremacy() {
                *self.agenda = Stack::default();
                return self.end(outcome);
            }
            self.seat = seat;
            match task {
                Task::Ask(phase) if self.has_options(phase) => {
                    (self.table.phase, self.table.seat) = (phase, seat);
                    return;
                }
                Task::Ask(_) => {}
                Task::Effect(effect) => self.apply_expansion_effect(effect),
                Task::Divinity(divinity) => self.add_divinity(divinity),
                Task::BuildGiven(card) => self.build_for_nothing(card),
                Task::Uncover => self.uncover(),
                Task::ResumeTurn if self.table.structure.occupied().is_empty() => {
                    self.finish_turn()
                }
                Task::ResumeTurn => (self.table.phase, self.table.seat) = (Phase::Turn, seat),
                Task::EndTurn => {
                    self.table.senate.has_triggered = false;
                    self.end_turn(Self::lay_out);
                }
                Task::NextPick => self.next_pick(Self::lay_out),
            }
        }
    }

    /// Whether a decision has any answer but `skip`.
    fn has_options(&self, phase: Phase) -> bool {
        let memory = self.dealer.memory(self.seat, *self.drawn_tokens);
        let mut found = false;
        Options::list(self.table, self.seat, &memory, phase, |action| {
            found |= action != ExpansionMove::Skip.into();
        });
        found
    }

    pub(super) fn ask(&mut self, choice: Choice) {
        self.later(Task::Ask(Phase::Expansion(choice)));
    }

    /// The expansion's choice that the move answers, if it answers one.
    pub(super) fn choice(&self) -> Option<Choice> {
        match self.table.phase {
            Phase::Expansion(choice) => Some(choice),
            _ => None,
        }
    }

    fn lay_out(&mut self, age: Age) {
        // With Pantheon or Agora, age I has been on the table since before the draft.
        if self.table.structure.occupied().is_empty() {
            let structure = self.dealer.structure(self.table.rules, age);
            self.deal_out(structure);
        }
        if age == Age::II && self.table.rules.has(Expansion::Pantheon) {
            self.open_pantheon();
        }
    }

    fn make_public_move(&mut self, mv: Move) {
        let seat = self.seat;
        match mv {
            Move::Pick(wonder) => {
                self.pick(wonder);
                if let Some(effect) = wonder.effect_when_picked() {
                    self.later(Task::Effect(effect));
                }
            }
            Move::Build(card) => {
                self.table.structure.take(card);
                self.build(card, self.table.card_bill(seat, card));
            }
            Move::Discard(card) => {
                self.table.structure.take(card);
                self.discard(card);
            }
            Move::Wonder(wonder, card) if self.choice() == Some(Choice::WonderFromDiscards) => {
                self.table.discards.remove(card);
                self.build_wonder(wonder, card, Bill::default());
            }
            Move::Wonder(wonder, card) => {
                self.table.structure.take(card);
                self.build_wonder(wonder, card, self.table.wonder_bill(seat, wonder));
            }
            Move::Token(token) => {
                if self.choice() == Some(Choice::EnkiToken) {
                    self.table.pantheon.enki_tokens.clear();
                }
                self.dealer.note_taken(token);
                self.take_token(token);
            }
            Move::Destroy(card) => self.destroy(card),
            Move::Revive(card) => self.revive(card),
            Move::Start(starter) => self.start(starter),
            Move::Expansion(mv) => self.make_expansion_move(mv),
        }
    }

    fn make_expansion_move(&mut self, mv: ExpansionMove) {
        match mv {
            ExpansionMove::Activate(divinity, offerings) => self.activate(divinity, offerings),
            ExpansionMove::Deck(mythology) => self.reveal_deck(mythology),
            ExpansionMove::Invoke(divinity) => self.invoke(divinity),
            ExpansionMove::Snake(card) => self.place_snake(card),
            ExpansionMove::Smite(slot) => self.smite(slot),
            ExpansionMove::Unbuild(wonder) => self.unbuild(wonder),
            ExpansionMove::Minerva(position) => self.place_minerva(position),
            ExpansionMove::Drop(token) => self.drop_military_token(token),
            ExpansionMove::Apply(token) => {
                self.table.track.remove(token);
                self.apply_military_token(self.seat, token);
            }
            ExpansionMove::StealCard(card) => self.steal_card(card),
            ExpansionMove::StealWonder(wonder) => self.steal_wonder(wonder),
            ExpansionMove::PlaceCube(chamber) => self.place_cube(chamber),
            ExpansionMove::MoveCube(from, to) => self.move_cube(from, to),
            ExpansionMove::RemoveCube(chamber) => self.remove_cube(chamber),
            ExpansionMove::Skip => {
                self.report_expansion(ExpansionEvent::Skipped { seat: self.seat })
            }
            ExpansionMove::Conspire => self.conspire(),
            ExpansionMove::Return(end) => self.return_conspiracy(end),
            ExpansionMove::Trigger(conspiracy) => self.trigger(conspiracy),
            ExpansionMove::Seize(card) => self.seize(card),
            ExpansionMove::Scrap(card) => self.scrap(card),
            ExpansionMove::Swap(theirs, own) => self.swap(theirs, own),
            ExpansionMove::MoveDecree(from, to) => self.move_decree(from, to),
            ExpansionMove::DestroyWonder(wonder) => self.destroy_wonder(wonder),
            ExpansionMove::Share(kept, given) => self.share(kept, given),
            ExpansionMove::Enthroned(..)
            | ExpansionMove::Topped
            | ExpansionMove::Kept
            | ExpansionMove::Prepared(..)
            | ExpansionMove::Locked(_) => panic!("\"{mv}\" only describes a secret move"),
        }
    }

    /// Returns what everyone sees of the move.
    fn make_secret_move(&mut self, mv: SecretMove) -> ExpansionMove {
        match mv {
            SecretMove::Enthrone(divinity, space) => self.enthrone(divinity, space),
            SecretMove::Top(divinity) => self.put_on_top(divinity),
            SecretMove::Keep(conspiracy) => self.keep(conspiracy),
            SecretMove::Prepare(conspiracy, card) => self.prepare(conspiracy, card),
            SecretMove::Lock(token) => self.lock(token),
        }
    }

    fn apply_expansion_effect(&mut self, effect: ExpansionEffect) {
        match effect {
            ExpansionEffect::TokenFromEnki => self.ask(Choice::EnkiToken),
            ExpansionEffect::CopySymbol => self.ask(Choice::Snake),
            ExpansionEffect::StealProducer => self.ask(Choice::StealCard),
            ExpansionEffect::DiscardAnySlot => self.ask(Choice::Smite),
            ExpansionEffect::UnbuildWonder => self.ask(Choice::Unbuild),
            ExpansionEffect::WonderFromDiscards => self.ask(Choice::WonderFromDiscards),
            ExpansionEffect::StealWonder => self.ask(Choice::StealWonder),
            ExpansionEffect::BlockPawn => self.ask(Choice::Minerva),
            ExpansionEffect::DivinityFromDeck => self.ask(Choice::Deck),
            ExpansionEffect::PlaceCubeOrConspire => self.ask(Choice::PlaceCubeOrConspire),
            ExpansionEffect::TriggerUnprepared => self.ask(Choice::TriggerUnprepared),
            ExpansionEffect::SwapCards => self.ask(Choice::Swap),
            ExpansionEffect::DestroyWonder => self.ask(Choice::DestroyWonder),
            ExpansionEffect::BuildFromFarRow { senators } => {
                self.ask(Choice::SeizeFromFarRow { senators })
            }
            ExpansionEffect::MoveDecree => self.ask(Choice::MoveDecree),
            ExpansionEffect::PlaceCube => self.ask(Choice::PlaceCube),
            ExpansionEffect::RemoveCube => self.ask(Choice::RemoveCube),
            ExpansionEffect::MoveCube => self.ask(Choice::MoveCube),
            ExpansionEffect::DropAndApplyMilitaryToken => {
                self.ask(Choice::DropMilitaryToken);
                self.ask(Choice::ApplyMilitaryToken);
            }
            ExpansionEffect::DiscardFreeCards => {
                self.later(Task::Uncover);
                self.ask(Choice::Scrap);
            }
            ExpansionEffect::LockToken => self.look_into_box(Choice::Lock),
            ExpansionEffect::AnyTokenFromBox => self.look_into_box(Choice::BoxToken),
            ExpansionEffect::ProtectedCoins(coins) => self.protect_coins(coins),
            ExpansionEffect::DivinityFromTops => self.reveal_tops(),
            ExpansionEffect::SenateActions(section) => self.begin_senate_actions(section),
            ExpansionEffect::Conspire => self.conspire(),
            ExpansionEffect::StealHalfCoins => self.steal_half_coins(),
            ExpansionEffect::CoinsPerCube => self.embezzle(),
            ExpansionEffect::BuildLeftOutCard => self.look_at_left_out_cards(),
            ExpansionEffect::ShareLeftOutCards => self.reveal_left_out_cards(),
            // These act on later moves or on the score.
            ExpansionEffect::CheaperDivinities
            | ExpansionEffect::OpponentLosesCoinPerSpace
            | ExpansionEffect::ChainCardsCostOne
            | ExpansionEffect::PointsPerPantheonToken(_)
            | ExpansionEffect::FreeSenators
            | ExpansionEffect::KeepBothConspiracies => {}
        }
    }
}

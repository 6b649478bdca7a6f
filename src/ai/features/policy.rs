//! The policy features, which describe the legal moves. Moves that share a card or a wonder share those features.

use super::Features;
use super::grids::Grids;
use super::summary::{Summary, THREAT_CLASSES, TOKENS, WONDERS};
use crate::ai::lookup::{CARDS, LAYOUTS};
use crate::rules::{Action, Move, SecretMove, Slot};

/// The moves that take a card, by what they do with it, each as bits of the list of moves.
#[derive(Default)]
struct Uses {
    build: u64,
    discard: u64,
    wonder: u64,
    extra_turn: u64,
}

impl Features {
    /// Adds the features of a group of moves, which begins at that index of the legal ones.
    #[inline(always)]
    pub(super) fn describe_moves(
        &mut self,
        summary: &Summary,
        moves: &[impl Copy + Into<Action>],
        first_move: usize,
    ) {
        (self.policy_grids, self.first_move) = (Grids::default(), first_move as u16);
        let picks = self.policy_grids.next([WONDERS]);
        let tokens = self.policy_grids.next([TOKENS]);
        let targets = self.policy_grids.next([2, CARDS]);
        let revived_threats = self.policy_grids.next([THREAT_CLASSES]);
        let starts = self.policy_grids.next([2]);
        let wonders = self.policy_grids.next([WONDERS]);
        let wonder_prices = self.policy_grids.next([12]);

        let own = &summary.sides[summary.decider];
        let mut uses = Uses::default();
        let (mut by_card, mut by_wonder) = ([0; CARDS], [0; WONDERS]);
        for (index, &mv) in moves.iter().enumerate() {
            let bit = 1 << index;
            let mv = match mv.into() {
                Action::Public(mv) => mv,
                Action::Secret(SecretMove::Prepare(_, card)) => {
                    by_card[card as usize] |= bit;
                    continue;
                }
                Action::Secret(_) => continue,
            };
            match mv {
                Move::Build(card) => {
                    uses.build |= bit;
                    by_card[card as usize] |= bit;
                }
                Move::Discard(card) => {
                    uses.discard |= bit;
                    by_card[card as usize] |= bit;
                }
                Move::Wonder(wonder, card) => {
                    by_wonder[wonder as usize] |= bit;
                    by_card[card as usize] |= bit;
                }
                Move::Pick(wonder) => self.add_to_moves(picks.at([wonder as usize]), bit),
                Move::Token(token) => self.add_to_moves(tokens.at([token as usize]), bit),
                Move::Destroy(card) => self.add_to_moves(targets.at([0, card as usize]), bit),
                Move::Revive(card) => {
                    self.add_to_moves(targets.at([1, summary.cell(card)]), bit);
                    self.add_to_moves(revived_threats.at([own.threat_class(card)]), bit);
                }
                Move::Start(seat) => {
                    self.add_to_moves(starts.at([usize::from(seat == own.seat)]), bit)
                }
                Move::Expansion(_) => {}
            }
        }
        for wonder in own.unbuilt {
            let bits = by_wonder[wonder as usize];
            if bits != 0 {
                let price = usize::from(own.wonder_prices[wonder as usize]);
                self.add_to_moves(wonders.at([wonder as usize]), bits);
                self.add_to_moves(wonder_prices.at([price]), bits);
                uses.wonder |= bits;
                if own.extra_turn_wonders.contains(wonder) {
                    uses.extra_turn |= bits;
                }
            }
        }
        self.taken_cards(summary, &uses, &by_card);
    }

    #[inline(always)]
    fn taken_cards(&mut self, summary: &Summary, uses: &Uses, by_card: &[u64; CARDS]) {
        let cards = self.policy_grids.next([2, CARDS]);
        let discards = self.policy_grids.next([8]);
        let prices = self.policy_grids.next([12]);
        let own_threats = self.policy_grids.next([THREAT_CLASSES]);
        let denials = self.policy_grids.next([THREAT_CLASSES, 4]);
        let slots = self.policy_grids.next([LAYOUTS, Slot::MOST]);
        let reveals = self.policy_grids.next([2, 3]);
        let freed_cards = self.policy_grids.next([2, CARDS]);
        let freed_threats = self.policy_grids.next([2, THREAT_CLASSES, 4]);

        let gain = usize::from(summary.table.discard_gain(summary.table.seat()));
        self.add_to_moves(discards.at([gain - 2]), uses.discard);
        for face_up in &summary.face_up {
            let (card, all) = (summary.cell(face_up.card), by_card[face_up.card as usize]);
            if all == 0 {
                continue;
            }
            let built = all & uses.build;
            self.add_to_moves(cards.at([0, card]), built);
            self.add_to_moves(cards.at([1, card]), all & !built);
            self.add_to_moves(prices.at([usize::from(face_up.prices[0])]), built);
            if face_up.threats[0] > 0 {
                self.add_to_moves(own_threats.at([face_up.threats[0]]), built);
            }
            self.add_to_moves(
                denials.at([face_up.threats[1], face_up.price_class(1)]),
                all,
            );
            self.add_to_moves(slots.at([summary.layout, face_up.slot.index()]), all);

            // What a move uncovers goes to the side that moves next.
            let by_next_side = [all & uses.extra_turn, all & !uses.extra_turn];
            for (side, bits) in by_next_side.into_iter().enumerate() {
                self.add_to_moves(reveals.at([side, face_up.turns_up]), bits);
            }
            for below in &summary.face_up {
                if below.blockers == 1 << face_up.slot.index() {
                    for (side, bits) in by_next_side.into_iter().enumerate() {
                        let cell = [side, below.threats[side], below.price_class(side)];
                        self.add_to_moves(freed_cards.at([side, summary.cell(below.card)]), bits);
                        self.add_to_moves(freed_threats.at(cell), bits);
                    }
                }
            }
        }
    }
}

//! The features of moves. Moves that share a card or a wonder share those features.

use super::survey::{CARDS, STAKES, Survey, TOKENS, WONDERS};
use super::{Cue, Features};
use crate::rules::Move;

/// The moves that take a card, by what they do with it, each as bits of the list of moves.
#[derive(Default)]
struct Uses {
    build: u64,
    discard: u64,
    wonder: u64,
    extra_turn: u64,
}

impl Features {
    #[inline(always)]
    pub(super) fn describe_moves(&mut self, survey: &Survey, moves: &[Move]) {
        let picks = self.cue_grids.next([WONDERS]);
        let tokens = self.cue_grids.next([TOKENS]);
        let targets = self.cue_grids.next([2, CARDS]);
        let revived_stakes = self.cue_grids.next([STAKES]);
        let starts = self.cue_grids.next([2]);
        let wonders = self.cue_grids.next([WONDERS]);
        let wonder_prices = self.cue_grids.next([12]);

        let own = &survey.sides[0];
        let mut uses = Uses::default();
        let (mut by_card, mut by_wonder) = ([0; CARDS], [0; WONDERS]);
        for (place, &mv) in moves.iter().enumerate() {
            let bit = 1 << place;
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
                Move::Pick(wonder) => self.cue(picks.at([wonder as usize]), bit),
                Move::Token(token) => self.cue(tokens.at([token as usize]), bit),
                Move::Destroy(card) => self.cue(targets.at([0, card as usize]), bit),
                Move::Revive(card) => {
                    self.cue(targets.at([1, card as usize]), bit);
                    self.cue(revived_stakes.at([own.stake_in(card)]), bit);
                }
                Move::Start(seat) => self.cue(starts.at([usize::from(seat == own.seat)]), bit),
            }
        }
        for wonder in own.unbuilt {
            let bits = by_wonder[wonder as usize];
            if bits != 0 {
                let price = usize::from(own.city.wonder_bill(wonder).total());
                self.cue(wonders.at([wonder as usize]), bits);
                self.cue(wonder_prices.at([price]), bits);
                uses.wonder |= bits;
                if own.replaying.contains(wonder) {
                    uses.extra_turn |= bits;
                }
            }
        }
        self.taken_cards(survey, &uses, &by_card);
    }

    #[inline(always)]
    fn taken_cards(&mut self, survey: &Survey, uses: &Uses, by_card: &[u64; CARDS]) {
        let cards = self.cue_grids.next([2, CARDS]);
        let discards = self.cue_grids.next([8]);
        let prices = self.cue_grids.next([12]);
        let own_stakes = self.cue_grids.next([STAKES]);
        let denials = self.cue_grids.next([STAKES, 4]);
        let slots = self.cue_grids.next([3, 20]);
        let reveals = self.cue_grids.next([2, 3]);
        let freed_cards = self.cue_grids.next([2, CARDS]);
        let freed_stakes = self.cue_grids.next([2, STAKES, 4]);

        let gain = usize::from(survey.sides[0].city.discard_gain());
        self.cue(discards.at([gain - 2]), uses.discard);
        for shown in &survey.face_up {
            let (card, all) = (shown.card as usize, by_card[shown.card as usize]);
            if all == 0 {
                continue;
            }
            let built = all & uses.build;
            self.cue(cards.at([0, card]), built);
            self.cue(cards.at([1, card]), all & (uses.discard | uses.wonder));
            self.cue(prices.at([usize::from(shown.prices[0])]), built);
            if shown.stakes[0] > 0 {
                self.cue(own_stakes.at([shown.stakes[0]]), built);
            }
            self.cue(denials.at([shown.stakes[1], shown.price_class(1)]), all);
            self.cue(slots.at([survey.age, shown.slot.index()]), all);

            // What a move uncovers goes to the side that moves next.
            let by_next_side = [all & uses.extra_turn, all & !uses.extra_turn];
            for (side, bits) in by_next_side.into_iter().enumerate() {
                self.cue(reveals.at([side, shown.turns_up]), bits);
            }
            for below in &survey.face_up {
                if below.blockers == 1 << shown.slot.index() {
                    for (side, bits) in by_next_side.into_iter().enumerate() {
                        let cell = [side, below.stakes[side], below.price_class(side)];
                        self.cue(freed_cards.at([side, below.card as usize]), bits);
                        self.cue(freed_stakes.at(cell), bits);
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn cue(&mut self, feature: u16, moves: u64) {
        if moves != 0 {
            self.cues.push(Cue { feature, moves });
        }
    }
}

//! Uniformly random moves of the base game, for playouts.
//!
//! A turn is made here from the same parts as in `Resolution::play`, but with the slot and the bill
//! that were found while choosing it. Working them out again makes a playout a sixth slower.

use enumset::EnumSet;
use rand::Rng;
use strum::VariantArray;

use super::State;
use super::components::nth_bit;
use super::components::{Slots, Wonder};
use super::hidden::Dealer;
use super::legal::base_choices;
use super::moves::{Move, Moves};
use super::position::Phase;

/// Scales random bits to a number below a small limit, with a bias of less than one in 10^7.
#[inline]
pub(crate) fn below(limit: usize, bits: u32) -> usize {
    ((u64::from(bits) * limit as u64) >> 32) as usize
}

impl State {
    /// Makes moves, each legal one as likely as any other, until `go_on` says no or none is left.
    ///
    /// Drawing moves until one is affordable works out about two prices a turn, whereas listing the
    /// legal moves works out seven.
    #[inline(always)]
    pub(crate) fn play_randomly(
        &mut self,
        rng: &mut impl Rng,
        dealer: &mut impl Dealer,
        mut go_on: impl FnMut(Move) -> bool,
    ) {
        let mut tried = EnumSet::empty();
        loop {
            let bits = rng.next_u64();
            let mv = if let Phase::Turn = self.table.phase {
                let Some(mv) = self.try_turn(&mut tried, bits, dealer) else {
                    continue;
                };
                tried.clear();
                mv
            } else {
                let Some(mv) = self.random_choice(bits as u32) else {
                    return;
                };
                self.play_unchecked(mv, dealer, &mut |_| {});
                mv
            };
            if !go_on(mv) {
                return;
            }
        }
    }

    #[inline(always)]
    fn random_choice(&self, bits: u32) -> Option<Move> {
        if let Phase::Draft = self.table.phase {
            let left = Slots::matching(&self.table.offer, Option::is_some);
            let place = left.nth_of_few(below(left.len(), bits));
            return self.table.offer[place.index()].map(Move::Pick);
        }
        let mut moves = Moves::default();
        let (table, add) = (&self.table, |mv| moves.push(mv));
        base_choices(table, table.seat, table.phase, self.drawn_tokens, add);
        moves.get(below(moves.len(), bits)).copied()
    }

    /// Draws a free card and a use for it, and makes that move unless it is too dear. A wonder
    /// that was `tried` before in this turn is not drawn again.
    #[inline(always)]
    fn try_turn(
        &mut self,
        tried: &mut EnumSet<Wonder>,
        bits: u64,
        dealer: &mut impl Dealer,
    ) -> Option<Move> {
        let (seat, free) = (self.table.seat, self.table.structure.free());
        let unbuilt = self.table.unbuilt_wonders(seat) - *tried;
        let (city, structure) = (&self.table.cities[seat], &mut self.table.structure);
        let slot = free.nth_of_few(below(free.len(), bits as u32));
        let card = structure.card(slot)?;
        let mut ignore = |_| {};
        let (mv, resolution) = match below(2 + unbuilt.len(), (bits >> 32) as u32) {
            0 => {
                structure.take_from(slot);
                let mut resolution = self.resolution(dealer, &mut ignore);
                resolution.discard(card);
                (Move::Discard(card), resolution)
            }
            1 => {
                let bill = city.card_bill(card);
                city.can_pay(bill).then(|| structure.take_from(slot))?;
                let mut resolution = self.resolution(dealer, &mut ignore);
                resolution.build(card, bill);
                (Move::Build(card), resolution)
            }
            choice => {
                let wonder = Wonder::VARIANTS[nth_bit(unbuilt.as_repr(), choice - 2)];
                tried.insert(wonder);
                let bill = city.wonder_bill(wonder);
                city.can_pay(bill).then(|| structure.take_from(slot))?;
                let mut resolution = self.resolution(dealer, &mut ignore);
                resolution.build_wonder(wonder, card, bill);
                (Move::Wonder(wonder, card), resolution)
            }
        };
        resolution.conclude();
        Some(mv)
    }
}

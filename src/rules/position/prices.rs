//! Prices under any rule set. The expansions make them depend on more than the buyer's city.

use enumset::EnumSet;
use strum::VariantArray;

use super::{Bill, City, SpaceContent, Table};
use crate::rules::components::{
    Back, Card, Decree, Divinity, Offering, Resource, Seat, Space, Token, Wonder,
};

const SANCTUARY_DISCOUNT: u16 = 2;
const DISCARD_BONUS: u16 = 2;

impl Table {
    /// How a player would pay for a card, whether or not they have the coins.
    pub fn card_bill(&self, seat: Seat, card: Card) -> Bill {
        let city = &self.cities[seat];
        if card.back() == Back::Senator {
            let senators = (city.cards & Back::Senator.cards()).len() as u8;
            let is_free = city.tokens.contains(Token::Corruption);
            return Bill {
                coins: if is_free { 0 } else { senators },
                ..Bill::default()
            };
        }
        let borrows_chains = self.senate.holds(seat, Decree::OpponentChains);
        if let Some(bill) = self.chained_bill(seat, card) {
            return bill;
        } else if borrows_chains && let Some(bill) = self.chained_bill(seat.other(), card) {
            return bill;
        }
        let mut bill = city.card_bill(card);
        if Decree::discount_on(card.colour()).is_some_and(|it| self.senate.holds(seat, it)) {
            waive_one_symbol(city, &mut bill);
        }
        let could_chain = card.chains_from().is_some() || card.mythology().is_some();
        if could_chain && bill.total() > 1 && city.tokens.contains(Token::Engineering) {
            bill.waived = bill.waived.plus(std::mem::take(&mut bill.bought));
            (bill.trade, bill.coins) = (0, 1);
        }
        bill
    }

    /// How a player would pay for a wonder, whether or not they have the coins.
    pub fn wonder_bill(&self, seat: Seat, wonder: Wonder) -> Bill {
        let city = &self.cities[seat];
        let mut bill = city.wonder_bill(wonder);
        if self.senate.holds(seat, Decree::DiscountWonder) {
            waive_one_symbol(city, &mut bill);
        }
        bill
    }

    /// The price of activating a divinity on that space, when these offerings are spent on it.
    pub(crate) fn activation_price(
        &self,
        seat: Seat,
        space: Space,
        offerings: EnumSet<Offering>,
    ) -> u16 {
        let is_gate = self.pantheon.spaces[space as usize] == SpaceContent::FaceUp(Divinity::Gate);
        let cost = space.cost(seat) * if is_gate { 2 } else { 1 };
        let mut discount = Offering::total(offerings);
        if self.cities[seat].built_wonders.contains(Wonder::Sanctuary) {
            discount += SANCTUARY_DISCOUNT;
        }
        cost.saturating_sub(discount)
    }

    /// The coins with which a player can pay a price, those on Astarte included.
    pub(crate) fn funds(&self, seat: Seat) -> u16 {
        self.cities[seat].coins + u16::from(self.pantheon.holdings[seat].protected_coins)
    }

    /// The coins that a player gains for discarding a card.
    pub(crate) fn discard_gain(&self, seat: Seat) -> u16 {
        let has_bonus = self.senate.holds(seat, Decree::DiscardBonus);
        self.cities[seat].discard_gain() + if has_bonus { DISCARD_BONUS } else { 0 }
    }

    /// The bill of a card that something which `owner` has makes free.
    fn chained_bill(&self, owner: Seat, card: Card) -> Option<Bill> {
        let tokens = self.pantheon.holdings[owner].mythology_tokens;
        let bill = Bill {
            chain: card
                .chains_from()
                .filter(|&it| self.cities[owner].cards.contains(it)),
            by_mythology_token: card.mythology().is_some_and(|it| tokens[it as usize] > 0),
            ..Bill::default()
        };
        bill.is_chained().then_some(bill)
    }
}

/// A discount decree waives the dearest unit or all the printed coins, whichever saves more. If
/// they are level it waives the coins, so the opponent's Economy still gains the trade price.
fn waive_one_symbol(city: &City, bill: &mut Bill) {
    let bought = city.strike_dearest(bill.bought, Resource::VARIANTS, 1);
    let trade = bought.priced_at(city.trade_prices);
    if bill.trade - trade > bill.coins {
        bill.waived = bill.waived.plus(bill.bought.minus(bought));
        (bill.bought, bill.trade) = (bought, trade);
    } else {
        bill.coins = 0;
    }
}
